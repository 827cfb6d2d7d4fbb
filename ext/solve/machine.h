/* The general solver: the best score for each position, advanced one row at a time by the moves
 * of rules.h.
 *
 * With max_trades k there are k layers of positions, and a move that opens climbs one. With a
 * cooldown c, such a move starts from the flat score of c rows ago. A row costs O(k), and memory is
 * O(k min(c, n)). */
#ifndef MAX_PROFIT_MACHINE_H
#define MAX_PROFIT_MACHINE_H

#include "../base/array.h"
#include "../base/host.h"
#include "rules.h"

/* Of two equal totals, the one with fewer trades is the better. */
typedef struct {
  Money total;
  uint64_t trades;
} Score;

typedef struct {
  Score at[POSITIONS];
} Layer;

/* Zeroed memory is a machine that has not started. */
typedef struct {
  MoveSet set;
  Layer *layers;
  size_t layer_count;
  bool limited;
  uint64_t rows;
  size_t cells;     /* rows times layers so far */
  Queue cooling;    /* of Score: each layer's flat score over the last c rows */
  uint8_t *choices; /* if recording: a bit for each move of each cell, set where it was best */
} Machine;

/* `limited` applies the rules' max_trades, which must then be from 1 to the number of rows. */
INTERNAL Status machine_start(Machine *machine, const Rules *rules, bool limited);

/* Before the first row: keeps what machine_trades needs, for so many rows. */
INTERNAL Status machine_record(Machine *machine, size_t rows);

INTERNAL Status machine_run(Machine *machine, const Rules *rules, const Quote *quotes, size_t count,
                            Host *host);

INTERNAL Score machine_best(const Machine *machine);

/* Appends the trades of the best score, the last first. */
INTERNAL Status machine_trades(const Machine *machine, const Rules *rules, Host *host,
                               Array *trades);

/* Whether an unlimited machine's best score is also the best within max_trades. */
INTERNAL bool machine_keeps_limit(const Machine *machine, const Rules *rules);

INTERNAL void machine_free(Machine *machine);

#endif
