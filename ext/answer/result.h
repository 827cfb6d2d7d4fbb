/* Turns exact amounts, bytes and JSON into SQL results. */
#pragma once

#include "../read/row_reader.h"

/* An INTEGER, or a REAL if `notation` has HAS_FRACTION. False if it does not fit. */
PER_ROW bool amount_to_cell(Money amount, unsigned notation, Cell *cell) {
  if (notation & HAS_FRACTION && wide_less(amount, MONEY_TOTAL_LIMIT)) {
    set_real(cell, money_to_real(amount));
    return true;
  }
  cell->type = CELL_INTEGER;
  return money_to_integer(amount, &cell->as.integer);
}

/* The error for an amount that does not fit. */
INTERNAL Status refuse_overflow(const char *what, Money amount, Error *error);

/* The return or the logarithm, as the rules ask, from the logarithm of the stake's size. */
INTERNAL Status stake_to_cell(const TradeRules *rules, Log stake, bool negative, Cell *cell,
                              Error *error);
INTERNAL void result_cell(sqlite3_context *context, const Cell *cell);

/* A solver's total, in the rules' measure. */
INTERNAL Status result_total(sqlite3_context *context, const Rules *rules, Money total,
                             unsigned notation, Error *error);

/* Gives a BLOB to SQLite, or frees it if `written` is a failure, which it returns. */
INTERNAL Status result_bytes(sqlite3_context *context, Status written, Array *bytes);

/* A JSON array. */
typedef Status WriteItem(sqlite3_str *json, void *items, size_t index, Error *error);
INTERNAL Status result_list(sqlite3_context *context, size_t count, WriteItem *write, void *items,
                            Error *error);

/* `key` is written as it is, before the value. MONEY_NONE is null. */
INTERNAL void json_add_cell(sqlite3_str *json, const char *key, const Cell *cell);
INTERNAL void json_add_money(sqlite3_str *json, const char *key, Money amount);

/* Makes a failure the result. A function's user data starts with its name. */
INTERNAL void report(sqlite3_context *context, Status status, Error *error);
INTERNAL int code_of(Status status);
