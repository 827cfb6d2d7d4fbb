/* The general solver: the best score for each position, advanced one row at a time by the moves
 * of rules.h. It is two_state.h with any moves in place of that one pair.
 *
 * With max_trades k there are k layers of positions, and a move that opens climbs one. With a
 * cooldown c, such a move starts from the flat score of c rows ago. A row costs O(k), and memory is
 * O(k min(c, n)). */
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

/* Those of one side: see open_positions.c. Zeroed memory is none. */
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

/* See traceback.c. Zeroed memory is one that is not being kept. */
typedef struct {
  MoveSet set;
  size_t layers;
  bool limited;
  unsigned held_moves; /* a bit for each move that closes one of the open positions */
  uint8_t *bits;
  uint64_t bit_count;
  Array holds; /* of bytes, to be read from the end */
} Traceback;

INTERNAL Status traceback_start(Traceback *traceback, const Problem *problem, size_t limit);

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
INTERNAL Status traceback_trades(Traceback *traceback, const Problem *problem, Array *trades);

/* The flat scores of the last rows, for each layer. Zeroed memory is the start. */
typedef struct {
  Queue scores;
  size_t oldest;
} Cooldown;

/* Exchanges a flat score for the one that an opening on this row may start from. */
PER_ROW Status cool_down(Cooldown *cooldown, const TradeRules *rules, uint64_t row, Score *flat) {
  Score fresh = *flat;
  if (!rules->cooldown)
    return STATUS_OK;
  if (row < rules->cooldown) {
    *flat = (Score){MONEY_ZERO, 0};
    return queue_push(&cooldown->scores, &fresh, sizeof fresh);
  }
  /* Once full, it is a ring. */
  Score *slot = (Score *)cooldown->scores.array.items + cooldown->oldest;
  cooldown->oldest = cooldown->oldest + 1 < cooldown->scores.array.count ? cooldown->oldest + 1 : 0;
  *flat = *slot;
  *slot = fresh;
  return STATUS_OK;
}

typedef struct {
  Score at[POSITIONS];
} Layer;

/* Zeroed memory is a machine that has not started. */
typedef struct {
  Layer *layers;
  size_t layer_count;
  bool limited, tracks_openings;
  uint64_t rows;
  size_t steps; /* rows times layers so far */
  Cooldown cooldown;
  Array open_positions; /* if any are needed, the short and the long ones of each layer */
  Traceback traceback;
} Machine;

/* `limit` is the most trades, or 0 for any number. It must not change between calls. */
INTERNAL Status machine_run(Machine *machine, const TradeRules *rules, size_t limit,
                            const Quote *quotes, size_t count, Host *host);
INTERNAL Score machine_best(const Machine *machine);
INTERNAL void machine_free(Machine *machine);

/* Solves under that `limit`, in place of max_trades. */
INTERNAL Status solve_in_layers(const Problem *problem, size_t limit, TradeSolution *solution);

/* For a problem whose quotes are an array: see ties.c. Appends the trades, the last first, if they
 * are wanted. STATUS_UNPROVEN if it finds no such schedule. */
INTERNAL Status trace_ties(const Problem *problem, Array *trades);
