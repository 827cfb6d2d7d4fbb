/* Values as error messages show them: short, and valid UTF-8. */
#ifndef MAX_PROFIT_SHOW_H
#define MAX_PROFIT_SHOW_H

#include "../number/money.h"
#include "value.h"

#define SHOWN_BYTES 40

typedef struct {
  char text[SHOWN_BYTES + 16];
} Shown;

/* These return the text. */
INTERNAL const char *show_cell(const Cell *cell, Shown *shown);

/* If text must be cut, the part shown holds `stop`, which may be NULL. */
INTERNAL const char *show_cell_at(const Cell *cell, const char *stop, Shown *shown);
INTERNAL const char *show_money(Money amount, Shown *shown);

INTERNAL bool text_is_utf8(Scan text);

#endif
