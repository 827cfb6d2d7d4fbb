/* Arrays by row that take no memory while they hold only zeros. Zeroed memory is an empty one. */
#pragma once

#include "../base/array.h"
#include "money.h"

/* For an array of words: lengthens it with zeros. */
static inline Status sparse_extend(Array *words, size_t count) {
  TRY(array_reserve(words, count, sizeof(uint64_t)));
  memset((uint64_t *)words->items + words->count, 0, (count - words->count) * sizeof(uint64_t));
  words->count = count;
  return STATUS_OK;
}

PER_ROW Status sparse_set(Array *words, size_t row, uint64_t word) {
  if (row >= words->count && !word)
    return STATUS_OK;
  if (row == words->count)
    return array_push(words, &word, sizeof word);
  if (row > words->count)
    TRY(sparse_extend(words, row + 1));
  ((uint64_t *)words->items)[row] = word;
  return STATUS_OK;
}

PER_ROW uint64_t sparse_word(const Array *words, size_t row) {
  return row < words->count ? ((const uint64_t *)words->items)[row] : 0;
}

/* Each row's two words differ from the first amount's by these bits, so a constant takes no memory.
 * A row that is given no amount has the first. */
typedef struct {
  bool given;
  Wide base;
  Array high;
  Array low;
} Amounts;

static inline Status amounts_set(Amounts *amounts, size_t row, Money amount) {
  Wide packed = money_pack(amount);
  if (!amounts->given)
    amounts->base = packed;
  amounts->given = true;
  TRY(sparse_set(&amounts->high, row, packed.high ^ amounts->base.high));
  return sparse_set(&amounts->low, row, packed.low ^ amounts->base.low);
}

/* 0 if none was given. */
PER_ROW Money amounts_at(const Amounts *amounts, size_t row) {
  return money_unpack((Wide){sparse_word(&amounts->low, row) ^ amounts->base.low,
                             sparse_word(&amounts->high, row) ^ amounts->base.high});
}

static inline void amounts_free(Amounts *amounts) {
  array_free(&amounts->high);
  array_free(&amounts->low);
}
