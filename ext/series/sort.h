/* Orders rows by keys of several words, in O(n) time and 16 bytes a row.
 *
 * It is a radix sort of one word for each row, which holds the row's number and as many of the
 * key's varying bits as fit. Rows that those bits leave tied are sorted again on the bits after. */
#ifndef MAX_PROFIT_SORT_H
#define MAX_PROFIT_SORT_H

#include "../base/host.h"

#define SORT_COLUMNS 4
#define SORT_ROW_BITS 26

/* One array for each word of the key, the most significant first. */
typedef struct {
  const uint64_t *columns[SORT_COLUMNS];
  size_t column_count;
  size_t rows;
} SortKeys;

typedef uint64_t SortEntry;

typedef struct {
  SortEntry *entries; /* for host_free; NULL if the keys were already strictly rising */
  bool has_ties;
} SortOrder;

PER_ROW size_t entry_row(SortEntry entry) {
  return (size_t)(entry & ((1U << SORT_ROW_BITS) - 1));
}

/* Whether the entry's key equals that of the entry before it. */
PER_ROW bool entry_is_tied(SortEntry entry) {
  return entry >> 63;
}

INTERNAL Status sort_rows(const SortKeys *keys, Host *host, SortOrder *order);

#endif
