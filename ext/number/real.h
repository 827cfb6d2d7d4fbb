/* IEEE doubles, taken apart and put together in integers, so that no result depends on the host's
 * floating-point unit or its rounding mode. */
#pragma once

#include "wide.h"

#define REAL_FRACTION_BITS 52
#define REAL_LOWEST_EXPONENT (-1074)
#define REAL_INFINITY_BITS (UINT64_C(0x7FF) << REAL_FRACTION_BITS)

/* The value is mantissa * 2^exponent. */
typedef struct {
  uint64_t mantissa;
  int exponent;
  bool negative;
} RealParts;

PER_ROW uint64_t real_magnitude_bits(double real) {
  uint64_t bits = 0;
  memcpy(&bits, &real, sizeof bits);
  return bits & ~TOP_BIT;
}

PER_ROW bool real_is_finite(double real) {
  return real_magnitude_bits(real) < REAL_INFINITY_BITS;
}

PER_ROW RealParts real_split(double real) {
  uint64_t bits = real_magnitude_bits(real);
  uint64_t field = bits >> REAL_FRACTION_BITS;
  /* Above the subnormals, one step of the exponent field is the mantissa's leading bit. */
  uint64_t steps = field - (field != 0);
  return (RealParts){bits - (steps << REAL_FRACTION_BITS), (int)steps + REAL_LOWEST_EXPONENT,
                     real < 0};
}

/* The double nearest magnitude * 2^exponent; ties go to even, and too
 * large is infinite. A caller that cut bits off the magnitude sets its lowest bit. */
PER_ROW double real_nearest(bool negative, Wide magnitude, int exponent) {
  ASSERT(!wide_is_zero(magnitude) && wide_bit_length(magnitude) + exponent > REAL_LOWEST_EXPONENT);
  int spare = 0;
  Wide aligned = wide_aligned(magnitude, &spare);
  int dropped = 63 - REAL_FRACTION_BITS;
  int steps = exponent - spare + 64 + dropped - REAL_LOWEST_EXPONENT;
  if (steps < 0) {
    dropped -= steps;
    steps = 0;
  }
  uint64_t mantissa = aligned.high >> dropped;
  uint64_t rest = aligned.high << (64 - dropped) | (aligned.low != 0);
  uint64_t bits = ((uint64_t)steps << REAL_FRACTION_BITS) + mantissa;
  bits += (rest | (mantissa & 1)) > TOP_BIT;
  bits = (bits < REAL_INFINITY_BITS ? bits : REAL_INFINITY_BITS) | (negative ? TOP_BIT : 0);
  double real = 0;
  memcpy(&real, &bits, sizeof real);
  return real;
}
