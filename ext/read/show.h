/* Values as text: short and valid UTF-8 for error messages, and REALs that read back the same. */
#ifndef MAX_PROFIT_SHOW_H
#define MAX_PROFIT_SHOW_H

#include "../number/money.h"
#include "cell.h"

#define SHOWN_BYTES 40

typedef struct {
  char text[SHOWN_BYTES + 16];
} Shown;

INTERNAL void show_cell(const Cell *cell, Shown *shown);
INTERNAL void show_money(Money amount, Shown *shown);

/* Writes a finite REAL as a JSON number with a point or an exponent. */
INTERNAL void show_real(double real, Shown *shown);

INTERNAL bool text_is_utf8(Scan text);

#endif
