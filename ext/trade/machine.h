/* The general solver: the best score for each position, advanced one row at a time by the moves
 * of rules.h. It is two_state.h with any moves in place of that one pair.
 *
 * With max_trades k there are k layers of positions, and a move that opens climbs one. With a
 * cooldown c, such a move starts from the flat score of c rows ago. A row costs O(k), and memory is
 * O(k min(c, n)). */
#pragma once

#include "traceback.h"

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
  bool limited;
  bool tracks_openings;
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
INTERNAL Status solve_in_layers(const TradeProblem *problem, size_t limit, TradeSolution *solution);

/* For a problem whose quotes are an array: see ties.c. Appends the trades, the last first, if they
 * are wanted. STATUS_UNPROVEN if it finds no such schedule. */
INTERNAL Status trace_ties(const TradeProblem *problem, Array *trades);
