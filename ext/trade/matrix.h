/* A run of rows as a (max, +) matrix: the best gain from each position to each. Products of these
 * are associative, so runs can be solved apart and joined.
 *
 * With max_trades k there is a matrix for each number of openings up to k. Other rules would need
 * one for each row of a cooldown or a hold. */
#pragma once

#include "trade.h"

/* Indexed by the most openings, then [start][end]; or [end][start], if it is built backwards. */
typedef struct {
  Money gain[FEW_TRADES + 1][POSITIONS][POSITIONS];
} Matrix;

/* A matrix's gains are its entries for the positions in use, by layer, start and end. */
#define MOST_GAINS ((size_t)(FEW_TRADES + 1) * POSITIONS * POSITIONS)

INTERNAL size_t gains_size(const TradeRules *rules);
INTERNAL Money gains_total(const Money *gains, const TradeRules *rules);

/* Makes `gains` those of its own rows and then the later ones. */
INTERNAL void gains_multiply(Money *gains, const Money *later, const TradeRules *rules);

/* False for gains that no rows have, and that a product might wrap. */
INTERNAL bool gains_are_possible(const Money *gains, const TradeRules *rules);

/* The total of a frame whose rows join at one end and leave at the other.
 *
 * The frame is split in two. The older part keeps the product from each of its rows to the split;
 * the newer part keeps one product. When the older part runs out, the split moves to the end. Each
 * row is multiplied in twice, so it costs the same whatever the width. It starts zeroed. */
typedef struct {
  Array older; /* of leads; the oldest row's is last */
  size_t newer_rows;
  bool split_is_stale; /* a row of the newer part has left */
  Matrix newer;
} SlidingProduct;

PER_ROW void sliding_remove_oldest(SlidingProduct *sliding) {
  sliding->split_is_stale |= sliding->older.count == 0;
  sliding->older.count -= sliding->older.count > 0;
}

/* The problem's quotes are the frame's rows. */
INTERNAL Status sliding_total(SlidingProduct *sliding, const Problem *problem, Money *total);
