/* Exact products of two 128-bit numbers, and sums of those: 256 bits, in two's complement. */
#ifndef MAX_PROFIT_PRODUCT_H
#define MAX_PROFIT_PRODUCT_H

#include "money.h"

typedef struct {
  Wide low;
  Wide high;
} Product;

PER_ROW Product product_add(Product a, Product b) {
  Wide low = wide_add(a.low, b.low);
  uint64_t carry = ((a.low.high & b.low.high) | ((a.low.high | b.low.high) & ~low.high)) >> 63;
  return (Product){low, wide_add(wide_add(a.high, b.high), (Wide){carry, 0})};
}

PER_ROW Product product_negate(Product a) {
  return (Product){wide_negate_if(true, a.low),
                   wide_subtract((Wide){0, 0}, wide_add(a.high, (Wide){!wide_is_zero(a.low), 0}))};
}

PER_ROW Product product_of(Wide size, Wide factor) {
  ASSERT(!wide_is_negative(size));
  Wide lowest = wide_product(size.low, factor.low);
  Wide middle = wide_add(wide_product(size.high, factor.low), (Wide){lowest.high, 0});
  Wide other_middle = wide_add(wide_product(size.low, factor.high), (Wide){middle.low, 0});
  Wide high = wide_add(wide_add(wide_product(size.high, factor.high), (Wide){middle.high, 0}),
                       (Wide){other_middle.high, 0});
  /* A negative factor was taken as 2^128 more than it is. */
  return (Product){{lowest.low, other_middle.low},
                   wide_is_negative(factor) ? wide_subtract(high, size) : high};
}

/* Whether adding a few more products of amounts could wrap it. */
PER_ROW bool product_is_near_overflow(Product a) {
  return (a.high.high + (UINT64_C(1) << 60)) >> 61 != 0;
}

/* The quotient, rounded with halves away from zero; MONEY_MOST if its magnitude does not fit. */
PER_ROW Wide product_divide(Product a, uint64_t divisor) {
  ASSERT(divisor > 0);
  bool negative = wide_is_negative(a.high);
  a = product_add(negative ? product_negate(a) : a, (Product){{divisor / 2, 0}, {0, 0}});
  if (a.high.high || a.high.low >= divisor)
    return MONEY_MOST;
  bool is_small = !a.high.low && a.low.high < divisor;
  uint64_t high = is_small ? 0 : wide_divide((Wide){a.low.high, a.high.low}, divisor);
  Wide quotient = {wide_divide((Wide){a.low.low, a.low.high - high * divisor}, divisor), high};
  return wide_is_negative(quotient) ? MONEY_MOST : wide_negate_if(negative, quotient);
}

/* For a size from 0. */
static inline Money money_times(Money size, Money factor) {
  return product_divide(product_of(size, factor), MONEY_UNIT);
}

#endif
