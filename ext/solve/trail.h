/* What the machine chose on its way, from which the best trades are traced back.
 *
 * A cell is one layer on one row. It takes a bit for each move, set where the move was the best so
 * far. A move that closes out of a book also notes how long the trade was held, in a byte or so. */
#ifndef MAX_PROFIT_TRAIL_H
#define MAX_PROFIT_TRAIL_H

#include "problem.h"

/* Zeroed memory is a trail that is not being kept. */
typedef struct {
  MoveSet set;
  size_t layers;
  bool limited;
  unsigned booked_moves; /* a bit for each move that closes out of a book */
  uint8_t *bits;
  uint64_t bit_count;
  Array holds; /* of bytes, to be read from the end */
} Trail;

/* Once the first four fields are set. */
INTERNAL Status trail_start(Trail *trail, size_t rows);

PER_ROW void trail_add_cell(Trail *trail, unsigned taken) {
  uint8_t *bytes = trail->bits + trail->bit_count / 8;
  unsigned both = bytes[0] | taken << trail->bit_count % 8;
  bytes[0] = (uint8_t)both;
  bytes[1] = (uint8_t)(both >> 8);
  trail->bit_count += (unsigned)trail->set.count;
}

/* For each booked move that the latest cell took, in their order. */
INTERNAL Status trail_add_hold(Trail *trail, uint64_t rows);

/* Appends the trades, the last first. */
INTERNAL Status trail_trace(Trail *trail, const Problem *problem, Array *trades);

INTERNAL void trail_free(Trail *trail);

#endif
