/* Exact money: a 128-bit count of 10^-18.
 *
 * The type reaches 1.7e20. Inputs are under 1e19, so one step of a solver moves a total by under
 * 6e19, and totals are only reported under 1e20. So a sum that stops at the top of the type, as
 * money_add does, stays past that limit: trading does nothing else about overflow. */
#pragma once

#include "decimal.h"
#include "real.h"

typedef Wide Money;

#define MONEY_PLACES 18
#define MONEY_UNIT UINT64_C(1000000000000000000)
#define MONEY_ZERO ((Money){0, 0})
#define MONEY_ONE ((Money){MONEY_UNIT, 0})
#define MONEY_INPUT_LIMIT ((Money){UINT64_C(0x00F436A000000000), UINT64_C(0x0785EE10D5DA46D9)})
#define MONEY_TOTAL_LIMIT ((Money){UINT64_C(0x098A224000000000), UINT64_C(0x4B3B4CA85A86C47A)})
#define MONEY_TEXT_SIZE 42

/* A missing quote or an unreachable state. It orders below every amount. */
#define MONEY_NONE ((Money){0, TOP_BIT})
#define MONEY_MOST ((Money){UINT64_MAX, TOP_BIT - 1})

PER_ROW bool money_is_none(Money amount) {
  return amount.high == TOP_BIT;
}

/* Best totals never fall far, so only a rise can wrap. */
PER_ROW Money money_add(Money a, Money b) {
  Money sum = wide_add(a, b);
  bool wrapped = (~a.high & ~b.high & sum.high) >> 63;
  ASSERT(!((a.high & b.high & ~sum.high) >> 63));
  return RARELY(wrapped) ? MONEY_MOST : sum;
}

/* A total from 0 that is stopped at about its limit, and so has room for one more step. */
PER_ROW Money money_capped(Money total) {
  return RARELY(total.high > MONEY_TOTAL_LIMIT.high) ? MONEY_TOTAL_LIMIT : total;
}

PER_ROW Money money_add_or_none(Money a, Money b) {
  return money_is_none(a) || money_is_none(b) ? MONEY_NONE : money_add(a, b);
}

PER_ROW Money money_from_integer(int64_t integer) {
  return wide_negate_if(integer < 0, wide_product(integer_magnitude(integer), MONEY_UNIT));
}

/* MONEY_NONE from 1e19. */
INTERNAL Money money_from_large_real(double real);

/* This and the next round once, halves away from zero. False means a magnitude of 1e19 or more. */
INTERNAL bool money_from_decimal(const Decimal *decimal, Money *amount);

/* Rounds to 15 significant digits, or to 18 places where that is fewer. */
PER_ROW bool money_from_any_real(double real, Money *amount) {
  static const double next_decade[] = {1e-3, 1e-2, 1e-1, 1e0,  1e1,  1e2,  1e3,  1e4,  1e5, 1e6,
                                       1e7,  1e8,  1e9,  1e10, 1e11, 1e12, 1e13, 1e14, 1e15};
  uint64_t bits = real_magnitude_bits(real);
  if (bits >= real_magnitude_bits(1e15)) {
    *amount = money_from_large_real(real);
    return !money_is_none(*amount);
  }
  RealParts parts = real_split(real);
  if (parts.exponent < -127) {
    *amount = MONEY_ZERO;
    return true;
  }
  /* Decades above 1e-4, each of which costs a place. 1233/4096 is log10(2), so the binary
   * exponent gives the count or one less. */
  int scaled = (parts.exponent + REAL_FRACTION_BITS) * 1233 + 4 * 4096;
  int decades = scaled < 0 ? 0 : scaled / 4096;
  decades += bits >= real_magnitude_bits(next_decade[decades]);
  Wide exact = wide_product(parts.mantissa, POWERS_OF_TEN[MONEY_PLACES - decades]);
  uint64_t digits = (wide_shift_right(exact, -parts.exponent - 1).low + 1) / 2;
  *amount = wide_negate_if(parts.negative, wide_product(digits, POWERS_OF_TEN[decades]));
  return true;
}

#define BILLION 1000000000

PER_ROW Money money_from_billionths(int64_t billionths) {
  Money amount = wide_product((uint64_t)billionths, BILLION);
  amount.high -= billionths < 0 ? BILLION : 0;
  return amount;
}

/* A fast path for a usual price: under a million, with up to nine places. Those are 15 digits at
 * most, and a REAL within 2^-51 of them rounds to them, whatever the processor's rounding mode. */
PER_ROW bool billionths_of_real(double real, int64_t *billionths) {
  if (real_magnitude_bits(real) >= real_magnitude_bits(1e6))
    return false;
  double scaled = real * BILLION;
  *billionths = RARELY(scaled < 0) ? -(int64_t)(0.5 - scaled) : (int64_t)(scaled + 0.5);
  /* Neighbouring REALs differ by 1 in their bits. */
  return real_magnitude_bits((double)*billionths) - real_magnitude_bits(scaled) + 1 <= 2;
}

PER_ROW bool billionths_of_integer(int64_t integer, int64_t *billionths) {
  if (integer_magnitude(integer) > INT64_MAX / BILLION)
    return false;
  *billionths = integer * BILLION;
  return true;
}

PER_ROW bool money_from_real(double real, Money *amount) {
  int64_t billionths = 0;
  if (!billionths_of_real(real, &billionths))
    return money_from_any_real(real, amount);
  *amount = money_from_billionths(billionths);
  return true;
}

/* No price's high word is this, and neither is that of MONEY_NONE. */
#define UNPACKED_FLAG (TOP_BIT >> 1)

/* For keeping in memory. An amount under 9e9 with up to 9 decimal places, as nearly all prices are,
 * becomes a count of billionths and a high word of 0. Any other keeps a high word that is not 0. */
PER_ROW Wide money_pack(Money amount) {
  /* Where a division by 2^9 * 5^9 is exact, a shift and the inverse of 5^9 modulo 2^64 do it. */
  uint64_t billionths = wide_shift_right(amount, 9).low * UINT64_C(0x8E47CE423A2E9C6D);
  if (wide_equal(money_from_billionths((int64_t)billionths), amount))
    return (Wide){billionths, 0};
  return (Wide){amount.low, amount.high ^ UNPACKED_FLAG};
}

PER_ROW Money money_unpack(Wide packed) {
  if (packed.high)
    return (Money){packed.low, packed.high ^ UNPACKED_FLAG};
  return money_from_billionths((int64_t)packed.low);
}

/* |amount| * fraction, rounded as above. */
INTERNAL Money money_share(Money amount, Money fraction);

/* By magnitude. */
PER_ROW bool money_is_under(Money amount, Money limit) {
  return wide_less(amount, limit) && wide_less(wide_negate(limit), amount);
}

INTERNAL bool money_is_whole(Money amount);

/* False if it needs more than 64 bits. */
INTERNAL bool money_to_integer(Money amount, int64_t *integer);
INTERNAL double money_to_real(Money amount);

/* Writes the exact decimal, with no needless zeros, and returns its length. */
INTERNAL size_t money_to_text(Money amount, char text[MONEY_TEXT_SIZE]);
