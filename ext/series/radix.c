#include "radix.h"

#include "../number/wide.h"

#include <string.h>

void counts_to_starts(uint32_t *counts, size_t buckets) {
  uint32_t before = 0;
  for (size_t bucket = 0; bucket < buckets; bucket++) {
    before += counts[bucket];
    counts[bucket] = before - counts[bucket];
  }
}

/* A stable counting sort on `width` bits at `shift`. */
static Status radix_pass(Host *host, const uint64_t *from, uint64_t *to, size_t count, int shift,
                         int width) {
  uint32_t starts[1 << RADIX_BITS];
  size_t buckets = (size_t)1 << width;
  memset(starts, 0, buckets * sizeof *starts);
  for (size_t i = 0; i < count; i++) {
    TRY(host_poll(host, i));
    starts[from[i] >> shift & (buckets - 1)]++;
  }
  counts_to_starts(starts, buckets);
  for (size_t i = 0; i < count; i++) {
    TRY(host_poll(host, i));
    to[starts[from[i] >> shift & (buckets - 1)]++] = from[i];
  }
  return STATUS_OK;
}

Status radix_sort(Host *host, uint64_t *words, uint64_t *spare, size_t count, int lowest_bit,
                  int bits) {
  /* A pass costs as much for a bucket as for a word, so it has no more of them. */
  int widest = count >> RADIX_BITS ? RADIX_BITS : bit_length(count | 1);
  uint64_t *from = words, *to = spare;
  for (int passes = (bits + widest - 1) / widest; passes; passes--) {
    int width = bits / passes;
    TRY(radix_pass(host, from, to, count, lowest_bit, width));
    lowest_bit += width;
    bits -= width;
    uint64_t *sorted = to;
    to = from;
    from = sorted;
  }
  if (from != words)
    memcpy(words, from, count * sizeof *words);
  return STATUS_OK;
}
