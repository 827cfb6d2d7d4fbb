/* The general solver: the best score for each position, advanced one row at a time by the moves
 * of rules.h.
 *
 * With max_trades k there are k layers of positions, and a move that opens climbs one. With a
 * cooldown c, such a move starts from the flat score of c rows ago. Where the rules call for it, a
 * position's score comes from a book. A row costs O(k), and memory is O(k min(c, n)). */
#ifndef MAX_PROFIT_MACHINE_H
#define MAX_PROFIT_MACHINE_H

#include "book.h"
#include "trail.h"

#define MACHINE_SERVES (RULES_OF_QUOTE | RULES_OF_SIDE | RULE_COOLDOWN | RULES_OF_HOLDING)
#define MACHINE_COMPOUNDS                                                                          \
  (RULE_COMMISSION | RULE_ASK | RULES_OF_SIDE | RULE_COOLDOWN | RULES_OF_HOLDING)

typedef struct {
  Score at[POSITIONS];
} Layer;

/* Zeroed memory is a machine that has not started. */
typedef struct {
  MoveSet set;
  Layer *layers;
  size_t layer_count;
  bool limited;
  bool has_books;
  uint64_t rows;
  size_t cells;   /* rows times layers so far */
  Queue cooling;  /* of Score: each layer's flat score over the last c rows */
  size_t coolest; /* the oldest of those */
  Array books;    /* of Book: if any is needed, a short and a long one for each layer */
  Trail trail;
} Machine;

/* `limit` is the most trades, or 0 for any number. */
INTERNAL Status machine_start(Machine *machine, const Rules *rules, size_t limit);
INTERNAL Status machine_run(Machine *machine, const Rules *rules, const Quote *quotes, size_t count,
                            Host *host);
INTERNAL Score machine_best(const Machine *machine);
INTERNAL void machine_free(Machine *machine);

/* All of the above, for rows that are all there. With max_trades it also counts the trades. */
INTERNAL Status machine_solve(const Problem *problem, size_t limit, Solution *solution,
                              uint64_t *trades);

#endif
