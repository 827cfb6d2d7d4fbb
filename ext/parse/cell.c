#include "cell.h"

#include "../base/error.h"
#include "numeral.h"

#include <stdio.h>

static bool cell_to_decimal(Cell cell, Decimal *decimal) {
  return cell_is_short_text(&cell) && take_plain_number(&cell.as.text, decimal);
}

bool cell_to_key(const Cell *cell, Key *key) {
  Decimal decimal;
  if (cell->type == CELL_INTEGER)
    *key = key_from_integer(cell->as.integer);
  else if (cell->type == CELL_REAL && real_is_finite(cell->as.real))
    *key = key_from_real(cell->as.real);
  else
    return cell_to_decimal(*cell, &decimal) && key_from_decimal(&decimal, key);
  return true;
}

bool cell_to_money(const Cell *cell, Money *amount, bool *fractional) {
  Decimal decimal;
  *fractional = cell->type == CELL_REAL;
  if (cell->type == CELL_REAL)
    return money_from_real(cell->as.real, amount);
  if (cell->type == CELL_INTEGER) {
    *amount = money_from_integer(cell->as.integer);
    return true;
  }
  if (!cell_to_decimal(*cell, &decimal))
    return false;
  *fractional = decimal.fractional;
  return money_from_decimal(&decimal, amount);
}

const char *cell_number_stop(const Cell *cell) {
  if (!cell_is_short_text(cell))
    return NULL;
  Scan text = cell->as.text;
  Decimal decimal;
  return take_plain_number(&text, &decimal) ? NULL : text.at;
}

/* The C library rounds correctly, which SQLite's printf does not on every version. Its decimal
 * mark follows the locale, so whatever it wrote there becomes a point. */
static Scan write_real(double real, int digits, char text[REAL_TEXT_SIZE]) {
  char local[REAL_TEXT_SIZE];
  (void)snprintf(local, sizeof local, "%.*g", digits, real);
  const size_t whole = strspn(local, "-0123456789");
  const char *rest = local + whole + strcspn(local + whole, "0123456789e");
  format_text(text, REAL_TEXT_SIZE, "%.*s%s%s", (int)whole, local, *rest == 'e' ? "" : ".",
              *rest ? rest : "0");
  return (Scan){text, text + strlen(text)};
}

void real_to_text(double real, char text[REAL_TEXT_SIZE]) {
  ASSERT(real_is_finite(real));
  Cell shorter = {CELL_TEXT, {.text = write_real(real, 15, text)}};
  Key key;
  if (!cell_to_key(&shorter, &key) || !key_clearly_rounds_to(key, real))
    write_real(real, 17, text);
}
