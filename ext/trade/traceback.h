/* What the machine chose, kept so that its trades can be listed: see traceback.c. */
#pragma once

#include "open_positions.h"

/* Zeroed memory is one that is not being kept. */
typedef struct {
  MoveSet set;
  size_t layers;
  bool limited;
  unsigned held_moves; /* a bit for each move that closes one of the open positions */
  uint8_t *bits;
  uint64_t bit_count;
  Array holds; /* of bytes, to be read from the end */
} Traceback;

INTERNAL Status traceback_start(Traceback *traceback, const TradeProblem *problem, size_t limit);

PER_ROW void traceback_add_step(Traceback *traceback, unsigned taken) {
  uint8_t *bytes = traceback->bits + traceback->bit_count / 8;
  unsigned both = bytes[0] | taken << traceback->bit_count % 8;
  bytes[0] = (uint8_t)both;
  bytes[1] = (uint8_t)(both >> 8);
  traceback->bit_count += (unsigned)traceback->set.count;
}

/* For each of the held moves that the latest step took, in their order. */
INTERNAL Status traceback_add_hold(Traceback *traceback, uint64_t rows);

/* Appends the trades, the last first. */
INTERNAL Status traceback_trades(Traceback *traceback, const TradeProblem *problem, Array *trades);
