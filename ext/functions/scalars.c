/* One price and one day, each read as a series of one row would be; and the version.
 *
 *     SELECT max_profit_price('$1,234.50'), max_profit_day('Jan 14, 2020');
 *     --> 1234.5|2020-01-14
 *
 * Users' indexes hold their results, so a change in what they give needs an upgrade step. */
#include "../functions.h"
#include "../max_profit.h"

Status price_scalar(sqlite3_context *context, int argc, sqlite3_value **argv, Error *error) {
  RowReader reader = {.scalar = true};
  Row row;
  Setting decimal = {0};
  if (argc > 1)
    TRY(read_setting(OPTION_NAMED(decimal), argv[1], &decimal, error));
  reader.options.decimal = (char)decimal.value.low;
  TRY(read_values(&reader, argv, &row, error));
  if (row_is_skipped(&row))
    return STATUS_OK;
  return result_total(context, &reader.options.rules, row.at[COLUMN_PRICE], reader.notation, error);
}

Status day_scalar(sqlite3_context *context, int argc, sqlite3_value **argv, Error *error) {
  Setting dates = {0};
  Cell cell;
  Day day;
  if (argc > 1)
    TRY(read_setting(OPTION_NAMED(dates), argv[1], &dates, error));
  TRY(read_cell(argv[0], &cell));
  TRY(read_lone_day(&cell, (DateOrder)dates.value.low, "max_profit_day(day, '%s')", &day, error));
  if (day.style.kind == KIND_DATE || day.style.kind == KIND_TIME) {
    char text[MOMENT_TEXT_SIZE];
    moment_to_text(day.key, day.style.kind, day.style.has_time, text);
    sqlite3_result_text(context, text, -1, SQLITE_TRANSIENT);
  } else if (day.style.kind == KIND_NUMBER) {
    cell.type = CELL_INTEGER;
    if (day.fractional || !key_to_integer(day.key, &cell.as.integer))
      set_real(&cell, key_to_real(day.key));
    result_cell(context, &cell);
  }
  return STATUS_OK;
}

Status version_scalar(sqlite3_context *context, int argc, sqlite3_value **argv, Error *error) {
  (void)argc, (void)argv, (void)error;
  sqlite3_result_text(context, MAX_PROFIT_VERSION, -1, SQLITE_STATIC);
  return STATUS_OK;
}
