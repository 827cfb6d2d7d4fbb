/* A number as it was written, before it becomes money or a sort key. */
#pragma once

#include "../base/base.h"

/* Money has 37 digits at most, and one more decides its rounding. */
#define DECIMAL_DIGITS 38

/* The value is 0.DIGITS * 10^point. The first digit is not 0; zero has no digits. */
typedef struct {
  uint8_t digits[DECIMAL_DIGITS];
  int count, point;
  int places;     /* digits after the mark; -1 with an exponent */
  char separator; /* between groups: '.', ',', ' ', '\'', or 0 */
  bool has_mark, negative;
  bool fractional; /* written with a decimal mark or an exponent */
  bool cut;        /* a digit other than 0 found no room */
} Decimal;

/* clang-format off */
static const uint64_t POWERS_OF_TEN[] = {
    1U, 10U, 100U, 1000U, 10000U, 100000U, 1000000U, 10000000U, 100000000U, 1000000000U,
    10000000000U, 100000000000U, 1000000000000U, 10000000000000U, 100000000000000U,
    1000000000000000U, 10000000000000000U, 100000000000000000U, 1000000000000000000U,
    10000000000000000000U};
/* clang-format on */

/* The integer made by the digits at positions [from, to); those outside are 0. */
static inline uint64_t decimal_slice(const Decimal *decimal, int from, int to) {
  ASSERT(to - from < (int)COUNT_OF(POWERS_OF_TEN));
  uint64_t value = 0;
  int at = from < 0 ? 0 : from;
  for (; at < to && at < decimal->count; at++)
    value = value * 10 + decimal->digits[at];
  return at < to ? value * POWERS_OF_TEN[to - at] : value;
}
