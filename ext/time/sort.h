/* Orders rows by keys of several words, in O(n) time and 8 to 16 bytes a row.
 *
 * Each row gets one entry, which holds its number and up to 36 of the bits in which the keys
 * differ. The entries are dealt into buckets that fit the cache, and each bucket is radix sorted.
 * Rows that are still tied are sorted again, on the bits that come next. */
#ifndef MAX_PROFIT_SORT_H
#define MAX_PROFIT_SORT_H

#include "../base/array.h"
#include "../base/host.h"

#define SORT_WORDS 4
#define SORT_ROW_BITS 26

/* One word of every row's key; that of row r is words[r * stride]. */
typedef struct {
  const uint64_t *words;
  size_t stride;
} SortWord;

/* The most significant word comes first. */
typedef struct {
  SortWord key_words[SORT_WORDS];
  size_t word_count;
  size_t rows;
} SortKeys;

typedef uint64_t SortEntry;

#define ENTRY_TIED (UINT64_C(1) << 63)

typedef struct {
  SortEntry *entries; /* for host_free; NULL if the keys were already strictly rising */
  bool has_ties;
} SortOrder;

PER_ROW size_t entry_row(SortEntry entry) {
  return (size_t)(entry & ((1U << SORT_ROW_BITS) - 1));
}

/* Whether the entry's key equals that of the entry before it. */
PER_ROW bool entry_is_tied(SortEntry entry) {
  return entry & ENTRY_TIED;
}

INTERNAL Status sort_rows(const SortKeys *keys, Host *host, SortOrder *order);

/* Moves the records themselves. Each is of words, and starts with its key. */
INTERNAL Status sort_records(Array *records, size_t size, size_t key_words, Host *host);

#endif
