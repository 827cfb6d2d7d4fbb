#include "result.h"

Status refuse_overflow(const char *what, Money amount, Error *error) {
  if (!wide_less(amount, MONEY_TOTAL_LIMIT))
    return REFUSE(error, "overflow: %s is 1e20 or more; scale the prices down", what);
  return REFUSE(error,
                "overflow: %s %s does not fit in an INTEGER; scale the prices down, or "
                "pass them as REAL",
                what, show_money(amount, SHOWN));
}

Status stake_to_cell(const TradeRules *rules, Log stake, bool negative, Cell *cell, Error *error) {
  set_real(cell, 0);
  if (rules->measure == MEASURE_LOG)
    cell->as.real = log_to_real(stake);
  else if (!log_to_return(stake, negative, &cell->as.real))
    return REFUSE(error, "overflow: the return is too large for a REAL; use 'measure', 'log'");
  return STATUS_OK;
}

void result_cell(sqlite3_context *context, const Cell *cell) {
  if (cell->type == CELL_REAL)
    sqlite3_result_double(context, cell->as.real);
  else if (cell->type == CELL_INTEGER)
    sqlite3_result_int64(context, cell->as.integer);
  else if (cell->type == CELL_TEXT)
    sqlite3_result_text(context, cell->as.text.at, (int)cell_length(cell), SQLITE_TRANSIENT);
  else
    sqlite3_result_null(context);
}

Status result_total(sqlite3_context *context, const Rules *rules, Money total, unsigned notation,
                    Error *error) {
  Cell cell = NULL_CELL;
  /* A frame of no rows has no fraction, and gives the INTEGER 0 as an aggregate of no rows does. */
  if (rules->in_use & RULE_COMPOUND && notation & HAS_FRACTION)
    TRY(stake_to_cell(&rules->trade, log_in_amount(total), false, &cell, error));
  else if (!amount_to_cell(total, notation, &cell))
    return refuse_overflow("the result", total, error);
  result_cell(context, &cell);
  return STATUS_OK;
}

Status result_bytes(sqlite3_context *context, Status written, Array *bytes) {
  if (written == STATUS_OK && bytes->count > longest_value(context))
    written = STATUS_TOO_LONG;
  if (written == STATUS_OK)
    sqlite3_result_blob(context, bytes->items, (int)bytes->count, sqlite3_free);
  else
    array_free(bytes);
  return written;
}
