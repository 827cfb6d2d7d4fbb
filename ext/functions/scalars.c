/* The scalars: one price and one day, each read as a series of one row would be, and the version.
 *
 * Users' indexes hold their results, so a change in what the first two give needs an upgrade step.
 */
#include "../max_profit.h"
#include "functions.h"
#include "result.h"

static Status answer_price(sqlite3_context *context, int argc, sqlite3_value **argv, Error *error) {
  RowReader reader = {.scalar = true};
  Row row;
  Setting decimal = {0};
  if (argc > 1)
    TRY(read_argument("decimal", argv[1], &decimal, error));
  reader.options.decimal = (char)decimal.value.low;
  TRY(read_values(&reader, argv, NULL, &row, error));
  return row_is_skipped(&row)
             ? STATUS_OK
             : result_amount(context, row.at[COLUMN_PRICE], reader.notation, error);
}

void price_scalar(sqlite3_context *context, int argc, sqlite3_value **argv) {
  Error error;
  Status status = answer_price(context, argc, argv, &error);
  if (status != STATUS_OK)
    report(context, status, &error);
}

static void result_day(sqlite3_context *context, const Day *day) {
  int64_t integer = 0;
  if (day->kind != KIND_NUMBER) {
    char text[MOMENT_TEXT_SIZE];
    moment_to_text(day->key, day->kind, day->has_time, text);
    sqlite3_result_text(context, text, -1, SQLITE_TRANSIENT);
  } else if (!day->fractional && key_to_integer(day->key, &integer)) {
    sqlite3_result_int64(context, integer);
  } else {
    sqlite3_result_double(context, key_to_real(day->key));
  }
}

static Status answer_day(sqlite3_context *context, int argc, sqlite3_value **argv, Error *error) {
  Setting dates = {0};
  Cell cell;
  Day day;
  if (argc > 1)
    TRY(read_argument("dates", argv[1], &dates, error));
  TRY(read_cell(argv[0], &cell));
  TRY(read_lone_day(&cell, (DateOrder)dates.value.low, "max_profit_day(day, '%s')", &day, error));
  if (day.kind != KIND_NONE)
    result_day(context, &day);
  return STATUS_OK;
}

void day_scalar(sqlite3_context *context, int argc, sqlite3_value **argv) {
  Error error;
  Status status = answer_day(context, argc, argv, &error);
  if (status != STATUS_OK)
    report(context, status, &error);
}

void version_scalar(sqlite3_context *context, int argc, sqlite3_value **argv) {
  (void)argc;
  (void)argv;
  sqlite3_result_text(context, MAX_PROFIT_VERSION, -1, SQLITE_STATIC);
}
