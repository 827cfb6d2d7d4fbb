/* Reads the price and the other columns of a row from SQL values, and says what is wrong with them.
 */
#ifndef MAX_PROFIT_ROW_READER_H
#define MAX_PROFIT_ROW_READER_H

#include "../options/options.h"
#include "../parse/price.h"

/* What the texts of some columns look like together, and one that could be read another way. */
typedef struct {
  unsigned looks;
  Column column;
  Shown example;
} Spelling;

/* Zeroed memory is ready for the first row of an aggregate. */
typedef struct {
  Options options;
  unsigned latest_notation; /* of the latest row */
  unsigned notation;        /* of all rows so far */
  bool has_text;
  bool scalar;           /* errors show the scalar's call in place of an option */
  Shown examples[2];     /* the first texts with a decimal point and with a decimal comma */
  Spelling spellings[2]; /* of the quotes, and of a meter, which is often another file */
} RowReader;

/* Where a value is from, for an error: "ask ... on day ...". `day` may be NULL. */
typedef struct {
  Column column;
  sqlite3_value *day;
} Origin;

/* Appends the value with its origin. `stop` is for show_cell_at. */
INTERNAL Status append_value(Origin origin, const Cell *cell, const char *stop, Error *error);

/* An error of that, and then `fault`. */
INTERNAL Status refuse_value(Origin origin, const Cell *cell, const char *stop, const char *fault,
                             Error *error);

INTERNAL Status read_other_price(RowReader *reader, const Cell *cell, Origin origin, Price *price,
                                 Error *error);

PER_ROW unsigned price_notation(const Price *price) {
  unsigned mark = price->mark == ',' ? HAS_DECIMAL_COMMA : HAS_DECIMAL_POINT;
  return (price->fractional ? HAS_FRACTION : 0) | (price->mark ? mark : 0);
}

/* A missing one is MONEY_NONE. Adds to `notation`. */
PER_ROW Status read_price(RowReader *reader, sqlite3_value *value, Origin origin, Money *amount,
                          unsigned *notation, Error *error) {
  Cell cell;
  TRY(read_cell(value, &cell));
  if (cell.type == CELL_REAL && money_from_real(cell.as.real, amount)) {
    *notation |= HAS_FRACTION;
    return STATUS_OK;
  }
  if (cell.type == CELL_INTEGER) {
    *amount = money_from_integer(cell.as.integer);
    return STATUS_OK;
  }
  /* Through a copy, so that the cases above can keep the caller's variables in registers. */
  Price other;
  TRY(read_other_price(reader, &cell, origin, &other, error));
  *amount = other.amount;
  *notation |= price_notation(&other);
  return STATUS_OK;
}

/* When a column is read. */
typedef enum {
  ROLE_ORDER, /* with the day, by time_reader.h */
  ROLE_QUOTE, /* first, since a row with no quote is skipped */
  ROLE_AMOUNT /* on a row that is not skipped; rows are duplicates only if their amounts agree */
} ColumnRole;

/* As bits. */
INTERNAL unsigned columns_in_role(ColumnRole role);

/* Reads those of the columns passed that have this role. */
INTERNAL Status read_columns(RowReader *reader, ColumnRole role, sqlite3_value **argv,
                             sqlite3_value *day, Row *row, Error *error);

INTERNAL Status refuse_not_positive(const RowReader *reader, sqlite3_value *value, Origin origin,
                                    Error *error);

INTERNAL Status refuse_one_quote(sqlite3_value *missing, Origin origin, Error *error);

/* After read_options: the quotes and the amounts. `day` is for errors, and may be NULL. */
PER_ROW Status read_values(RowReader *reader, sqlite3_value **argv, sqlite3_value *day, Row *row,
                           Error *error) {
  const Options *options = &reader->options;
  reader->latest_notation = options->notation;
  Money price;
  TRY(read_price(reader, argv[0], (Origin){COLUMN_PRICE, day}, &price, &reader->latest_notation,
                 error));
  row->at[COLUMN_PRICE] = price;
  row->at[COLUMN_ASK] = price;
  if (options->columns & columns_in_role(ROLE_QUOTE))
    TRY(read_columns(reader, ROLE_QUOTE, argv, day, row, error));
  for (Column quote = COLUMN_PRICE; options->rules.in_use & RULE_COMPOUND && quote <= COLUMN_ASK;
       quote++) {
    if (!wide_less(MONEY_ZERO, row->at[quote]) && !money_is_none(row->at[quote]))
      return refuse_not_positive(reader, argv[options->column_at[quote]], (Origin){quote, day},
                                 error);
  }
  if (options->columns & columns_in_role(ROLE_AMOUNT) && !row_is_skipped(row))
    TRY(read_columns(reader, ROLE_AMOUNT, argv, day, row, error));
  if (RARELY(options->pays_on_every_row) &&
      money_is_none(price) != money_is_none(row->at[COLUMN_ASK]))
    return refuse_one_quote(argv[money_is_none(price) ? 0 : options->column_at[COLUMN_ASK]],
                            (Origin){money_is_none(price) ? COLUMN_PRICE : COLUMN_ASK, day}, error);
  reader->notation |= reader->latest_notation;
  return STATUS_OK;
}

INTERNAL Status refuse_mixed_marks(const RowReader *reader, Error *error);

PER_ROW Status check_marks(const RowReader *reader, unsigned notation, Error *error) {
  return (notation & BOTH_MARKS) == BOTH_MARKS ? refuse_mixed_marks(reader, error) : STATUS_OK;
}

/* For the final result of an aggregate: refuses a series that can be read in two ways. */
INTERNAL Status check_spellings(const RowReader *reader, Error *error);

/* The options and all of the above, for a function whose series only grows. */
PER_ROW Status read_row(RowReader *reader, Task task, int argc, sqlite3_value **argv, Row *row,
                        Error *error) {
  TRY(read_options(&reader->options, task, argc, argv, error));
  TRY(read_values(reader, argv, task_has_day(task) ? argv[1] : NULL, row, error));
  return check_marks(reader, reader->notation, error);
}

#endif
