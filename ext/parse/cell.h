/* A value of one of SQL's types: cell.c reads it as a number, and show.c writes it as text. */
#pragma once

#include "../base/host.h"
#include "../number/key.h"
#include "../number/money.h"
#include "scan.h"

/* These are SQLite's own codes. */
typedef enum { CELL_INTEGER = 1, CELL_REAL, CELL_TEXT, CELL_BLOB, CELL_NULL } CellType;

typedef struct {
  CellType type;
  union {
    int64_t integer;
    double real;
    Scan text;
  } as;
} Cell;

#define NULL_CELL ((Cell){CELL_NULL, {0}})

/* In place, since to build a cell and then copy it stalls the processor. */
PER_ROW void set_integer(Cell *cell, int64_t integer) {
  cell->type = CELL_INTEGER;
  cell->as.integer = integer;
}

PER_ROW void set_real(Cell *cell, double real) {
  cell->type = CELL_REAL;
  cell->as.real = real;
}

PER_ROW size_t cell_length(const Cell *cell) {
  return cell->type == CELL_TEXT ? (size_t)(cell->as.text.end - cell->as.text.at) : 0;
}

PER_ROW bool cell_is_short_text(const Cell *cell) {
  return cell->type == CELL_TEXT && cell_length(cell) <= TEXT_LIMIT;
}

/* numeral.c: takes an unsigned numeral whose decimal mark is `mark`. */
INTERNAL bool take_numeral(Scan *scan, char mark, Decimal *decimal);

/* Takes all that is left, as SQL would write a number: a sign, a decimal point, and no groups. */
INTERNAL bool take_plain_number(Scan *scan, Decimal *decimal);

/* Where reading it as a plain number stops, or NULL if it is not read at all. */
INTERNAL const char *cell_number_stop(const Cell *cell);

/* Reads a number of magnitude under 1e19, or text that is a plain one. */
INTERNAL bool cell_to_money(const Cell *cell, Money *amount, bool *fractional);

/* Reads a finite number, or text that is a plain one. */
INTERNAL bool cell_to_key(const Cell *cell, Key *key);

#define SHOWN_BYTES 40

/* A value as a message shows it: short, and valid UTF-8. */
typedef struct {
  char text[SHOWN_BYTES + 16];
} Shown;

/* Room for one, within a call that writes a message. */
#define SHOWN (&(Shown){""})

/* These return the text. If it must be cut, the part shown holds `stop`, which may be NULL. */
#define show_cell(cell, shown) show_cell_at(cell, NULL, shown)
INTERNAL const char *show_cell_at(const Cell *cell, const char *stop, Shown *shown);
INTERNAL const char *show_money(Money amount, Shown *shown);

/* Once the error names a value: adds that it is too long to be read, or else `fault`. */
INTERNAL Status refuse_for_length_or(Error *error, const Cell *cell, const char *fault);

/* For a value that is not what it should be, once the error names it: adds "is not `wanted`", with
 * a likely cause if the value suggests one, or else `cure`, which may be empty. */
INTERNAL Status refuse_unreadable(Error *error, const Cell *cell, const char *wanted,
                                  const char *cure);
