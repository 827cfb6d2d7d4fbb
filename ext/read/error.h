/* Errors, in the form "function: what is wrong, with the value; what to do". Writing one allocates
 * nothing. The refuse functions return STATUS_REFUSED, so a check can end `return REFUSE(...)`. */
#ifndef MAX_PROFIT_ERROR_H
#define MAX_PROFIT_ERROR_H

#include "../api.h"

#define SHOWN_BYTES 40

/* A value as a message shows it: short, and valid UTF-8. */
typedef struct {
  char text[SHOWN_BYTES + 16];
} Shown;

/* These return the text. */
INTERNAL const char *show_cell(const Cell *cell, Shown *shown);

/* If text must be cut, the part shown holds `stop`, which may be NULL. */
INTERNAL const char *show_cell_at(const Cell *cell, const char *stop, Shown *shown);
INTERNAL const char *show_money(Money amount, Shown *shown);

INTERNAL bool text_is_utf8(Scan text);

/* Values are cut short, so every message has a bound. An assert checks that this is above it. */
typedef struct {
  char text[640];
} Error;

/* The formats are those of SQLite's printf. */
INTERNAL void error_write(Error *error, const char *format, ...);
INTERNAL void error_append(Error *error, const char *format, ...);
#define REFUSE(...) (error_write(__VA_ARGS__), STATUS_REFUSED)

/* Once the error names a value: adds that it is too long to be read, or else `fault`. */
INTERNAL Status refuse_for_length_or(Error *error, const Cell *cell, const char *fault);

/* For a value that is not what it should be, once the error names it: adds "is not `wanted`", with
 * a likely cause if the value suggests one, or else `cure`, which may be empty. */
INTERNAL Status refuse_unreadable(Error *error, const Cell *cell, const char *wanted,
                                  const char *cure);

/* SQLite's code for a failure. */
INTERNAL int code_of(Status status);

/* Makes a failure the function's result. The function's name is its user data. */
INTERNAL void report(sqlite3_context *context, Status status, Error *error);

#endif
