#include "sort.h"

#include "../number/wide.h"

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

/* Some rows, in one word. Without `entries` they are the rows 0 to count - 1. */
typedef struct {
  SortWord key_word;
  const SortEntry *entries;
  size_t count;
} Range;

/* A range's words differ only in the bits [lowest, highest) of max(word, floor) - floor. */
typedef struct {
  uint64_t floor;
  int lowest;
  int highest;
} Spread;

/* Turns each bucket's count into the place where the bucket starts. */
static void counts_to_starts(uint32_t *counts, size_t buckets) {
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

/* By a range of bits, the least significant digit first. `spare` has room for as many words. */
static Status radix_sort(Host *host, uint64_t *words, uint64_t *spare, size_t count, int lowest_bit,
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

PER_ROW uint64_t word_of(SortWord key_word, size_t row) {
  return key_word.words[row * key_word.stride];
}

PER_ROW size_t row_in(Range range, size_t i) {
  return range.entries ? entry_row(range.entries[i]) : i;
}

PER_ROW int compare_rows(const SortKeys *keys, size_t depth, size_t a, size_t b) {
  for (; depth < keys->word_count; depth++) {
    uint64_t a_word = word_of(keys->key_words[depth], a),
             b_word = word_of(keys->key_words[depth], b);
    if (a_word != b_word)
      return a_word < b_word ? -1 : 1;
  }
  return 0;
}

static void insertion_sort(const SortKeys *keys, SortEntry *entries, size_t count, size_t depth) {
  for (size_t i = 1; i < count; i++) {
    SortEntry entry = entries[i];
    size_t at = i;
    for (; at && compare_rows(keys, depth, entry_row(entry), entry_row(entries[at - 1])) < 0; at--)
      entries[at] = entries[at - 1];
    entries[at] = entry;
  }
}

static Status flag_ties(Sorter *sorter, SortEntry *entries, size_t count, size_t depth) {
  for (size_t i = 1; i < count; i++) {
    TRY(host_poll(sorter->host, i));
    if (!compare_rows(sorter->keys, depth, entry_row(entries[i - 1]), entry_row(entries[i]))) {
      entries[i] |= ENTRY_TIED;
      sorter->has_ties = true;
    }
  }
  return STATUS_OK;
}

/* The least word is moved up to just under the next, because it is often far off: as a key, day 0
 * is further from day 1 than that is from any other. */
PER_ROW Status measure_spread(Host *host, Range range, Spread *spread) {
  uint64_t first = word_of(range.key_word, row_in(range, 0));
  uint64_t least = first, next = UINT64_MAX, most = first, differing = 0;
  for (size_t i = 1; i < range.count; i++) {
    TRY(host_poll(host, i));
    uint64_t word = word_of(range.key_word, row_in(range, i));
    if (word < next && word != least) {
      next = word < least ? least : word;
      least = word < least ? word : least;
    }
    most = word > most ? word : most;
    differing |= word ^ first;
  }
  uint64_t step = differing & (0 - differing);
  *spread = (Spread){least, 0, 0};
  if (step)
    *spread = (Spread){next - step, bit_length(step) - 1, bit_length(most - next + step)};
  return STATUS_OK;
}

PER_ROW SortEntry entry_at(Range range, size_t i, uint64_t floor, int dropped_bits) {
  size_t row = row_in(range, i);
  uint64_t word = word_of(range.key_word, row);
  return (word > floor ? word - floor : 0) >> dropped_bits << SORT_ROW_BITS | row;
}

static Status sort_buckets(Sorter *sorter, SortEntry *entries, const uint32_t *ends, size_t buckets,
                           int bits) {
  size_t start = 0;
  for (size_t bucket = 0; bucket < buckets; start = ends[bucket++]) {
    size_t count = ends[bucket] - start;
    if (count < 2)
      continue;
    TRY(array_reserve(&sorter->spare, count, sizeof(SortEntry)));
    TRY(host_poll_many(sorter->host, start, count));
    TRY(radix_sort(sorter->host, entries + start, sorter->spare.items, count, SORT_ROW_BITS, bits));
  }
  return STATUS_OK;
}

/* Writes the range's entries in the order of this word's top bits, and says whether those were
 * all the bits that differ. */
PER_ROW Status sort_on_top_bits(Sorter *sorter, Range range, SortEntry *sorted, bool *complete) {
  Spread spread;
  TRY(measure_spread(sorter->host, range, &spread));
  int bits = spread.highest - spread.lowest;
  *complete = bits <= ENTRY_KEY_BITS;
  bits = *complete ? bits : ENTRY_KEY_BITS;
  int dropped = spread.highest - bits;
  int bucket_bits = bit_length(range.count >> RADIX_BITS);
  bucket_bits = bucket_bits < RADIX_BITS ? bucket_bits : RADIX_BITS;
  bucket_bits = bucket_bits < bits ? bucket_bits : bits;
  int shift = SORT_ROW_BITS + bits - bucket_bits;
  uint32_t starts[1 << RADIX_BITS];
  size_t buckets = (size_t)1 << bucket_bits;
  memset(starts, 0, buckets * sizeof *starts);
  for (size_t i = 0; i < range.count; i++) {
    TRY(host_poll(sorter->host, i));
    starts[entry_at(range, i, spread.floor, dropped) >> shift]++;
  }
  counts_to_starts(starts, buckets);
  for (size_t i = 0; i < range.count; i++) {
    TRY(host_poll(sorter->host, i));
    SortEntry entry = entry_at(range, i, spread.floor, dropped);
    sorted[starts[entry >> shift]++] = entry;
  }
  return sort_buckets(sorter, sorted, starts, buckets, bits - bucket_bits);
}

static Status sort_again(Sorter *sorter, SortEntry *entries, size_t count, size_t depth,
                         bool *complete) {
  ASSERT(count <= sorter->spare.capacity); /* a run lies within one bucket */
  memcpy(sorter->spare.items, entries, count * sizeof *entries);
  Range range = {sorter->keys->key_words[depth], sorter->spare.items, count};
  return sort_on_top_bits(sorter, range, entries, complete);
}

/* Sorts each run of entries with equal bits, from `depth` on. A word takes two levels at most.
 */
/* NOLINTNEXTLINE(misc-no-recursion) */
static Status sort_runs(Sorter *sorter, SortEntry *entries, size_t count, size_t depth) {
  for (size_t start = 0, end = 1; end <= count; end++) {
    TRY(host_poll(sorter->host, end));
    if (end < count && (entries[end] ^ entries[start]) >> SORT_ROW_BITS == 0)
      continue;
    SortEntry *run = entries + start;
    size_t length = end - start;
    start = end;
    if (length == 1)
      continue;
    bool complete = false;
    if (length > FEW_ROWS && depth < sorter->keys->word_count) {
      TRY(sort_again(sorter, run, length, depth, &complete));
      TRY(sort_runs(sorter, run, length, depth + complete));
    } else {
      if (length <= FEW_ROWS)
        insertion_sort(sorter->keys, run, length, depth);
      TRY(flag_ties(sorter, run, length, depth));
    }
  }
  return STATUS_OK;
}

Status sort_rows(const SortKeys *keys, Host *host, SortOrder *order) {
  size_t rising = 1;
  SortWord leading = keys->key_words[0];
  for (; rising < keys->rows && (word_of(leading, rising - 1) < word_of(leading, rising) ||
                                 compare_rows(keys, 0, rising - 1, rising) < 0);
       rising++) {
    TRY(host_poll(host, rising));
  }
  if (rising >= keys->rows)
    return STATUS_OK;
  order->entries = host_resize(NULL, (uint64_t)keys->rows * sizeof(SortEntry));
  if (!order->entries)
    return STATUS_NO_MEMORY;
  Sorter sorter = {.keys = keys, .host = host};
  bool complete = false;
  Status status = sort_on_top_bits(&sorter, (Range){keys->key_words[0], NULL, keys->rows},
                                   order->entries, &complete);
  if (status == STATUS_OK)
    status = sort_runs(&sorter, order->entries, keys->rows, complete);
  array_free(&sorter.spare);
  order->has_ties = sorter.has_ties;
  return status;
}

Status sort_records(Array *records, size_t size, size_t key_words, Host *host) {
  SortKeys keys = {.word_count = key_words, .rows = records->count};
  SortOrder order = {NULL, false};
  Array sorted = {0};
  if (records->count < 2)
    return STATUS_OK;
  ASSERT(records->items && key_words >= 1 && key_words <= SORT_WORDS);
  for (size_t i = 0; i < key_words; i++)
    keys.key_words[i] = (SortWord){(const uint64_t *)records->items + i, size / sizeof(uint64_t)};
  Status status = sort_rows(&keys, host, &order);
  for (size_t i = 0; order.entries && i < keys.rows && status == STATUS_OK; i++) {
    status = host_poll(host, i);
    if (status == STATUS_OK)
      status =
          array_push(&sorted, (char *)records->items + entry_row(order.entries[i]) * size, size);
  }
  if (order.entries) {
    array_free(records);
    *records = sorted;
  }
  host_free(order.entries);
  return status;
}
