/* A plain inverter, which has no foresight and ignores prices. It stores the solar beyond the load,
 * and delivers the load beyond the solar. A row costs O(1). */
#ifndef MAX_PROFIT_INVERTER_H
#define MAX_PROFIT_INVERTER_H

#include "site.h"

/* What a solution does on one row, in the user's units. An amount that is too large is MONEY_MOST.
 */
typedef struct {
  Money level;
  Money bought;
  Money sold;
  Money cash;
  Money equity; /* MONEY_NONE if there is energy and no price */
} Flow;

/* Zeroed memory is one that has seen no row. */
typedef struct {
  Rates rates;
  Energy capacity;
  Energy level;
  Product saved;
  Status fault; /* which spoils every total from here on */
} Inverter;

/* `flow` may be NULL, and `price` is only for that. */
INTERNAL void inverter_add(Inverter *inverter, const BatteryRules *rules, const Period *period,
                           Money price, Flow *flow);
INTERNAL Status inverter_total(const Inverter *inverter, Money *total);

#endif
