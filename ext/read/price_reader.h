/* Reads the prices of a row from SQL values, and says what is wrong with them. */
#ifndef MAX_PROFIT_PRICE_READER_H
#define MAX_PROFIT_PRICE_READER_H

#include "../parse/price.h"
#include "options.h"

/* A missing price or ask is MONEY_NONE. Without the option, the ask is the price. */
typedef struct {
  Money price;
  Money ask;
  double minutes; /* 0 without a battery */
  unsigned traits;
} PricedRow;

/* Zeroed memory is ready for the first row of an aggregate. */
typedef struct {
  Options options;
  unsigned traits; /* of all rows so far */
  bool has_text;
  bool scalar;       /* errors show the scalar's call in place of an option */
  Shown examples[2]; /* the first texts with a decimal point and with a decimal comma */
} PriceReader;

/* Which price is being read, for an error: "ask ... on day ...". `day` may be NULL. */
typedef struct {
  const char *role;
  sqlite3_value *day;
} Whereabouts;

INTERNAL Status read_other_price(PriceReader *reader, const Cell *cell, Whereabouts where,
                                 Price *price, Error *error);

PER_ROW unsigned price_traits(const Price *price) {
  unsigned mark = price->mark == ',' ? TRAIT_COMMA : TRAIT_POINT;
  return (price->fractional ? TRAIT_FRACTION : 0) | (price->mark ? mark : 0);
}

/* Adds the price's traits to `traits`. */
PER_ROW Status read_price(PriceReader *reader, sqlite3_value *value, Whereabouts where,
                          Money *amount, unsigned *traits, Error *error) {
  Cell cell;
  TRY(read_cell(value, &cell));
  if (cell.type == CELL_REAL && money_from_real(cell.as.real, amount)) {
    *traits |= TRAIT_FRACTION;
    return STATUS_OK;
  }
  if (cell.type == CELL_INTEGER) {
    *amount = money_from_integer(cell.as.integer);
    return STATUS_OK;
  }
  /* Through a copy, so that the cases above can keep the caller's variables in registers. */
  Price other;
  TRY(read_other_price(reader, &cell, where, &other, error));
  *amount = other.amount;
  *traits |= price_traits(&other);
  return STATUS_OK;
}

INTERNAL Status refuse_not_positive(sqlite3_value *value, Whereabouts where, Error *error);

PER_ROW bool is_not_positive(Money amount) {
  return !wide_less(MONEY_ZERO, amount) && !money_is_none(amount);
}

PER_ROW bool row_is_skipped(const PricedRow *row) {
  return money_is_none(row->price) && money_is_none(row->ask);
}

INTERNAL Status read_other_minutes(sqlite3_value *value, sqlite3_value *day, double *minutes,
                                   Error *error);

PER_ROW Status read_minutes(sqlite3_value *value, sqlite3_value *day, double *minutes,
                            Error *error) {
  int64_t whole = sqlite3_value_type(value) == SQLITE_INTEGER ? sqlite3_value_int64(value) : 0;
  double other = (double)whole;
  if (whole <= 0 || whole > INT32_MAX)
    TRY(read_other_minutes(value, day, &other, error));
  *minutes = other;
  return STATUS_OK;
}

/* After read_options. */
PER_ROW Status read_prices(PriceReader *reader, bool has_day, sqlite3_value **argv, PricedRow *row,
                           Error *error) {
  sqlite3_value *day = has_day ? argv[1] : NULL;
  int ask_at = reader->options.ask_at;
  row->minutes = 0;
  row->traits = reader->options.traits;
  TRY(read_price(reader, argv[0], (Whereabouts){"price", day}, &row->price, &row->traits, error));
  row->ask = row->price;
  if (ask_at)
    TRY(read_price(reader, argv[ask_at], (Whereabouts){"ask", day}, &row->ask, &row->traits,
                   error));
  if (reader->options.rules.in_use & RULE_COMPOUND) {
    if (is_not_positive(row->price))
      return refuse_not_positive(argv[0], (Whereabouts){"price", day}, error);
    if (is_not_positive(row->ask))
      return refuse_not_positive(argv[ask_at], (Whereabouts){"ask", day}, error);
  }
  if (reader->options.minutes_at && !row_is_skipped(row))
    TRY(read_minutes(argv[reader->options.minutes_at], day, &row->minutes, error));
  reader->traits |= row->traits;
  return STATUS_OK;
}

INTERNAL Status refuse_mixed_marks(const PriceReader *reader, Error *error);

PER_ROW Status check_marks(const PriceReader *reader, unsigned traits, Error *error) {
  return (traits & BOTH_MARKS) == BOTH_MARKS ? refuse_mixed_marks(reader, error) : STATUS_OK;
}

/* The options and all of the above, for a function whose series only grows. */
PER_ROW Status read_priced_row(PriceReader *reader, Task task, int argc, sqlite3_value **argv,
                               PricedRow *row, Error *error) {
  TRY(read_options(&reader->options, task, argc, argv, error));
  TRY(read_prices(reader, task_has_day(task), argv, row, error));
  return check_marks(reader, reader->traits, error);
}

/* A fast path for a row like those before it, under rules that take no other price from it. It
 * gives a price that is a usual number, in billionths; for anything else it gives false and changes
 * nothing.
 */
PER_ROW bool read_usual_price(const PriceReader *reader, Task task, int argc, sqlite3_value **argv,
                              int64_t *billionths) {
  const Options *options = &reader->options;
  if (argc != 1 + task_has_day(task) && !constants_repeat(&options->constants, argv))
    return false;
  int type = sqlite3_value_type(argv[0]);
  if (type == SQLITE_FLOAT)
    return reader->traits & TRAIT_FRACTION &&
           billionths_of_real(sqlite3_value_double(argv[0]), billionths);
  return type == SQLITE_INTEGER && billionths_of_integer(sqlite3_value_int64(argv[0]), billionths);
}

/* After the first row: whether that is worth trying. */
PER_ROW bool expects_usual_price(const PriceReader *reader) {
  return !reader->has_text && !(reader->options.rules.in_use & RULE_ASK);
}

PER_ROW Quote quote_of_row(const Rules *rules, const PricedRow *row) {
  Quote quote = rules_quote(rules, row->price, row->ask);
  quote.minutes = row->minutes;
  return quote;
}

#endif
