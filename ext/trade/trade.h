/* Trading one unit at a time: what its solvers are given, and what they give back. */
#pragma once

#include "../series/series.h"
#include "rules.h"

/* Solvers read rows a batch at a time, so that none needs a copy of the series. */
#define BATCH_ROWS 256

typedef struct {
  const Quote *quotes;
  size_t count;
  Quote room[BATCH_ROWS];
} Batch;

/* The rows from `first` on, as many as fit, after any penalty. It also polls the host. */
INTERNAL Status fetch_batch(const Problem *problem, size_t first, Batch *batch);

/* A rank is a row's position in time order. */
typedef struct {
  uint32_t open_rank, close_rank;
  Position position;
} Trade;

/* Zeroed memory does nothing. If the total has reached MONEY_TOTAL_LIMIT, the rest is void. */
typedef struct {
  Money total;
  uint64_t count; /* of those trades, where max_trades needs it */
  Array trades;   /* if wanted: the fewest that earn the total, the last first */
  Array gains;    /* for a part, in place of all that: see matrix.h */
} TradeSolution;

/* In time order. */
PER_ROW Trade solution_trade(const TradeSolution *solution, size_t index) {
  ASSERT(index < solution->trades.count);
  return ((const Trade *)solution->trades.items)[solution->trades.count - 1 - index];
}

/* These are after costs, and for a problem with a series. */
INTERNAL Money gain_at(const Problem *problem, Move move, size_t rank);
INTERNAL Money trade_profit(const Problem *problem, Trade trade);

/* A trade that just pays its commission can seem to gain by the rounding of a logarithm. */
INTERNAL Status drop_trades_of_rounding(const Problem *problem, TradeSolution *solution);

/* Each has a file of its name. solve/choose.c lists the rules that they serve. */
INTERNAL Status machine_solve(const Problem *problem, TradeSolution *solution);
INTERNAL Status matrix_solve(const Problem *problem, TradeSolution *solution);
INTERNAL Status swings_solve(const Problem *problem, TradeSolution *solution);
INTERNAL Status penalty_solve(const Problem *problem, TradeSolution *solution);

/* What a solution does, a row at a time. It starts with move.to flat, and otherwise zeroed. */
typedef struct {
  Move move; /* from the position before the row to that after it, which may be the same */
  Money cash;
  Money equity; /* MONEY_NONE without a price; if compounding, the logarithm of the stake's size */
  bool in_debt; /* compounding, and a short has lost the whole stake */
  size_t rank, closed_trades;
  Money balance;      /* the cash so far, or the logarithm of the stake */
  Money opening_gain; /* of the trade that is open */
} Ledger;

INTERNAL void ledger_next(Ledger *ledger, const Problem *problem, const TradeSolution *solution);
