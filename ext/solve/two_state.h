/* The heart of max_profit: the best total so far with no unit held, and with one held.
 *
 *     cash' = max(cash, hold + price)        hold' = max(hold, cash - price)
 *
 * It is the machine of machine.h with its one pair of moves written out, at a fraction of the cost.
 */
#ifndef MAX_PROFIT_TWO_STATE_H
#define MAX_PROFIT_TWO_STATE_H

#include "rules.h"

/* Zeroed memory is the start. */
typedef struct {
  Money cash;
  Money hold;
  bool can_hold; /* false before the first row */
} TwoState;

PER_ROW bool two_state_serves(const Rules *rules) {
  return rules->side == SIDE_LONG && !rules->limited && !rules->cooldown && !rules->has_ask;
}

/* With no costs, `sell` and `buy` are both the price. */
PER_ROW void two_state_step(TwoState *state, Money sell, Money buy) {
  Money cash = state->cash, hold = state->hold;
  if (!state->can_hold) {
    state->hold = wide_subtract(cash, buy);
    state->can_hold = true;
  } else if (wide_less(cash, MONEY_TOTAL_LIMIT)) { /* past it, stop before anything can wrap */
    state->cash = wide_max(cash, wide_add(hold, sell));
    state->hold = wide_max(hold, wide_subtract(cash, buy));
  }
}

PER_ROW void two_state_add(TwoState *state, const Rules *rules, Quote quote) {
  two_state_step(state, quote.sell, wide_add(quote.buy, rules->fee));
}

#endif
