/* The trades that could be open: see open_positions.c. */
#pragma once

#include "trade.h"

/* A total, with the number of trades that earned it. */
typedef struct {
  Money total;
  uint64_t trades;
} Score;

#define SCORE_NONE ((Score){MONEY_NONE, 0})

/* Of two equal totals, the one with fewer trades is the better. A full tie goes to the later row,
 * which makes trades start and end at the end of a flat stretch. */
PER_ROW bool score_displaces(Score later, Score earlier) {
  ASSERT(!money_is_none(later.total));
  return !wide_less(wide_subtract(later.total, (Wide){later.trades > earlier.trades, 0}),
                    earlier.total);
}

typedef struct {
  Score score;
  uint64_t row;
  Log sold_for;  /* for a compounded short */
  Log crossover; /* with the one before it in `ready` */
} Opening;

/* Those of one side. Zeroed memory is none. */
typedef struct {
  Queue waiting; /* of Opening */
  Queue ready;   /* of Opening: those that may yet be the best, the oldest first */
  uint64_t held; /* for how many rows the latest best has been */
} OpenPositions;

PER_ROW bool needs_open_positions(const TradeRules *rules, Position position) {
  return rules->min_hold || rules->max_hold || is_compounded_short(rules, position);
}

/* `score` is that of opening on this row. */
PER_ROW Status add_open_position(OpenPositions *open, const TradeRules *rules, Score score,
                                 uint64_t row, const Quote *quote) {
  if (money_is_none(score.total))
    return STATUS_OK;
  /* A penalty shrinks the stake, and not the price from which a short gains. */
  Log sold_for = log_in_amount(wide_add(quote->sell, rules->penalty));
  return queue_push(&open->waiting, &(Opening){score, row, sold_for, log_in_amount(MONEY_MOST)},
                    sizeof(Opening));
}

/* The position's score on this row: such that adding the gain of closing gives the best total. */
INTERNAL Status best_open_position(OpenPositions *open, const TradeRules *rules, Position position,
                                   uint64_t row, const Quote *quote, Host *host, Score *best);

INTERNAL void open_positions_free(OpenPositions *open);
