/* A battery's plan, with every column worked out again. */
#ifndef BATTERY_REPLAY_H
#define BATTERY_REPLAY_H

#include "battery_case.h"

typedef struct {
  double level, bought, sold;
} Action;

/* For an installed battery. Fills actions[day] if it is not NULL, and says whether all held. */
bool replay_dispatch(sqlite3 *db, const BatteryCase *battery, double total, Action *actions);

#endif
