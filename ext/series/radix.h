/* Sorts words by a range of their bits, the least significant digit first. */
#ifndef MAX_PROFIT_RADIX_H
#define MAX_PROFIT_RADIX_H

#include "../base/host.h"

#define RADIX_BITS 11

/* Turns each bucket's count into the place where the bucket starts. */
INTERNAL void counts_to_starts(uint32_t *counts, size_t buckets);

/* `spare` has room for as many words. */
INTERNAL Status radix_sort(Host *host, uint64_t *words, uint64_t *spare, size_t count,
                           int lowest_bit, int bits);

#endif
