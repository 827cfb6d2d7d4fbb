/* Values as error messages show them: short, and valid UTF-8. */
#ifndef MAX_PROFIT_SHOW_H
#define MAX_PROFIT_SHOW_H

#include "../base/error.h"
#include "cell.h"

#define SHOWN_BYTES 40

typedef struct {
  char text[SHOWN_BYTES + 16];
} Shown;

/* These return the text. */
INTERNAL const char *show_cell(const Cell *cell, Shown *shown);

/* If text must be cut, the part shown holds `stop`, which may be NULL. */
INTERNAL const char *show_cell_at(const Cell *cell, const char *stop, Shown *shown);
INTERNAL const char *show_money(Money amount, Shown *shown);

/* Once the error names a value: adds that it is too long to be read, or else `fault`. */
INTERNAL Status refuse_for_length_or(Error *error, const Cell *cell, const char *fault);

/* For a value that is not what it should be, once the error names it: adds "is not `wanted`", with
 * a likely cause if the value suggests one, or else `cure`, which may be empty. */
INTERNAL Status refuse_unreadable(Error *error, const Cell *cell, const char *wanted,
                                  const char *cure);

#endif
