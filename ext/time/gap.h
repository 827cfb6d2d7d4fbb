/* The time between two rows, as a key of seconds and nanoseconds. */
#ifndef MAX_PROFIT_GAP_H
#define MAX_PROFIT_GAP_H

#include "../number/key.h"
#include "../number/product.h"

#define NANOSECONDS_PER_MINUTE (UINT64_C(60) * BILLION)

PER_ROW Key gap_between(Key earlier, Key later) {
  bool borrows = later.low < earlier.low;
  return (Key){later.high - earlier.high - borrows,
               later.low + (borrows ? BILLION : 0) - earlier.low};
}

PER_ROW uint64_t nearest_minute(Key time) {
  return (time.high + 30) / 60 * 60;
}

/* Loggers stamp late, so a gap within 5% of a whole number of minutes counts as that. */
PER_ROW Key rounded_gap(Key gap) {
  Key whole = {nearest_minute(gap), 0};
  Key off = key_less(gap, whole) ? gap_between(gap, whole) : gap_between(whole, gap);
  /* Half a minute is as near to the next, and is meant: 12.5 is no late 13. */
  return key_less((Key){whole.high / 20, 0}, off) || off.high == 30 ? gap : whole;
}

PER_ROW Wide nanoseconds_in(Key gap) {
  return wide_add(wide_product(gap.high, BILLION), (Wide){gap.low, 0});
}

static inline Money minutes_in(Key gap) {
  return product_divide(product_of(nanoseconds_in(gap), MONEY_ONE), NANOSECONDS_PER_MINUTE);
}

#endif
