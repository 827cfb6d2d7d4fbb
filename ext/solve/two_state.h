/* The heart of max_profit: the best total so far with no unit held, and with one held.
 *
 *     cash' = max(cash, hold + price)        hold' = max(hold, cash - price)
 *
 * It is the machine of machine.h with its one pair of moves written out, at a fraction of the cost.
 */
#ifndef MAX_PROFIT_TWO_STATE_H
#define MAX_PROFIT_TWO_STATE_H

#include "rules.h"

#define TWO_STATE_SERVES RULES_OF_COST
#define TWO_STATE_COMPOUNDS RULE_COMMISSION

/* Zeroed memory is the start. */
typedef struct {
  Money cash;
  Money hold;
  bool can_hold; /* false before the first row */
} TwoState;

/* With no costs, the quote's `sell` and `buy` are both the price. */
PER_ROW void two_state_step(TwoState *state, Quote quote) {
  ASSERT(!money_is_none(quote.buy) && !money_is_none(quote.sell));
  Money cash = state->cash, hold = state->hold;
  Money bought = money_subtract(cash, quote.buy);
  if (state->can_hold) {
    state->cash = wide_max(cash, money_add(hold, quote.sell));
    state->hold = wide_max(hold, bought);
  } else {
    state->hold = bought;
    state->can_hold = true;
  }
}

#endif
