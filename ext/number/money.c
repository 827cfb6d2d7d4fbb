#include "money.h"

#define WHOLE_DIGITS 19

/* Divides two words, the upper under 10^18, by 10^18, and leaves the remainder in the upper. It
 * multiplies by a reciprocal, (2^128 - 1) / divisor - 2^64, and corrects the guess. */
PER_ROW uint64_t divide_pair_by_unit(uint64_t *upper, uint64_t lower) {
  const int spare = 4;
  const uint64_t divisor = MONEY_UNIT << spare, inverse = UINT64_C(0x2725DD1D243ABA0E);
  ASSERT(*upper < MONEY_UNIT);
  Wide pair = wide_shift_left((Wide){lower, *upper}, spare);
  Wide guess = wide_add(wide_product(pair.high, inverse), pair);
  uint64_t quotient = guess.high + 1, remainder = pair.low - quotient * divisor;
  uint64_t too_high = 0 - (uint64_t)(remainder > guess.low);
  quotient += too_high;
  remainder += too_high & divisor;
  /* The guess can be too low only if 2^128 mod divisor is over 2^64 * (2 - 2^64 / divisor), which
   * is 0.84 * 2^64. It is 0.40 * 2^64. */
  ASSERT(remainder < divisor);
  *upper = remainder >> spare;
  return quotient;
}

/* Divides in place, and returns the remainder. */
PER_ROW uint64_t divide_by_unit(Wide *number) {
  uint64_t remainder = number->high % MONEY_UNIT;
  *number = (Wide){divide_pair_by_unit(&remainder, number->low), number->high / MONEY_UNIT};
  return remainder;
}

static Money money_from_parts(bool negative, uint64_t whole, uint64_t fraction) {
  Money magnitude = wide_add(wide_product(whole, MONEY_UNIT), (Wide){fraction, 0});
  return wide_less(magnitude, MONEY_INPUT_LIMIT) ? wide_negate_if(negative, magnitude) : MONEY_NONE;
}

Money money_from_large_real(double real) {
  ASSERT(real_magnitude_bits(real) >= real_magnitude_bits(1e15));
  if (real_magnitude_bits(real) >= real_magnitude_bits(1e19))
    return MONEY_NONE;
  RealParts parts = real_split(real);
  uint64_t whole =
      parts.exponent < 0 ? parts.mantissa >> -parts.exponent : parts.mantissa << parts.exponent;
  uint64_t step = 10;
  while (whole / step >= POWERS_OF_TEN[15])
    step *= 10;
  return money_from_parts(parts.negative, (whole + step / 2) / step * step, 0);
}

bool money_from_decimal(const Decimal *decimal, Money *amount) {
  if (decimal->point > WHOLE_DIGITS)
    return false;
  int end = decimal->point + MONEY_PLACES;
  bool round_up = decimal_slice(decimal, end, end + 1) >= 5;
  *amount = money_from_parts(decimal->negative, decimal_slice(decimal, 0, decimal->point),
                             decimal_slice(decimal, decimal->point, end) + round_up);
  return !money_is_none(*amount);
}

Money money_share(Money amount, Money fraction) {
  ASSERT(wide_less(wide_magnitude(fraction), MONEY_ONE));
  Wide magnitude = wide_magnitude(amount);
  uint64_t words[] = {magnitude.low, magnitude.high, 0};
  words_multiply_add(words, COUNT_OF(words), wide_magnitude(fraction).low, MONEY_UNIT / 2);
  uint64_t high = divide_pair_by_unit(&words[2], words[1]);
  return wide_negate_if(wide_is_negative(fraction),
                        (Wide){divide_pair_by_unit(&words[2], words[0]), high});
}

bool money_is_whole(Money amount) {
  Wide magnitude = wide_magnitude(amount);
  return divide_by_unit(&magnitude) == 0;
}

bool money_to_integer(Money amount, int64_t *integer) {
  if (wide_less(amount, money_from_integer(INT64_MIN)) ||
      wide_less(money_from_integer(INT64_MAX), amount))
    return false;
  Wide magnitude = wide_magnitude(amount);
  uint64_t fraction = divide_by_unit(&magnitude);
  ASSERT(fraction == 0);
  *integer = integer_with_sign(wide_is_negative(amount), magnitude.low);
  return true;
}

double money_to_real(Money amount) {
  if (wide_is_zero(amount))
    return 0;
  /* Of the leading 123 bits the quotient is one word, and has more bits than a double keeps. */
  const int cut = 5;
  int spare = 0;
  Wide aligned = wide_aligned(wide_magnitude(amount), &spare);
  Wide leading = wide_shift_right(aligned, cut);
  uint64_t quotient = divide_pair_by_unit(&leading.high, leading.low);
  quotient |= (leading.high | aligned.low << (64 - cut)) != 0;
  return real_nearest(wide_is_negative(amount), (Wide){0, quotient}, cut - spare - 64);
}

size_t money_to_text(Money amount, char text[MONEY_TEXT_SIZE]) {
  Wide magnitude = wide_magnitude(amount);
  uint64_t fraction = divide_by_unit(&magnitude), whole[] = {magnitude.low, magnitude.high};
  char digits[MONEY_TEXT_SIZE], *start = digits + MONEY_TEXT_SIZE;
  do {
    *--start = (char)('0' + words_divide(whole, COUNT_OF(whole), 10));
  } while (whole[0] | whole[1]);
  if (wide_is_negative(amount))
    *--start = '-';
  size_t length = (size_t)(digits + MONEY_TEXT_SIZE - start);
  memcpy(text, start, length);
  if (fraction)
    text[length++] = '.';
  for (; fraction; fraction = fraction * 10 % MONEY_UNIT)
    text[length++] = (char)('0' + fraction * 10 / MONEY_UNIT);
  text[length] = '\0';
  return length;
}
