/* max_trades on one side at one price a row, in O(n log k) time.
 *
 * A series splits into nested swings: rises, and dips within a rise. Taking a rise makes a trade;
 * taking a dip cuts the trade around it in two. Either way there is one more trade, and the total
 * grows by the swing's size. No swing is larger than one around it, so the k largest are the best
 * k trades. */
#ifndef MAX_PROFIT_SWINGS_H
#define MAX_PROFIT_SWINGS_H

#include "../base/array.h"
#include "../base/host.h"
#include "rules.h"

INTERNAL bool swings_serve(const Rules *rules);

/* As batch_solve, for a max_trades of 1 or more. */
INTERNAL Status swings_solve(const Rules *rules, const Quote *quotes, size_t count, Host *host,
                             Money *total, Array *trades);

#endif
