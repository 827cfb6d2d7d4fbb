/* SQLite's interface, for the layers from options/ up. With SQLITE_CORE it is linked, and otherwise
 * it is the table that the host passes at load. Only calls that 3.25 has may be used. */
#pragma once

#include "parse/cell.h"

#include <sqlite3ext.h>

#ifndef SQLITE_CORE
#ifdef SINGLE_FILE
static const sqlite3_api_routines *sqlite3_api;
#else
extern const sqlite3_api_routines *sqlite3_api;
#endif
#endif

/* Older headers lack these flags, and older hosts ignore them. */
#ifndef SQLITE_INNOCUOUS
#define SQLITE_INNOCUOUS 0x000200000
#endif
#ifndef SQLITE_VTAB_INNOCUOUS
#define SQLITE_VTAB_INNOCUOUS 2
#endif
#ifndef SQLITE_RESULT_SUBTYPE
#define SQLITE_RESULT_SUBTYPE 0x001000000
#endif

/* The most bytes in a text or a BLOB. */
static inline size_t longest_value(sqlite3_context *context) {
  return (size_t)sqlite3_limit(sqlite3_context_db_handle(context), SQLITE_LIMIT_LENGTH, -1);
}

/* A SQL value, read once into a cell and never converted in place.
 * Converting UTF-16 can run out of memory. A BLOB's bytes are not read. */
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
