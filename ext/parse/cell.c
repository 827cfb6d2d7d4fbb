#include "cell.h"

#include "numeral.h"

bool cell_to_key(const Cell *cell, Key *key) {
  Decimal decimal;
  if (cell->type == CELL_INTEGER)
    *key = key_from_integer(cell->as.integer);
  else if (cell->type == CELL_REAL && real_is_finite(cell->as.real))
    *key = key_from_real(cell->as.real);
  else
    return cell_to_decimal(cell, &decimal) && key_from_decimal(&decimal, key);
  return true;
}

bool cell_to_decimal(const Cell *cell, Decimal *decimal) {
  return cell_is_short_text(cell) && plain_number_parse(cell->as.text, decimal);
}

const char *cell_number_stop(const Cell *cell) {
  if (!cell_is_short_text(cell))
    return NULL;
  Scan text = cell->as.text;
  Decimal decimal;
  return take_plain_number(&text, &decimal) ? NULL : text.at;
}
