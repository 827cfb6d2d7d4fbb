/* Reads the columns of a row from SQL values, and says what is wrong with them. */
#pragma once

#include "../options/options.h"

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
  bool has_day;          /* which errors then name */
  bool scalar;           /* errors show the scalar's call in place of an option */
  Shown examples[2];     /* the first texts with a decimal point and with a decimal comma */
  Spelling spellings[2]; /* of the quotes, and of a meter, which is often another file */
} RowReader;

/* Appends "ask 'x' on day 3". `stop` is for show_cell_at. */
INTERNAL Status name_value(const RowReader *reader, sqlite3_value **argv, Column column,
                           const char *stop, Error *error);

/* An error of that, and then `fault`. */
INTERNAL Status refuse_value(const RowReader *reader, sqlite3_value **argv, Column column,
                             const char *stop, const char *fault, Error *error);

INTERNAL Status read_other_price(RowReader *reader, sqlite3_value **argv, Column column,
                                 const Cell *cell, Price *price, Error *error);

/* A missing one is MONEY_NONE. Adds to `notation`. */
PER_ROW Status read_price(RowReader *reader, sqlite3_value **argv, Column column, Money *amount,
                          unsigned *notation, Error *error) {
  Cell cell;
  TRY(read_cell(argv[column == COLUMN_PRICE ? 0 : reader->options.column_at[column]], &cell));
  if (cell.type == CELL_REAL && money_from_real(cell.as.real, amount)) {
    *notation |= HAS_FRACTION;
  } else if (cell.type == CELL_INTEGER) {
    *amount = money_from_integer(cell.as.integer);
  } else {
    Price other; /* so that the cases above can keep the caller's variables in registers */
    TRY(read_other_price(reader, argv, column, &cell, &other, error));
    *amount = other.amount;
    *notation |= other.notation;
  }
  return STATUS_OK;
}

/* columns.c: the amounts, and the quotes of rules that need more of them than others do. */
INTERNAL Status read_amounts(RowReader *reader, sqlite3_value **argv, Row *row, Error *error);
INTERNAL Status check_quotes(const RowReader *reader, sqlite3_value **argv, const Row *row,
                             Error *error);

/* After read_options: the quotes and, unless the row has none and is skipped, the amounts. */
PER_ROW Status read_values(RowReader *reader, sqlite3_value **argv, Row *row, Error *error) {
  const Options *options = &reader->options;
  Money price;
  reader->latest_notation = options->notation;
  TRY(read_price(reader, argv, COLUMN_PRICE, &price, &reader->latest_notation, error));
  row->at[COLUMN_PRICE] = row->at[COLUMN_ASK] = price;
  if (options->column_at[COLUMN_ASK])
    TRY(read_price(reader, argv, COLUMN_ASK, &row->at[COLUMN_ASK], &reader->latest_notation,
                   error));
  if (options->columns & AMOUNT_COLUMNS && !row_is_skipped(row))
    TRY(read_amounts(reader, argv, row, error));
  reader->notation |= reader->latest_notation;
  bool is_picky = options->rules.in_use & RULE_COMPOUND || options->pays_on_every_row;
  if (is_picky && !(wide_less(MONEY_ZERO, price) && wide_less(MONEY_ZERO, row->at[COLUMN_ASK])))
    return check_quotes(reader, argv, row, error);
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
  TRY(read_values(reader, argv, row, error));
  return check_marks(reader, reader->notation, error);
}
