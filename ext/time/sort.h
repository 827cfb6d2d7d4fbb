/* A stable sort of rows by keys of several words, in O(n) time and 8 to 16 bytes a row.
 *
 * Each row gets one entry, which holds its number and up to 36 of the bits in which the keys
 * differ. The entries are dealt into buckets that fit the cache, and each bucket is radix sorted.
 * Rows that are still tied are sorted again, on the bits that come next. */
#pragma once

#include "../base/host.h"
#include "../number/sparse.h"

#define SORT_WORDS 5
#define SORT_ROW_BITS 26

/* Sparse arrays by row, the most significant first. */
typedef struct {
  Array words[SORT_WORDS];
} SortKeys;

typedef uint64_t SortEntry;

/* Set where an entry's key equals that of the entry before it. */
#define ENTRY_TIED TOP_BIT

typedef struct {
  SortEntry *entries; /* for host_free; NULL while the rows are in the order of their numbers */
  bool has_ties;
} SortOrder;

PER_ROW size_t entry_row(SortEntry entry) {
  return (size_t)(entry & ((1U << SORT_ROW_BITS) - 1));
}

/* Starts an order of the rows of the first word. It has no entries if they rise strictly. */
INTERNAL Status sort_rows(const SortKeys *keys, Host *host, SortOrder *order);

/* Sorts the ranks from `first` up to `end`, and gives the order entries if it needs them. */
INTERNAL Status sort_ranks(const SortKeys *keys, size_t first, size_t end, Host *host,
                           SortOrder *order);
