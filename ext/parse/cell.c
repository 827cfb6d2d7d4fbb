#include "cell.h"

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
