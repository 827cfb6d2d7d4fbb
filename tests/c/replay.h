/* Trade lists and plans of the stored market, played again on its rows. */
#ifndef REPLAY_H
#define REPLAY_H

#include "market.h"

typedef struct {
  bool is_long;
  int open, close;
} Listed;

typedef struct {
  Listed trades[MOST_ROWS];
  int count;
} List;

/* Checks that the trade list is legal and earns `best`. Returns it, until the next call, or NULL
 * if it fails. */
const List *check_trades(sqlite3 *db, const Market *market, Best best);

/* Checks that the plan makes those trades, and every column of every row. */
void check_plan(sqlite3 *db, const Market *market, const List *list);

#endif
