/* A total, with the number of trades that earned it. */
#ifndef MAX_PROFIT_SCORE_H
#define MAX_PROFIT_SCORE_H

#include "rules.h"

typedef struct {
  Money total;
  uint64_t trades;
} Score;

#define SCORE_NONE ((Score){MONEY_NONE, 0})

/* Of two equal totals, the one with fewer trades is the better. A full tie goes to the later row,
 * which makes trades start and end at the end of a flat stretch. */
PER_ROW bool score_displaces(Score later, Score earlier) {
  return wide_equal(later.total, earlier.total) ? later.trades <= earlier.trades
                                                : wide_less(earlier.total, later.total);
}

#endif
