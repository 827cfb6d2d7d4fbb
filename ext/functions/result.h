/* Turns exact amounts and bytes into SQL results. */
#ifndef MAX_PROFIT_RESULT_H
#define MAX_PROFIT_RESULT_H

#include "../base/array.h"
#include "../read/row_reader.h"
#include "functions.h"

/* An INTEGER, or a REAL if `notation` has HAS_FRACTION. False if it does not fit. */
PER_ROW bool amount_to_cell(Money amount, unsigned notation, Cell *cell) {
  if (notation & HAS_FRACTION && wide_less(amount, MONEY_TOTAL_LIMIT)) {
    set_real(cell, money_to_real(amount));
    return true;
  }
  cell->type = CELL_INTEGER;
  return money_to_integer(amount, &cell->as.integer);
}

/* For one that does not. */
INTERNAL Status refuse_overflow(const char *what, Money amount, Error *error);

/* The return or the logarithm, as the rules ask, from the logarithm of the stake's size. */
INTERNAL Status stake_to_cell(const TradeRules *rules, Log stake, bool negative, Cell *cell,
                              Error *error);

/* A solver's total, in the rules' measure. */
INTERNAL Status total_to_cell(const Rules *rules, Money total, unsigned notation, Cell *cell,
                              Error *error);

INTERNAL void result_cell(sqlite3_context *context, const Cell *cell);
INTERNAL Status result_amount(sqlite3_context *context, Money amount, unsigned notation,
                              Error *error);
INTERNAL Status result_total(sqlite3_context *context, const Rules *rules, Money total,
                             unsigned notation, Error *error);

/* Gives the bytes to SQLite as a BLOB, or frees them if `written` is a failure, which it returns.
 */
INTERNAL Status result_bytes(sqlite3_context *context, Status written, Array *bytes);

/* Before the final result of a function that can also be a window, whose frames are not checked. */
INTERNAL void refuse_two_readings(sqlite3_context *context, Aggregate *aggregate,
                                  const RowReader *reader);

#endif
