#include "sort.h"

#if ROW_LIMIT > 1 << SORT_ROW_BITS
#error "a row's number must fit in a sort entry"
#endif

#define ENTRY_KEY_BITS 36
#define RADIX_BITS 11
#define FEW_ROWS 24

typedef struct {
  const SortKeys *keys;
  Host *host;
  Array spare; /* of SortEntry */
  bool has_ties;
} Sorter;

/* Turns each bucket's count into the place where the bucket starts. */
static void counts_to_starts(uint32_t *counts, size_t buckets) {
  for (uint32_t bucket = 0, before = 0; bucket < buckets; bucket++) {
    before += counts[bucket];
    counts[bucket] = before - counts[bucket];
  }
}

/* By so many bits, the least significant digit first. */
static Status radix_sort(Sorter *sorter, SortEntry *entries, size_t count, int bits) {
  TRY(array_reserve(&sorter->spare, count, sizeof *entries));
  /* A pass costs as much for a bucket as for an entry, so it has no more of them. */
  const int widest = count >> RADIX_BITS ? RADIX_BITS : bit_length(count | 1);
  SortEntry *from = entries, *to = sorter->spare.items;
  for (int shift = SORT_ROW_BITS, passes = (bits + widest - 1) / widest; passes; passes--) {
    const int width = (SORT_ROW_BITS + bits - shift) / passes;
    const size_t buckets = (size_t)1 << width;
    uint32_t starts[1 << RADIX_BITS];
    memset(starts, 0, buckets * sizeof *starts);
    for (size_t i = 0; i < count; i++) {
      TRY(host_poll(sorter->host, i));
      starts[from[i] >> shift & (buckets - 1)]++;
    }
    counts_to_starts(starts, buckets);
    for (size_t i = 0; i < count; i++) {
      TRY(host_poll(sorter->host, i));
      to[starts[from[i] >> shift & (buckets - 1)]++] = from[i];
    }
    shift += width;
    from = to;
    to = from == entries ? sorter->spare.items : entries;
  }
  if (from != entries)
    memcpy(entries, from, count * sizeof *entries);
  return STATUS_OK;
}

PER_ROW int compare_rows(const SortKeys *keys, size_t depth, size_t a, size_t b) {
  for (const Array *words = keys->words + depth; words < keys->words + SORT_WORDS; words++) {
    if (sparse_word(words, a) != sparse_word(words, b))
      return sparse_word(words, a) < sparse_word(words, b) ? -1 : 1;
  }
  return 0;
}

/* For a few rows, or any number that are all tied. */
static Status insertion_sort(Sorter *sorter, SortEntry *entries, size_t count, size_t depth) {
  for (size_t i = 0; i < count; i++) {
    TRY(host_poll(sorter->host, i));
    size_t at = i, row = entry_row(entries[i]);
    int order = 1;
    for (; at && (order = compare_rows(sorter->keys, depth, row, entry_row(entries[at - 1]))) < 0;
         at--)
      entries[at] = entries[at - 1];
    entries[at] = row | (order ? 0 : ENTRY_TIED);
    sorter->has_ties |= !order;
  }
  return STATUS_OK;
}

/* One word of some rows. Without `entries` they are the rows from 0 on, and none lacks the word. */
typedef struct {
  Array words;
  const SortEntry *entries;
  uint64_t floor; /* an entry holds the bits of word - floor, but for the lowest `dropped` */
  int dropped;
} Range;

PER_ROW uint64_t word_in(Range range, size_t i) {
  return range.entries ? sparse_word(&range.words, entry_row(range.entries[i]))
                       : ((const uint64_t *)range.words.items)[i];
}

PER_ROW SortEntry entry_in(Range range, size_t i) {
  uint64_t word = word_in(range, i), above = word > range.floor ? word - range.floor : 0;
  return above >> range.dropped << SORT_ROW_BITS |
         (range.entries ? entry_row(range.entries[i]) : i);
}

/* Orders the range by the top bits in which its words differ, and says whether those were all. */
PER_ROW Status sort_on_top_bits(Sorter *sorter, Range range, size_t count, SortEntry *sorted,
                                bool *complete) {
  uint64_t first = word_in(range, 0), least = first, next = UINT64_MAX, most = first, differing = 0;
  for (size_t i = 1; i < count; i++) {
    TRY(host_poll(sorter->host, i));
    uint64_t word = word_in(range, i);
    if (word < next && word != least) {
      next = word < least ? least : word;
      least = word < least ? word : least;
    }
    most = word > most ? word : most;
    differing |= word ^ first;
  }
  /* The least word is moved up to just under the next, because it is often far off: as a key, day 0
   * is further from day 1 than that is from any other. */
  const uint64_t step = differing & (0 - differing);
  range.floor = next - step;
  int bits = step ? bit_length((most - range.floor) / step) : 0;
  *complete = bits <= ENTRY_KEY_BITS;
  bits = *complete ? bits : ENTRY_KEY_BITS;
  range.dropped = step ? bit_length(most - range.floor) - bits : 0;
  int width = (count >> 2 * RADIX_BITS) ? RADIX_BITS : bit_length(count >> RADIX_BITS);
  width = width < bits ? width : bits;
  const int shift = SORT_ROW_BITS + bits - width;
  const size_t buckets = (size_t)1 << width;
  uint32_t starts[1 << RADIX_BITS];
  memset(starts, 0, buckets * sizeof *starts);
  for (size_t i = 0; i < count; i++) {
    TRY(host_poll(sorter->host, i));
    starts[entry_in(range, i) >> shift]++;
  }
  counts_to_starts(starts, buckets);
  for (size_t i = 0; i < count; i++) {
    TRY(host_poll(sorter->host, i));
    SortEntry entry = entry_in(range, i);
    sorted[starts[entry >> shift]++] = entry;
  }
  for (size_t bucket = 0, start = 0; bucket < buckets; start = starts[bucket++]) {
    TRY(host_poll_many(sorter->host, start, starts[bucket] - start));
    if (starts[bucket] - start > 1)
      TRY(radix_sort(sorter, sorted + start, starts[bucket] - start, bits - width));
  }
  return STATUS_OK;
}

/* By the words from `depth` on. New entries are not read: they are to be the rows from 0 on. */
/* NOLINTNEXTLINE(misc-no-recursion): a word takes two levels at most */
static Status sort_run(Sorter *sorter, SortEntry *entries, size_t count, size_t depth,
                       bool are_new) {
  const Array *words = sorter->keys->words;
  bool complete = false;
  while (depth < SORT_WORDS && !words[depth].count)
    depth++;
  if (are_new) {
    TRY(sort_on_top_bits(sorter, (Range){*words, .entries = NULL}, count, entries, &complete));
  } else if (count > FEW_ROWS && depth < SORT_WORDS) {
    sorter->spare.count = 0;
    TRY(array_append(&sorter->spare, entries, count, sizeof *entries));
    TRY(sort_on_top_bits(sorter, (Range){words[depth], .entries = sorter->spare.items}, count,
                         entries, &complete));
  } else {
    return insertion_sort(sorter, entries, count, depth);
  }
  for (size_t start = 0, end = 1; end <= count; end++) {
    TRY(host_poll(sorter->host, end));
    if (end < count && (entries[end] ^ entries[start]) >> SORT_ROW_BITS == 0)
      continue;
    if (end - start > 1)
      TRY(sort_run(sorter, entries + start, end - start, depth + complete, false));
    start = end;
  }
  return STATUS_OK;
}

Status sort_ranks(const SortKeys *keys, size_t first, size_t end, Host *host, SortOrder *order) {
  if (end - first < 2)
    return STATUS_OK;
  const size_t missing = order->entries ? 0 : keys->words[0].count;
  const bool are_new = end - first == missing;
  if (missing && !(order->entries = host_resize(NULL, (uint64_t)missing * sizeof(SortEntry))))
    return STATUS_NO_MEMORY;
  for (size_t row = 0; row < missing && !are_new; row++) {
    TRY(host_poll(host, row));
    order->entries[row] = row;
  }
  Sorter sorter = {keys, host, .has_ties = order->has_ties};
  Status status = sort_run(&sorter, order->entries + first, end - first, 0, are_new);
  array_free(&sorter.spare);
  order->has_ties = sorter.has_ties;
  return status;
}

Status sort_rows(const SortKeys *keys, Host *host, SortOrder *order) {
  const uint64_t *leading = keys->words[0].items;
  size_t row = 1, rows = keys->words[0].count;
  while (row < rows && (leading[row - 1] < leading[row] || compare_rows(keys, 0, row - 1, row) < 0))
    TRY(host_poll(host, row++));
  return row < rows ? sort_ranks(keys, 0, rows, host, order) : STATUS_OK;
}
