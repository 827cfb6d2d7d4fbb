/* Small linear programs in doubles: the most of gain * x, for x from 0 under some constraints.
 * The numbers in them should be near 1. */
#ifndef SIMPLEX_H
#define SIMPLEX_H

#include <math.h>

#define MOST_VARIABLES 80
#define MOST_CONSTRAINTS 140
#define INFEASIBLE (-HUGE_VAL)

/* A sum of variables, each times its weight. */
typedef struct {
  double of[MOST_VARIABLES];
} Sum;

typedef struct {
  int variables, constraints;
  Sum gain;
  Sum sums[MOST_CONSTRAINTS];
  double bounds[MOST_CONSTRAINTS];
} Program;

void start_program(Program *program);
int add_variable(Program *program, double gain);
void require_at_most(Program *program, const Sum *sum, double bound);
void require_at_least(Program *program, const Sum *sum, double bound);
void require_equal(Program *program, const Sum *sum, double value);

/* The optimum or INFEASIBLE; NAN if there is no bound. */
double maximise(const Program *program);

#endif
