/* Arrays by row that take no memory while they hold only zeros. Zeroed memory is an empty one. */
#pragma once

#include "../base/array.h"
#include "money.h"

PER_ROW Status sparse_set(Array *words, size_t row, uint64_t word) {
  ASSERT(row >= words->count);
  if (!word)
    return STATUS_OK;
  if (RARELY(row > words->count)) {
    TRY(array_reserve(words, row + 1, sizeof word));
    memset((uint64_t *)words->items + words->count, 0, (row - words->count) * sizeof word);
    words->count = row;
  }
  return array_push(words, &word, sizeof word);
}

PER_ROW uint64_t sparse_word(const Array *words, size_t row) {
  return row < words->count ? ((const uint64_t *)words->items)[row] : 0;
}

/* Each row's two words differ from the first amount's by these bits, so a constant takes no memory.
 * A row that is given no amount has the first. */
typedef struct {
  bool given;
  Wide base;
  Array high, low;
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
