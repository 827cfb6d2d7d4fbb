/* A battery's solution as what happens on each row. */
#ifndef MAX_PROFIT_DISPATCH_H
#define MAX_PROFIT_DISPATCH_H

#include "battery.h"

/* In the user's units. An amount that is too large is MONEY_MOST. */
typedef struct {
  Money level;
  Money bought;
  Money sold;
  Money cash;
  Money equity; /* MONEY_NONE if there is energy and no price */
} Flow;

/* Zeroed memory is ready for the first row. */
typedef struct {
  size_t place;
  Rates rates;
  Energy marks[3]; /* empty, full and final */
  Energy exact_level;
  Energy level; /* as shown */
  Product balance;
} Dispatch;

INTERNAL void dispatch_next(Dispatch *dispatch, const Problem *problem, const Solution *solution,
                            Flow *flow);

#endif
