/* Sort keys for numbers: a 128-bit binary float whose bits order as its values do.
 *
 * It has a sign, 12 bits of exponent and 115 of fraction. Every INTEGER and REAL is exact in it,
 * and decimals of up to 34 digits stay distinct. The low word is 0 for every REAL and for integers
 * up to 2^52, which lets a series leave it out. */
#pragma once

#include "decimal.h"
#include "real.h"

/* Compared as unsigned. Moments use the same type, for seconds and nanoseconds. */
typedef struct {
  uint64_t high, low;
} Key;

#define KEY_DIGITS 34
#define KEY_FRACTION_BITS 115
#define KEY_EXPONENT_BIAS 2048

PER_ROW bool key_equal(Key a, Key b) {
  return a.high == b.high && a.low == b.low;
}

PER_ROW bool key_less(Key a, Key b) {
  return a.high == b.high ? a.low < b.low : a.high < b.high;
}

/* magnitude * 2^exponent. */
PER_ROW Key key_from_binary(bool negative, Wide magnitude, int exponent) {
  ASSERT(wide_bit_length(magnitude) <= KEY_FRACTION_BITS + 1);
  if (wide_is_zero(magnitude))
    return (Key){TOP_BIT, 0};
  int top = wide_bit_length(magnitude) - 1;
  Wide bits = wide_shift_left(magnitude, KEY_FRACTION_BITS - top);
  /* The leading bit lands on the exponent field, and adds the missing 1 to it. */
  bits.high += (uint64_t)(top + exponent + KEY_EXPONENT_BIAS - 1) << (KEY_FRACTION_BITS - 64);
  bits = wide_negate_if(negative, bits);
  return (Key){bits.high ^ TOP_BIT, bits.low};
}

PER_ROW Key key_from_integer(int64_t integer) {
  /* A usual day is exact as a REAL, whose bits differ from a key's by a shift and the bias. */
  if (integer > 0 && integer < INT64_C(1) << REAL_FRACTION_BITS) {
    uint64_t rebias = (uint64_t)(KEY_EXPONENT_BIAS - 1023) << (KEY_FRACTION_BITS - 64);
    return (Key){(real_magnitude_bits((double)integer) >> 1) + rebias + TOP_BIT, 0};
  }
  return key_from_binary(integer < 0, (Wide){integer_magnitude(integer), 0}, 0);
}

PER_ROW Key key_from_real(double real) {
  ASSERT(real_is_finite(real));
  RealParts parts = real_split(real);
  return key_from_binary(parts.negative, (Wide){parts.mantissa, 0}, parts.exponent);
}

/* False for more than KEY_DIGITS digits, or a magnitude that no REAL reaches. */
INTERNAL bool key_from_decimal(const Decimal *decimal, Key *key);

/* Whether it is 0, or of a magnitude that a REAL reaches. */
INTERNAL bool key_is_in_range(Key key);
INTERNAL bool key_is_whole(Key key);

/* False unless the number is whole and fits. */
INTERNAL bool key_to_integer(Key key, int64_t *integer);

/* The magnitude times 2^64, cut to a whole number. False if that does not fit. */
INTERNAL bool key_to_fixed(Key key, Wide *magnitude, bool *negative);
INTERNAL double key_to_real(Key key);

/* Whether `real` is the double nearest the key, by enough that a sloppy reader agrees. */
INTERNAL bool key_clearly_rounds_to(Key key, double real);
