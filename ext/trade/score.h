/* How the machine compares two ways to reach a position. */
#ifndef MAX_PROFIT_SCORE_H
#define MAX_PROFIT_SCORE_H

#include "../number/money.h"

/* A total, with the number of trades that earned it. */
typedef struct {
  Money total;
  uint64_t trades;
} Score;

#define SCORE_NONE ((Score){MONEY_NONE, 0})

/* Of two equal totals, the one with fewer trades is the better. A full tie goes to the later row,
 * which makes trades start and end at the end of a flat stretch. */
PER_ROW bool score_displaces(Score later, Score earlier) {
  ASSERT(!money_is_none(later.total));
  return !wide_less(wide_subtract(later.total, (Wide){later.trades > earlier.trades, 0}),
                    earlier.total);
}

/* By masks: prices rise and fall at random, so a branch here is mispredicted half the time. */
PER_ROW Score score_select(bool take_first, Score a, Score b) {
  uint64_t mask = 0 - (uint64_t)take_first;
  return (Score){{b.total.low ^ ((a.total.low ^ b.total.low) & mask),
                  b.total.high ^ ((a.total.high ^ b.total.high) & mask)},
                 b.trades ^ ((a.trades ^ b.trades) & mask)};
}

#endif
