/* 128-bit two's complement integers. They are stored as two words because SQLite aligns memory
 * to 8 bytes only. __int128 does the harder arithmetic where there is one; MAX_PROFIT_PORTABLE
 * forces the path that other compilers take. */
#pragma once

#include "../base/base.h"

typedef struct {
  uint64_t low, high;
} Wide;

#define TOP_BIT (UINT64_C(1) << 63)

/* These two wrap. */
PER_ROW Wide wide_add(Wide a, Wide b) {
  uint64_t low = a.low + b.low;
  return (Wide){low, a.high + b.high + (low < a.low)};
}

PER_ROW Wide wide_subtract(Wide a, Wide b) {
  return (Wide){a.low - b.low, a.high - b.high - (a.low < b.low)};
}

#if defined(__SIZEOF_INT128__) && !defined(MAX_PROFIT_PORTABLE)

__extension__ typedef unsigned __int128 NativeWide;
__extension__ typedef __int128 SignedNativeWide;

PER_ROW Wide wide_product(uint64_t a, uint64_t b) {
  NativeWide product = (NativeWide)a * b;
  return (Wide){(uint64_t)product, (uint64_t)(product >> 64)};
}

PER_ROW SignedNativeWide wide_to_native(Wide a) {
  return (SignedNativeWide)((NativeWide)a.high << 64 | a.low);
}

PER_ROW Wide wide_from_native(SignedNativeWide a) {
  return (Wide){(uint64_t)a, (uint64_t)((NativeWide)a >> 64)};
}

PER_ROW bool wide_less(Wide a, Wide b) {
  return wide_to_native(a) < wide_to_native(b);
}

PER_ROW Wide wide_max(Wide a, Wide b) {
  SignedNativeWide x = wide_to_native(a), y = wide_to_native(b);
  return wide_from_native(x < y ? y : x);
}

/* For a quotient that fits. */
PER_ROW uint64_t wide_divide(Wide a, uint64_t divisor) {
  ASSERT(a.high < divisor);
  return (uint64_t)((NativeWide)wide_to_native(a) / divisor);
}

PER_ROW int bit_length(uint64_t word) {
  return word ? 64 - __builtin_clzll(word) : 0;
}

#else

PER_ROW Wide wide_product(uint64_t a, uint64_t b) {
  uint64_t a_low = (uint32_t)a, a_high = a >> 32;
  uint64_t b_low = (uint32_t)b, b_high = b >> 32;
  uint64_t middle = a_high * b_low + (a_low * b_low >> 32);
  uint64_t other_middle = a_low * b_high + (uint32_t)middle;
  return (Wide){a * b, a_high * b_high + (middle >> 32) + (other_middle >> 32)};
}

PER_ROW bool wide_less(Wide a, Wide b) {
  return a.high == b.high ? a.low < b.low : (a.high ^ TOP_BIT) < (b.high ^ TOP_BIT);
}

static inline uint64_t wide_divide(Wide a, uint64_t divisor) {
  ASSERT(a.high < divisor);
  for (int bit = 0; bit < 64; bit++) {
    bool carried = a.high >> 63;
    a = (Wide){a.low << 1, a.high << 1 | a.low >> 63};
    if (carried || a.high >= divisor)
      a = (Wide){a.low | 1, a.high - divisor};
  }
  return a.low;
}

/* By masks: prices rise and fall at random, so a branch here is mispredicted half the time. */
PER_ROW Wide wide_max(Wide a, Wide b) {
  uint64_t take_b = 0 - (uint64_t)wide_less(a, b);
  return (Wide){a.low ^ ((a.low ^ b.low) & take_b), a.high ^ ((a.high ^ b.high) & take_b)};
}

PER_ROW int bit_length(uint64_t word) {
  int length = 0;
  for (int half = 32; half; half /= 2) {
    if (word >> half) {
      word >>= half;
      length += half;
    }
  }
  return length + (int)word;
}

#endif

PER_ROW uint64_t integer_magnitude(int64_t integer) {
  return integer < 0 ? 0 - (uint64_t)integer : (uint64_t)integer;
}

PER_ROW int64_t integer_with_sign(bool negative, uint64_t magnitude) {
  ASSERT(magnitude - negative <= INT64_MAX);
  return negative ? -(int64_t)(magnitude - 1) - 1 : (int64_t)magnitude;
}

PER_ROW bool wide_equal(Wide a, Wide b) {
  return ((a.low ^ b.low) | (a.high ^ b.high)) == 0;
}

PER_ROW bool wide_is_zero(Wide a) {
  return (a.low | a.high) == 0;
}

PER_ROW bool wide_is_negative(Wide a) {
  return a.high >> 63;
}

PER_ROW Wide wide_negate(Wide a) {
  return wide_subtract((Wide){0, 0}, a);
}

PER_ROW Wide wide_negate_if(bool negate, Wide a) {
  return negate ? wide_negate(a) : a;
}

PER_ROW Wide wide_magnitude(Wide a) {
  return wide_negate_if(wide_is_negative(a), a);
}

/* Shifts are unsigned. */
PER_ROW Wide wide_shift_left(Wide a, int bits) {
  ASSERT(bits >= 0 && bits < 128);
  if (bits >= 64)
    return (Wide){0, a.low << (bits - 64)};
  return (Wide){a.low << bits, a.high << bits | a.low >> 1 >> (63 - bits)};
}

PER_ROW Wide wide_shift_right(Wide a, int bits) {
  ASSERT(bits >= 0 && bits < 128);
  if (bits >= 64)
    return (Wide){a.high >> (bits - 64), 0};
  return (Wide){a.low >> bits | a.high << 1 << (63 - bits), a.high >> bits};
}

PER_ROW int wide_bit_length(Wide a) {
  return a.high ? 64 + bit_length(a.high) : bit_length(a.low);
}

/* Shifts it left, by `bits`, until its top bit is set. By masks, as prices cross 2^64 at 18.4. */
PER_ROW Wide wide_aligned(Wide a, int *bits) {
  ASSERT(!wide_is_zero(a));
  uint64_t one_word = 0 - (uint64_t)(a.high == 0);
  a = (Wide){a.low & ~one_word, a.high | (a.low & one_word)};
  int within = 64 - bit_length(a.high | 1);
  *bits = within + (int)(one_word & 64);
  return wide_shift_left(a, within);
}

/* Unsigned integers of any length are arrays of words, with the least significant first. */

/* words = words * factor + addend. */
static inline void words_multiply_add(uint64_t *words, size_t count, uint64_t factor,
                                      uint64_t addend) {
  UNROLLED
  for (size_t i = 0; i < count; i++) {
    Wide sum = wide_add(wide_product(words[i], factor), (Wide){addend, 0});
    words[i] = sum.low;
    addend = sum.high;
  }
  ASSERT(addend == 0);
}

/* Divides in place and returns the remainder. Inlined, a constant divisor costs no division. */
PER_ROW uint64_t words_divide(uint64_t *words, size_t count, uint32_t divisor) {
  uint64_t remainder = 0;
  while (count--) {
    /* The remainder counts in units of 2^64, which are divided apart. */
    uint64_t rest = remainder * (UINT64_MAX % divisor + 1) + words[count] % divisor;
    words[count] = remainder * (UINT64_MAX / divisor) + words[count] / divisor + rest / divisor;
    remainder = rest % divisor;
  }
  return remainder;
}

/* For a number from 0. It rounds down. */
PER_ROW Wide wide_divide_small(Wide number, uint32_t divisor) {
  uint64_t words[] = {number.low, number.high};
  words_divide(words, COUNT_OF(words), divisor);
  return (Wide){words[0], words[1]};
}
