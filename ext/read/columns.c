/* The values that vary by row. To add one, name it in series/row.h, make it an option, and give it
 * a row of the table here. An amount is then read, kept, compared for duplicates and named in
 * errors. */
#include "row_reader.h"

typedef Status (*ReadColumn)(RowReader *reader, sqlite3_value *value, Origin origin, Row *row,
                             Error *error);

static Status read_quote(RowReader *reader, sqlite3_value *value, Origin origin, Row *row,
                         Error *error) {
  return read_price(reader, value, origin, &row->at[origin.column], &reader->latest_notation,
                    error);
}

/* It keeps 15 digits, as a REAL would. */
static Status read_minutes(RowReader *reader, sqlite3_value *value, Origin origin, Row *row,
                           Error *error) {
  (void)reader;
  Cell cell;
  bool fractional = false;
  Money *minutes = &row->at[origin.column];
  TRY(read_cell(value, &cell));
  if (cell_to_money(&cell, minutes, &fractional) && wide_less(MONEY_ZERO, *minutes) &&
      ((cell.type == CELL_INTEGER && cell.as.integer <= INT32_MAX) ||
       money_from_real(money_to_real(*minutes), minutes)))
    return STATUS_OK;
  return refuse_value(origin, &cell, cell_number_stop(&cell),
                      " is not how long a row lasts; pass " A_SIZE, error);
}

static OUT_OF_LINE Status refuse_energy(sqlite3_value *value, Origin origin, const Row *row,
                                        Error *error) {
  Cell cell;
  TRY(read_cell(value, &cell));
  bool is_missing = money_is_none(row->at[origin.column]);
  Column lacking = money_is_none(row->at[COLUMN_PRICE]) ? COLUMN_PRICE : COLUMN_ASK;
  bool lacks_quote = money_is_none(row->at[lacking]);
  error_write(error, "%s", is_missing || lacks_quote ? "" : "overflow: ");
  TRY(append_value(origin, &cell, NULL, error));
  if (is_missing)
    error_append(
        error,
        " is missing; fill it in, with 0 if there was none, or leave the row out with WHERE");
  else if (lacks_quote)
    error_append(error,
                 " needs both a price and an ask, and the %s is missing; fill it in, or leave the "
                 "row out with WHERE",
                 column_option(lacking)->name);
  else
    error_append(error, " is an energy of 3e17 or more; use larger units");
  return STATUS_REFUSED;
}

/* What a site uses or makes. Its bill needs both quotes. */
static Status read_energy(RowReader *reader, sqlite3_value *value, Origin origin, Row *row,
                          Error *error) {
  TRY(read_quote(reader, value, origin, row, error));
  if (RARELY(!money_is_under(row->at[origin.column], LARGEST_ENERGY) ||
             money_is_none(row->at[COLUMN_PRICE]) || money_is_none(row->at[COLUMN_ASK])))
    return refuse_energy(value, origin, row, error);
  return STATUS_OK;
}

static const struct {
  ColumnRole role;
  ReadColumn read;
} COLUMN_TABLE[COLUMNS] = {
    [COLUMN_PRICE] = {ROLE_QUOTE, read_quote},      [COLUMN_ASK] = {ROLE_QUOTE, read_quote},
    [COLUMN_MINUTES] = {ROLE_AMOUNT, read_minutes}, [COLUMN_LOAD] = {ROLE_AMOUNT, read_energy},
    [COLUMN_SOLAR] = {ROLE_AMOUNT, read_energy},
};

unsigned columns_in_role(ColumnRole role) {
  unsigned columns = 0;
  UNROLLED
  for (Column column = COLUMN_PRICE; column < COLUMNS; column++)
    columns |= COLUMN_TABLE[column].role == role ? 1U << column : 0;
  return columns;
}

Status read_columns(RowReader *reader, ColumnRole role, sqlite3_value **argv, sqlite3_value *day,
                    Row *row, Error *error) {
  UNROLLED
  for (Column column = COLUMN_PRICE + 1; column < COLUMNS; column++) {
    int at = reader->options.column_at[column];
    if (COLUMN_TABLE[column].role != role)
      continue;
    if (!at && role == ROLE_AMOUNT)
      row->at[column] = MONEY_ZERO;
    if (at)
      TRY(COLUMN_TABLE[column].read(reader, argv[at], (Origin){column, day}, row, error));
  }
  return STATUS_OK;
}
