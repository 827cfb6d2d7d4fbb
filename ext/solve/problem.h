/* What a solver is given, and what it gives back. */
#ifndef MAX_PROFIT_PROBLEM_H
#define MAX_PROFIT_PROBLEM_H

#include "../series/series.h"
#include "choose.h"

/* The rows are those of an arranged series or, if that is NULL, an array of quotes. */
typedef struct {
  Task task; /* TASK_PART, or one of TASKS_OF_SERIES */
  const Rules *rules;
  const Series *series;
  const Quote *quotes;
  size_t rows;
  Host *host;
} Problem;

/* Solvers read rows a burst at a time, so that none needs a copy of the series. */
#define BURST_ROWS 256

typedef struct {
  const Quote *quotes;
  size_t count;
  Quote room[BURST_ROWS];
} Burst;

/* The rows from `first` on, as many as fit. It also polls the host. */
INTERNAL Status problem_fetch(const Problem *problem, size_t first, Burst *burst);

/* Rows are counted in time order. */
typedef struct {
  uint32_t open_row;
  uint32_t close_row;
  Position position;
} Trade;

/* Zeroed memory is the solution that does nothing. The rest means nothing if the total has reached
 * MONEY_TOTAL_LIMIT. */
typedef struct {
  Money total;
  Array trades;  /* if wanted: the fewest that earn the total, the last first */
  Array changes; /* for a battery's plan, of Energy: in the level, by row */
  Energy speck;  /* and how small a change is only rounding */
  Array gains;   /* for a part, in place of the total: see matrix.h */
} Solution;

/* In time order. */
PER_ROW Trade solution_trade(const Solution *solution, size_t index) {
  ASSERT(index < solution->trades.count);
  return ((const Trade *)solution->trades.items)[solution->trades.count - 1 - index];
}

/* These are after costs, and for a problem with a series. */
INTERNAL Quote problem_quote(const Problem *problem, size_t place);
INTERNAL Money problem_gain(const Problem *problem, Move move, size_t place);
INTERNAL Money trade_profit(const Problem *problem, Trade trade);

#endif
