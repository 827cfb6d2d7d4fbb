/* Errors, in the form "function: what is wrong, with the value; what to do". Making one allocates
 * nothing. The fail functions return false, so that a check can end with `return fail(...)`. */
#ifndef MAX_PROFIT_ERROR_H
#define MAX_PROFIT_ERROR_H

#include "show.h"

typedef struct {
  int code;
  char text[384];
} Error;

/* The format is that of SQLite's printf. */
INTERNAL bool fail(Error *error, const char *format, ...);
INTERNAL bool fail_with_status(Error *error, Status status);

PER_ROW bool succeeded(Status status, Error *error) {
  if (status != STATUS_OK)
    fail_with_status(error, status);
  return status == STATUS_OK;
}

PER_ROW bool read_cell(sqlite3_value *value, Cell *cell, Error *error) {
  return succeeded(cell_read(value, cell) ? STATUS_OK : STATUS_NO_MEMORY, error);
}

/* Fails for a value that is not what it should be: "`subject` is not `wanted`", with a likely cause
 * if the value suggests one, or else `cure`, which may be empty. */
INTERNAL bool fail_unreadable(Error *error, const Cell *cell, const char *subject,
                              const char *wanted, const char *cure);

/* Makes it the function's result. The function's name is its user data. */
INTERNAL void report(sqlite3_context *context, const Error *error);

#endif
