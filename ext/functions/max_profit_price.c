/* max_profit_price(value [, decimal]): one price as a number, read as a series of one row would be.
 *
 * Users' indexes hold its results, so what it gives for a value must never change. */
#include "functions.h"
#include "result.h"

static Status answer_price(sqlite3_context *context, int argc, sqlite3_value **argv, Error *error) {
  PriceReader reader = {.scalar = true};
  PricedRow row;
  if (argc > 1)
    TRY(read_one_option(&reader.options, OPTION_DECIMAL, argv[1], error));
  TRY(read_prices(&reader, false, argv, &row, error));
  return row_is_skipped(&row)
             ? STATUS_OK
             : result_total(context, &reader.options.rules, row.price, row.traits, error);
}

void price_scalar(sqlite3_context *context, int argc, sqlite3_value **argv) {
  Error error;
  Status status = answer_price(context, argc, argv, &error);
  if (status != STATUS_OK)
    report(context, status, &error);
}
