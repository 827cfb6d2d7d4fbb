#include "sort.h"

#include "../number/wide.h"

#include <string.h>

#if ROW_LIMIT > 1 << SORT_ROW_BITS
#error "a row's number must fit in a sort entry"
#endif

#define DIGIT_BITS 11
#define MOST_PASSES 3
#define FEW_ROWS 24

/* Functions here return false on an interrupt. */
typedef struct {
  const SortKeys *keys;
  Host *host;
  SortEntry *spare;
  bool has_ties;
} Sorter;

/* The bits of one column in which a range of rows differs: [lowest, highest) of key - least. */
typedef struct {
  uint64_t least;
  int lowest;
  int highest;
} Spread;

PER_ROW int compare_rows(const SortKeys *keys, size_t column, size_t a, size_t b) {
  for (; column < keys->column_count; column++) {
    const uint64_t *words = keys->columns[column];
    if (words[a] != words[b])
      return words[a] < words[b] ? -1 : 1;
  }
  return 0;
}

static void insertion_sort(const SortKeys *keys, SortEntry *entries, size_t count, size_t column) {
  for (size_t i = 1; i < count; i++) {
    SortEntry entry = entries[i];
    size_t at = i;
    for (; at && compare_rows(keys, column, entry_row(entry), entry_row(entries[at - 1])) < 0; at--)
      entries[at] = entries[at - 1];
    entries[at] = entry;
  }
}

static bool mark_ties(Sorter *sorter, SortEntry *entries, size_t count, size_t column) {
  for (size_t i = 1; i < count; i++) {
    if (should_stop(sorter->host, i))
      return false;
    if (!compare_rows(sorter->keys, column, entry_row(entries[i - 1]), entry_row(entries[i]))) {
      entries[i] |= TOP_BIT;
      sorter->has_ties = true;
    }
  }
  return true;
}

static bool measure_spread(Host *host, const uint64_t *words, const SortEntry *entries,
                           size_t count, Spread *spread) {
  uint64_t first = words[entry_row(entries[0])];
  uint64_t least = first, most = first, differing = 0;
  for (size_t i = 1; i < count; i++) {
    if (should_stop(host, i))
      return false;
    uint64_t word = words[entry_row(entries[i])];
    least = word < least ? word : least;
    most = word > most ? word : most;
    differing |= word ^ first;
  }
  *spread = (Spread){least, bit_length(differing & (0 - differing)) - 1, bit_length(most - least)};
  return true;
}

/* A stable counting sort on `width` bits at `shift`. */
static bool radix_pass(Host *host, const SortEntry *from, SortEntry *to, size_t count, int shift,
                       int width) {
  uint32_t starts[1 << DIGIT_BITS];
  size_t buckets = (size_t)1 << width;
  memset(starts, 0, buckets * sizeof *starts);
  for (size_t i = 0; i < count; i++) {
    if (should_stop(host, i))
      return false;
    starts[from[i] >> shift & (buckets - 1)]++;
  }
  uint32_t before = 0;
  for (size_t bucket = 0; bucket < buckets; bucket++) {
    before += starts[bucket];
    starts[bucket] = before - starts[bucket];
  }
  for (size_t i = 0; i < count; i++) {
    if (should_stop(host, i))
      return false;
    to[starts[from[i] >> shift & (buckets - 1)]++] = from[i];
  }
  return true;
}

/* Sorts on the top bits of the spread, and says whether those were all of them. */
static bool radix_sort(const Sorter *sorter, const uint64_t *words, SortEntry *entries,
                       size_t count, Spread spread, bool *complete) {
  int widest = bit_length(count) < DIGIT_BITS ? bit_length(count) : DIGIT_BITS;
  int bits = spread.highest - spread.lowest;
  *complete = bits <= widest * MOST_PASSES;
  if (!*complete)
    bits = widest * MOST_PASSES;
  int passes = (bits + widest - 1) / widest;
  int width = (bits + passes - 1) / passes;
  /* The passes go to and fro between the two, and must end in `entries`. */
  SortEntry *sides[] = {entries, sorter->spare};
  SortEntry *packed = sides[passes % 2];
  for (size_t i = 0; i < count; i++) {
    if (should_stop(sorter->host, i))
      return false;
    size_t row = entry_row(entries[i]);
    packed[i] = (words[row] - spread.least) >> (spread.highest - bits) << SORT_ROW_BITS | row;
  }
  for (int shift = SORT_ROW_BITS; passes; passes--, shift += width) {
    if (!radix_pass(sorter->host, sides[passes % 2], sides[(passes - 1) % 2], count, shift, width))
      return false;
  }
  return true;
}

/* Each level settles 15 bits of a column or more, so the depth is 20 at most. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static bool sort_range(Sorter *sorter, SortEntry *entries, size_t count, size_t column) {
  if (count <= FEW_ROWS) {
    insertion_sort(sorter->keys, entries, count, column);
    return mark_ties(sorter, entries, count, column);
  }
  if (column == sorter->keys->column_count)
    return mark_ties(sorter, entries, count, column);
  const uint64_t *words = sorter->keys->columns[column];
  Spread spread;
  if (!measure_spread(sorter->host, words, entries, count, &spread))
    return false;
  if (spread.highest == 0)
    return sort_range(sorter, entries, count, column + 1);
  bool complete = false;
  if (!radix_sort(sorter, words, entries, count, spread, &complete))
    return false;
  size_t start = 0;
  for (size_t i = 1; i <= count; i++) {
    if (should_stop(sorter->host, i))
      return false;
    if (i < count && (entries[i] ^ entries[start]) >> SORT_ROW_BITS == 0)
      continue;
    if (i - start > 1 && !sort_range(sorter, entries + start, i - start, column + complete))
      return false;
    start = i;
  }
  return true;
}

static bool sort_all(Sorter *sorter, SortEntry *entries) {
  for (size_t row = 0; row < sorter->keys->rows; row++) {
    if (should_stop(sorter->host, row))
      return false;
    entries[row] = row;
  }
  return sort_range(sorter, entries, sorter->keys->rows, 0);
}

Status sort_rows(const SortKeys *keys, Host *host, SortOrder *order) {
  size_t rising = 1;
  for (; rising < keys->rows && compare_rows(keys, 0, rising - 1, rising) < 0; rising++) {
    if (should_stop(host, rising))
      return STATUS_INTERRUPTED;
  }
  if (rising >= keys->rows)
    return STATUS_OK;
  uint64_t bytes = (uint64_t)keys->rows * sizeof(SortEntry);
  order->entries = host_resize(NULL, bytes);
  if (!order->entries)
    return STATUS_NO_MEMORY;
  Sorter sorter = {keys, host, host_resize(NULL, bytes), false};
  if (!sorter.spare)
    return STATUS_NO_MEMORY;
  bool finished = sort_all(&sorter, order->entries);
  host_free(sorter.spare);
  order->has_ties = sorter.has_ties;
  return finished ? STATUS_OK : STATUS_INTERRUPTED;
}
