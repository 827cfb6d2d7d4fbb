#include "result.h"

Status amount_to_cell(Money amount, unsigned traits, Cell *cell, Error *error) {
  if (!wide_less(amount, MONEY_TOTAL_LIMIT))
    return REFUSE(error, "overflow: the result is 1e20 or more; scale the prices down");
  if (traits & TRAIT_FRACTION) {
    *cell = (Cell){SQLITE_FLOAT, {.real = money_to_real(amount)}};
    return STATUS_OK;
  }
  cell->type = SQLITE_INTEGER;
  if (money_to_integer(amount, &cell->as.integer))
    return STATUS_OK;
  Shown shown;
  show_money(amount, &shown);
  return REFUSE(
      error,
      "overflow: the result %s does not fit in an INTEGER; scale the prices down, or pass "
      "them as REAL",
      shown.text);
}

void result_number(sqlite3_context *context, const Cell *cell) {
  if (cell->type == SQLITE_FLOAT)
    sqlite3_result_double(context, cell->as.real);
  else
    sqlite3_result_int64(context, cell->as.integer);
}

Status result_amount(sqlite3_context *context, Money amount, unsigned traits, Error *error) {
  Cell cell = {0};
  TRY(amount_to_cell(amount, traits, &cell, error));
  result_number(context, &cell);
  return STATUS_OK;
}
