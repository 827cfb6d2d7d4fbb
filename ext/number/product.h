/* Exact products of two 128-bit numbers, and sums of those: 256 bits, in two's complement. */
#pragma once

#include "money.h"

typedef struct {
  Wide low, high;
} Product;

PER_ROW Product product_add(Product a, Product b) {
  Wide low = wide_add(a.low, b.low);
  uint64_t carry = ((a.low.high & b.low.high) | ((a.low.high | b.low.high) & ~low.high)) >> 63;
  return (Product){low, wide_add(wide_add(a.high, b.high), (Wide){carry, 0})};
}

PER_ROW Product product_negate(Product a) {
  return (Product){wide_negate(a.low),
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

/* For a product that is known to fit in a Wide. */
PER_ROW Wide wide_times(Wide size, uint64_t count) {
  return product_of(size, (Wide){count, 0}).low;
}

PER_ROW bool product_is_zero(Product a) {
  return wide_is_zero(a.low) && wide_is_zero(a.high);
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

PER_ROW Product product_subtract(Product a, Product b) {
  return product_add(a, product_negate(b));
}

PER_ROW bool product_less(Product a, Product b) {
  return wide_is_negative(product_subtract(a, b).high);
}

/* With its sign, by under 64 bits. */
PER_ROW Product product_shift_right(Product a, int bits) {
  uint64_t sign = 0 - (a.high.high >> 63);
  return (Product){
      {wide_shift_right(a.low, bits).low,
       wide_shift_right((Wide){a.low.high, a.high.low}, bits).low},
      {wide_shift_right(a.high, bits).low, wide_shift_right((Wide){a.high.high, sign}, bits).low}};
}

/* The quotient by a wide divisor, within 1, or within 3 if it is above 2^125; MONEY_MOST if it does
 * not fit. The divisor's leading word gives 63 bits of it, and the remainder the rest. */
static inline Wide product_over(Product a, Wide divisor) {
  ASSERT(wide_less((Wide){0, 0}, divisor));
  int excess = bit_length(divisor.high);
  uint64_t leading = wide_shift_right(divisor, excess).low;
  Wide rough = product_divide(product_shift_right(a, excess), leading);
  if (excess == 0 || wide_equal(rough, MONEY_MOST))
    return rough;
  Product rest = product_subtract(a, product_of(divisor, rough));
  return wide_add(rough, product_divide(product_shift_right(rest, excess), leading));
}
