/* A run of rows as a (max, +) matrix: the best gain from each position to each. Products of these
 * are associative, so runs can be solved apart and joined.
 *
 * With max_trades k there is a matrix for each number of openings up to k. Other rules would need
 * one for each row of a cooldown or a hold. */
#ifndef MAX_PROFIT_MATRIX_H
#define MAX_PROFIT_MATRIX_H

#include "problem.h"

#define MATRICES_SERVE (RULES_OF_QUOTE | RULES_OF_SIDE | RULE_MAX_TRADES)
#define MATRICES_COMPOUND (RULE_COMMISSION | RULE_ASK | RULE_MAX_TRADES)

/* Indexed by the most openings, then [start][end]; or [end][start], if it is built backwards. */
typedef struct {
  Money gain[FEW_TRADES + 1][POSITIONS][POSITIONS];
} Matrix;

PER_ROW int matrix_layers(const Rules *rules) {
  ASSERT(!(rules->in_use & RULE_MANY_TRADES));
  return rules->in_use & RULE_MAX_TRADES ? (int)rules->max_trades + 1 : 1;
}

/* Makes it that of no rows. */
INTERNAL void matrix_clear(Matrix *matrix, const Rules *rules);

INTERNAL void matrix_append(Matrix *matrix, const Rules *rules, const Quote *quotes, size_t count);

/* For a matrix that is built backwards. */
INTERNAL void matrix_prepend(Matrix *matrix, const Rules *rules, const Quote *quote);

/* What a run must give to a product that starts flat: by layer, its gain to each position. */
PER_ROW size_t lead_size(const Rules *rules) {
  MoveSet set = rules_moves(rules);
  return (size_t)matrix_layers(rules) * (set.last - set.first + 1);
}

INTERNAL void lead_of_backward_matrix(const Matrix *matrix, const Rules *rules, Money *lead);

/* From flat to flat, through the rows of a lead, which may be NULL, and then of the matrix. */
INTERNAL Money matrix_total(const Money *lead, const Matrix *matrix, const Rules *rules);

/* A matrix's gains are its entries for the positions in use, by layer, start and end. */
#define MOST_GAINS ((size_t)(FEW_TRADES + 1) * POSITIONS * POSITIONS)

INTERNAL size_t gains_size(const Rules *rules);
INTERNAL Money gains_total(const Money *gains, const Rules *rules);

/* Makes `gains` those of its own rows and then the later ones. */
INTERNAL void gains_multiply(Money *gains, const Money *later, const Rules *rules);

/* False for gains that no rows have, and that a product might wrap. */
INTERNAL bool gains_are_possible(const Money *gains, const Rules *rules);

INTERNAL Status matrix_solve(const Problem *problem, Solution *solution);

#endif
