/* The heart of max_profit: the best total so far with no unit held, and with one held.
 *
 *     cash' = max(cash, hold + price)        hold' = max(hold, cash - price)
 *
 * functions/max_profit.c carries these two numbers in its aggregate context. */
#pragma once

#include "number/money.h"

/* Zeroed memory is the start. */
typedef struct {
  Money cash;
  Money hold;
  bool can_hold; /* false before the first row */
} TwoState;

/* About -8.5e19, which no sale makes up for. */
#define NOTHING_HELD ((Money){0, TOP_BIT | TOP_BIT >> 1})

/* With no costs, `buy` and `sell` are both the price. */
PER_ROW void two_state_step(TwoState *state, Money buy, Money sell) {
  ASSERT(!money_is_none(buy) && !money_is_none(sell));
  Money cash = state->cash, hold = state->can_hold ? state->hold : NOTHING_HELD;
  state->cash = money_capped(wide_max(cash, wide_add(hold, sell)));
  state->hold = wide_max(hold, wide_subtract(cash, buy));
  state->can_hold = true;
}
