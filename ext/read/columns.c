/* The amounts that vary by row. To add one, name it in series/row.h, make it an option, and give it
 * a row of the table here. It is then read, kept, compared for duplicates and named in errors. */
#include "row_reader.h"

#define FILL_IT_IN "; fill it in, or leave the row out with WHERE"

/* It keeps 15 digits, as a REAL would. */
static Status read_minutes(RowReader *reader, sqlite3_value **argv, Column column, Row *row,
                           Error *error) {
  Cell cell;
  Money *minutes = &row->at[column];
  TRY(read_cell(argv[reader->options.column_at[column]], &cell));
  if (cell_to_money(&cell, minutes, &(bool){false}) && wide_less(MONEY_ZERO, *minutes) &&
      ((cell.type == CELL_INTEGER && cell.as.integer <= INT32_MAX) ||
       money_from_real(money_to_real(*minutes), minutes)))
    return STATUS_OK;
  return refuse_value(reader, argv, column, cell_number_stop(&cell),
                      " is not how long a row lasts; pass " A_SIZE, error);
}

/* What a site uses or makes. Its bill needs both quotes. */
static Status read_energy(RowReader *reader, sqlite3_value **argv, Column column, Row *row,
                          Error *error) {
  TRY(read_price(reader, argv, column, &row->at[column], &reader->latest_notation, error));
  const Column quote = money_is_none(row->at[COLUMN_PRICE]) ? COLUMN_PRICE : COLUMN_ASK;
  const bool lacks_quote = money_is_none(row->at[quote]);
  if (!RARELY(lacks_quote || !money_is_under(row->at[column], LARGEST_ENERGY)))
    return STATUS_OK;
  const bool is_missing = money_is_none(row->at[column]);
  error_write(error, "%s", is_missing || lacks_quote ? "" : "overflow: ");
  TRY(name_value(reader, argv, column, NULL, error));
  if (is_missing)
    return REFUSE_ADDING(error, " is missing; fill it in, with 0 if there was none, or leave the "
                                "row out with WHERE");
  if (lacks_quote)
    return REFUSE_ADDING(error, " needs both a price and an ask, and the %s is missing" FILL_IT_IN,
                         column_option(quote)->name);
  return REFUSE_ADDING(error, " is an energy of 3e17 or more; use larger units");
}

static Status (*const READ_AMOUNT[COLUMNS])(RowReader *, sqlite3_value **, Column, Row *,
                                            Error *) = {
    [COLUMN_MINUTES] = read_minutes, [COLUMN_LOAD] = read_energy, [COLUMN_SOLAR] = read_energy};

Status read_amounts(RowReader *reader, sqlite3_value **argv, Row *row, Error *error) {
  UNROLLED
  for (Column column = COLUMN_MINUTES; column < COLUMN_TIEBREAK; column++) {
    row->at[column] = MONEY_ZERO;
    if (reader->options.column_at[column])
      TRY(READ_AMOUNT[column](reader, argv, column, row, error));
  }
  return STATUS_OK;
}

/* nullif(price, 0) would miss the text '0.0', and a number would escape the checks of text. */
static Status refuse_not_positive(const RowReader *reader, sqlite3_value **argv, Column quote,
                                  Error *error) {
  char number[32];
  const char *name = column_option(quote)->name, mark = reader->options.decimal;
  format_text(number, sizeof number, mark ? "max_profit_price(%s, '%c')" : "max_profit_price(%s)",
              name, mark);
  *error->text = '\0';
  TRY(name_value(reader, argv, quote, NULL, error));
  return REFUSE_ADDING(error,
                       " is not above 0, so it has no return; find such rows with WHERE %s "
                       "<= 0, and if 0 means no price, pass CASE WHEN %s <> 0 THEN %s END",
                       number, number, name);
}

Status check_quotes(const RowReader *reader, sqlite3_value **argv, const Row *row, Error *error) {
  const Options *options = &reader->options;
  for (Column quote = COLUMN_PRICE; quote <= COLUMN_ASK && !row_is_skipped(row); quote++) {
    const bool is_missing = money_is_none(row->at[quote]);
    if (is_missing && options->pays_on_every_row)
      return refuse_value(reader, argv, quote, NULL,
                          " is missing, and 'standby' needs both a price and an ask" FILL_IT_IN,
                          error);
    if (!is_missing && options->rules.in_use & RULE_COMPOUND &&
        !wide_less(MONEY_ZERO, row->at[quote]))
      return refuse_not_positive(reader, argv, quote, error);
  }
  return STATUS_OK;
}
