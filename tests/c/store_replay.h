/* A battery's plan, with every column worked out again. */
#ifndef STORE_REPLAY_H
#define STORE_REPLAY_H

#include "store.h"

typedef struct {
  double level, bought, sold;
} Action;

/* For an installed store. Fills actions[day] if it is not NULL, and says whether all held. */
bool replay_dispatch(sqlite3 *db, const Store *store, double total, Action *actions);

#endif
