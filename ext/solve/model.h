/* What windows and plans need of a model, so that they need not know which it is. */
#ifndef MAX_PROFIT_MODEL_H
#define MAX_PROFIT_MODEL_H

#include "problem.h"

/* What a solution does on one row. */
typedef struct {
  Cell units[3]; /* held, bought and sold; NULL if too large */
  Money cash;
  Money equity; /* as in a LedgerEntry */
  bool in_debt;
} Entry;

typedef Status (*Visit)(void *visitor, size_t rank, const Entry *entry);
typedef Status (*Solve)(const Problem *problem, Solution *solution);

typedef struct {
  size_t row_size;
  Status (*buffer_row)(Queue *rows, const Rules *rules, const Row *row);
  Status (*walk)(const Problem *problem, const Solution *solution, Visit visit, void *visitor);

  /* The rest may be NULL. `explain` is for a status of the model's own. */
  Status (*explain)(Status status, const Rules *rules, Error *error);
  Status (*check_lengths)(const Rules *rules, const Timeline *timeline, Error *error);
  void (*free_solution)(Solution *solution);

  /* A solver that takes one row at a time. Its state starts as NULL. A total may be
   * STATUS_UNPROVEN. */
  Status (*stream_add)(void **state, const Rules *rules, const Row *row, Host *host);
  Status (*stream_total)(void *state, const Rules *rules, Host *host, Money *total);
  void (*stream_free)(void *state);
} Model;

INTERNAL const Model *trade_model(void);
INTERNAL const Model *battery_model(void);
INTERNAL Status solve_battery(const Problem *problem, Solution *solution);
INTERNAL Status solve_cycles(const Problem *problem, Solution *solution);

PER_ROW Quote quote_of_row(const Rules *rules, const Row *row) {
  return trade_quote(&rules->trade, row->at[COLUMN_PRICE], row->at[COLUMN_ASK]);
}

#endif
