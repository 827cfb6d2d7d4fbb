/* One SQL value, read once and never converted in place. */
#ifndef MAX_PROFIT_CELL_H
#define MAX_PROFIT_CELL_H

#include "../api.h"
#include "../number/key.h"
#include "../parse/scan.h"

typedef struct {
  int type;
  union {
    int64_t integer;
    double real;
    Scan text;
  } as;
} Cell;

/* Converting UTF-16 can run out of memory. A BLOB's bytes are not read. */
PER_ROW Status read_cell(sqlite3_value *value, Cell *cell) {
  cell->type = sqlite3_value_type(value);
  if (cell->type == SQLITE_FLOAT) {
    cell->as.real = sqlite3_value_double(value);
  } else if (cell->type == SQLITE_INTEGER) {
    cell->as.integer = sqlite3_value_int64(value);
  } else if (cell->type == SQLITE_TEXT) {
    const char *text = (const char *)sqlite3_value_text(value);
    if (!text)
      return STATUS_NO_MEMORY;
    cell->as.text = (Scan){text, text + sqlite3_value_bytes(value)};
  }
  return STATUS_OK;
}

PER_ROW size_t cell_length(const Cell *cell) {
  return cell->type == SQLITE_TEXT ? (size_t)(cell->as.text.end - cell->as.text.at) : 0;
}

PER_ROW bool cell_is_short_text(const Cell *cell) {
  return cell->type == SQLITE_TEXT && cell_length(cell) <= TEXT_LIMIT;
}

/* Reads text that is a plain number. */
INTERNAL bool cell_to_decimal(const Cell *cell, Decimal *decimal);

/* Where reading it as a plain number stops, or NULL if it is not read at all. */
INTERNAL const char *cell_number_stop(const Cell *cell);

/* Reads a finite number, or text that is a plain one. */
INTERNAL bool cell_to_key(const Cell *cell, Key *key);

#endif
