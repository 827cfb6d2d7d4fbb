/* The simplex method on a dense tableau, in two phases, with Bland's rule against cycling. */
#include "simplex.h"

#include <assert.h>
#include <stdbool.h>

#define NEGLIGIBLE 1e-9

/* The variable of the first phase, by which every constraint may be missed. */
#define SHORTFALL (-1)

void start_program(Program *program) {
  program->variables = program->constraints = 0;
}

int add_variable(Program *program, double gain) {
  assert(program->variables < MOST_VARIABLES);
  program->gain.of[program->variables] = gain;
  return program->variables++;
}

void require_at_most(Program *program, const Sum *sum, double bound) {
  assert(program->constraints < MOST_CONSTRAINTS);
  program->sums[program->constraints] = *sum;
  program->bounds[program->constraints++] = bound;
}

void require_at_least(Program *program, const Sum *sum, double bound) {
  Sum negated;
  for (int i = 0; i < MOST_VARIABLES; i++)
    negated.of[i] = -sum->of[i];
  require_at_most(program, &negated, -bound);
}

void require_equal(Program *program, const Sum *sum, double value) {
  require_at_most(program, sum, value);
  require_at_least(program, sum, value);
}

/* Below its rows are the gain and the first phase's goal, and after its columns the values. */
typedef struct {
  int rows, columns;
  int row_variable[MOST_CONSTRAINTS], column_variable[MOST_VARIABLES + 1];
  double at[MOST_CONSTRAINTS + 2][MOST_VARIABLES + 2];
} Tableau;

static void pivot(Tableau *tableau, int row, int column) {
  double *leaving = tableau->at[row], size = leaving[column];
  leaving[column] = 1;
  for (int j = 0; j <= tableau->columns; j++)
    leaving[j] /= size;
  for (int i = 0; i < tableau->rows + 2; i++) {
    double *other = tableau->at[i], factor = other[column];
    if (i == row)
      continue;
    other[column] = 0;
    for (int j = 0; fabs(factor) > 1e-14 && j <= tableau->columns; j++)
      other[j] -= factor * leaving[j];
  }
  int variable = tableau->row_variable[row];
  tableau->row_variable[row] = tableau->column_variable[column];
  tableau->column_variable[column] = variable;
}

static int entering_column(const Tableau *tableau, int goal) {
  int best = -1;
  for (int j = 0; j < tableau->columns; j++) {
    int variable = tableau->column_variable[j];
    if (variable != SHORTFALL && tableau->at[goal][j] < -NEGLIGIBLE &&
        (best < 0 || variable < tableau->column_variable[best]))
      best = j;
  }
  return best;
}

static int leaving_row(const Tableau *tableau, int column) {
  int best = -1;
  double least = HUGE_VAL;
  for (int i = 0; i < tableau->rows; i++) {
    if (tableau->at[i][column] <= 100 * NEGLIGIBLE)
      continue;
    double ratio = tableau->at[i][tableau->columns] / tableau->at[i][column];
    if (best < 0 || ratio < least - 1e-12 ||
        (ratio < least + 1e-12 && tableau->row_variable[i] < tableau->row_variable[best])) {
      best = i;
      least = ratio;
    }
  }
  return best;
}

static double climb(Tableau *tableau, int goal) {
  for (int column; (column = entering_column(tableau, goal)) >= 0;) {
    int row = leaving_row(tableau, column);
    if (row < 0)
      return NAN;
    pivot(tableau, row, column);
  }
  return tableau->at[goal][tableau->columns];
}

static void fill_tableau(Tableau *tableau, const Program *program) {
  int rows = tableau->rows = program->constraints, last = program->variables;
  tableau->columns = last + 1;
  for (int j = 0; j <= tableau->columns; j++) {
    tableau->at[rows][j] = j < last ? -program->gain.of[j] : 0;
    tableau->at[rows + 1][j] = j == last;
  }
  for (int j = 0; j <= last; j++)
    tableau->column_variable[j] = j < last ? j : SHORTFALL;
  for (int i = 0; i < rows; i++) {
    tableau->row_variable[i] = last + i;
    for (int j = 0; j < last; j++)
      tableau->at[i][j] = program->sums[i].of[j];
    tableau->at[i][last] = -1;
    tableau->at[i][last + 1] = program->bounds[i];
  }
}

/* It may be left in a row with a value of 0, from where it could grow again. */
static void expel_shortfall(Tableau *tableau) {
  for (int i = 0; i < tableau->rows; i++) {
    if (tableau->row_variable[i] != SHORTFALL)
      continue;
    int largest = 0;
    for (int j = 1; j < tableau->columns; j++)
      largest = fabs(tableau->at[i][j]) > fabs(tableau->at[i][largest]) ? j : largest;
    pivot(tableau, i, largest);
  }
}

static bool find_feasible(Tableau *tableau) {
  int worst = 0, values = tableau->columns;
  for (int i = 1; i < tableau->rows; i++)
    worst = tableau->at[i][values] < tableau->at[worst][values] ? i : worst;
  if (tableau->rows == 0 || tableau->at[worst][values] >= 0)
    return true;
  pivot(tableau, worst, tableau->columns - 1);
  if (climb(tableau, tableau->rows + 1) < -NEGLIGIBLE)
    return false;
  expel_shortfall(tableau);
  return true;
}

double maximise(const Program *program) {
  static Tableau tableau;
  fill_tableau(&tableau, program);
  return find_feasible(&tableau) ? climb(&tableau, tableau.rows) : INFEASIBLE;
}
