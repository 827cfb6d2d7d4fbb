/* Unsigned integers of any length, as 64-bit words with the least significant first. */
#ifndef MAX_PROFIT_WORDS_H
#define MAX_PROFIT_WORDS_H

#include "wide.h"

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

#endif
