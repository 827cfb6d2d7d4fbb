#include "key.h"

/* Decimal points past these are beyond any REAL. Between them, a number fits in KEY_WORDS. */
#define LOWEST_POINT (-323)
#define HIGHEST_POINT 309
#define KEY_WORDS 27

/* The value is magnitude * 2^exponent, and the magnitude is 0 or has 116 bits. */
typedef struct {
  Wide magnitude;
  int exponent;
  bool negative;
} KeyParts;

static Wide key_signed_bits(Key key) {
  return (Wide){key.low, key.high ^ TOP_BIT};
}

static KeyParts key_split(Key key) {
  Wide bits = key_signed_bits(key);
  KeyParts parts = {wide_magnitude(bits), 0, wide_is_negative(bits)};
  if (!wide_is_zero(bits)) {
    uint64_t field = parts.magnitude.high >> (KEY_FRACTION_BITS - 64);
    parts.magnitude.high -= (field - 1) << (KEY_FRACTION_BITS - 64);
    parts.exponent = (int)field - KEY_EXPONENT_BIAS - KEY_FRACTION_BITS;
  }
  return parts;
}

/* words * 2^exponent, cut to the key's precision. A cut sets the lowest bit, so that the key
 * equals no exact one and still rounds to the right REAL. */
static Key key_from_words(bool negative, uint64_t *words, int exponent, bool cut) {
  size_t top = KEY_WORDS - 1;
  while (!words[top])
    top--;
  int spare = 64 - bit_length(words[top]);
  words_multiply_add(words, top + 1, UINT64_C(1) << spare, 0);
  for (size_t i = 0; i + 1 < top; i++)
    cut |= words[i] != 0;
  int excess = 127 - KEY_FRACTION_BITS;
  cut |= words[top - 1] << (64 - excess) != 0;
  Wide magnitude = wide_shift_right((Wide){words[top - 1], words[top]}, excess);
  magnitude.low |= cut;
  return key_from_binary(negative, magnitude, exponent + 64 * (int)(top - 1) - spare + excess);
}

static Key key_from_digits(const Decimal *decimal, int count) {
  uint64_t words[KEY_WORDS] = {0};
  int power = decimal->point - count;
  /* Words below the point: two for the key's precision, and 4 bits for each division by ten. */
  size_t below = 2 + (power < 0 ? (size_t)(15 - power) / 16 : 0);
  for (int i = 0; i < count; i++)
    words_multiply_add(words + below, 2, 10, decimal->digits[i]);
  for (; power > 0; power--)
    words_multiply_add(words, KEY_WORDS, 10, 0);
  bool cut = false;
  for (; power < 0; power++)
    cut |= words_divide(words, below + 2, 10) != 0;
  return key_from_words(decimal->negative, words, -64 * (int)below, cut);
}

bool key_from_decimal(const Decimal *decimal, Key *key) {
  int count = decimal->count;
  while (count && !decimal->digits[count - 1])
    count--;
  if (decimal->cut || count > KEY_DIGITS || decimal->point < LOWEST_POINT ||
      decimal->point > HIGHEST_POINT)
    return false;
  if (count <= decimal->point && decimal->point < (int)COUNT_OF(POWERS_OF_TEN)) {
    Wide whole = {decimal_slice(decimal, 0, decimal->point), 0};
    *key = key_from_binary(decimal->negative, whole, 0);
    return true;
  }
  *key = key_from_digits(decimal, count);
  return key_is_in_range(*key);
}

bool key_is_in_range(Key key) {
  if (wide_is_zero(key_signed_bits(key)))
    return true;
  int top = key_split(key).exponent + KEY_FRACTION_BITS;
  return top >= REAL_LOWEST_EXPONENT && top < 1024 && real_is_finite(key_to_real(key));
}

bool key_is_whole(Key key) {
  KeyParts parts = key_split(key);
  return parts.exponent >= 0 ||
         (-parts.exponent <= KEY_FRACTION_BITS &&
          wide_is_zero(wide_shift_left(parts.magnitude, 128 + parts.exponent)));
}

bool key_to_integer(Key key, int64_t *integer) {
  Wide fixed;
  bool negative = false;
  if (!key_is_whole(key) || !key_to_fixed(key, &fixed, &negative) ||
      fixed.high - negative > INT64_MAX)
    return false;
  *integer = integer_with_sign(negative, fixed.high);
  return true;
}

bool key_to_fixed(Key key, Wide *magnitude, bool *negative) {
  KeyParts parts = key_split(key);
  int shift = parts.exponent + 64;
  *negative = parts.negative;
  *magnitude = (Wide){0, 0};
  if (wide_is_zero(parts.magnitude) || shift < -KEY_FRACTION_BITS)
    return true;
  if (shift + KEY_FRACTION_BITS >= 128)
    return false;
  *magnitude = shift < 0 ? wide_shift_right(parts.magnitude, -shift)
                         : wide_shift_left(parts.magnitude, shift);
  return true;
}

double key_to_real(Key key) {
  KeyParts parts = key_split(key);
  return wide_is_zero(parts.magnitude)
             ? 0
             : real_nearest(parts.negative, parts.magnitude, parts.exponent);
}

bool key_clearly_rounds_to(Key key, double real) {
  /* Neighbouring REALs are 2^63 apart as keys. This is half of that, less a margin of 1/64. */
  const Wide near = {(UINT64_C(1) << 62) - (UINT64_C(1) << 57), 0};
  Wide gap = wide_subtract(key_signed_bits(key), key_signed_bits(key_from_real(real)));
  return wide_less(wide_magnitude(gap), near);
}
