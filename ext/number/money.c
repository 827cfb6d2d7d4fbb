#include "money.h"

#include "words.h"

#define BILLION 1000000000U
#define WHOLE_DIGITS 19

/* Divides by 10^18 in place, and returns the remainder. */
PER_ROW uint64_t divide_by_unit(uint64_t *words, size_t count) {
  uint64_t lower = words_divide(words, count, BILLION);
  return words_divide(words, count, BILLION) * BILLION + lower;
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
  divide_by_unit(words, COUNT_OF(words));
  return wide_negate_if(wide_is_negative(fraction), (Wide){words[0], words[1]});
}

bool money_to_integer(Money amount, int64_t *integer) {
  if (wide_less(amount, money_from_integer(INT64_MIN)) ||
      wide_less(money_from_integer(INT64_MAX), amount))
    return false;
  Wide magnitude = wide_magnitude(amount);
  uint64_t words[] = {magnitude.low, magnitude.high};
  uint64_t fraction = divide_by_unit(words, COUNT_OF(words));
  ASSERT(fraction == 0);
  *integer = integer_with_sign(wide_is_negative(amount), words[0]);
  return true;
}

double money_to_real(Money amount) {
  if (wide_is_zero(amount))
    return 0;
  /* With all 128 bits in use, the quotient has 68: more than a double keeps. */
  Wide magnitude = wide_magnitude(amount);
  int spare = 128 - wide_bit_length(magnitude);
  magnitude = wide_shift_left(magnitude, spare);
  uint64_t words[] = {magnitude.low, magnitude.high};
  bool inexact = divide_by_unit(words, COUNT_OF(words)) != 0;
  return real_nearest(wide_is_negative(amount), (Wide){words[0] | inexact, words[1]}, -spare);
}

size_t money_to_text(Money amount, char text[MONEY_TEXT_SIZE]) {
  Wide magnitude = wide_magnitude(amount);
  uint64_t whole[] = {magnitude.low, magnitude.high};
  uint64_t fraction = divide_by_unit(whole, COUNT_OF(whole));
  char backwards[MONEY_TEXT_SIZE];
  size_t length = 0;
  if (fraction) {
    for (int place = 0; place < MONEY_PLACES; place++, fraction /= 10) {
      if (length || fraction % 10)
        backwards[length++] = (char)('0' + fraction % 10);
    }
    backwards[length++] = '.';
  }
  do {
    backwards[length++] = (char)('0' + words_divide(whole, COUNT_OF(whole), 10));
  } while (whole[0] | whole[1]);
  if (wide_is_negative(amount))
    backwards[length++] = '-';
  for (size_t i = 0; i < length; i++)
    text[i] = backwards[length - 1 - i];
  text[length] = '\0';
  return length;
}
