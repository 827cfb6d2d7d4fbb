/* A SQL value, read once into a cell and never converted in place. */
#ifndef MAX_PROFIT_VALUE_H
#define MAX_PROFIT_VALUE_H

#include "../api.h"
#include "../parse/cell.h"

/* Converting UTF-16 can run out of memory. A BLOB's bytes are not read. */
PER_ROW Status read_cell(sqlite3_value *value, Cell *cell) {
  cell->type = (CellType)sqlite3_value_type(value);
  if (cell->type == CELL_REAL) {
    cell->as.real = sqlite3_value_double(value);
  } else if (cell->type == CELL_INTEGER) {
    cell->as.integer = sqlite3_value_int64(value);
  } else if (cell->type == CELL_TEXT) {
    const char *text = (const char *)sqlite3_value_text(value);
    if (!text)
      return STATUS_NO_MEMORY;
    cell->as.text = (Scan){text, text + sqlite3_value_bytes(value)};
  }
  return STATUS_OK;
}

#endif
