#include "row_reader.h"

static const char *decimal_cure(const RowReader *reader) {
  return reader->scalar ? "give the decimal mark: max_profit_price(price, '.') or "
                          "max_profit_price(price, ',')"
                        : "pass 'decimal', '.' or 'decimal', ','";
}

Status append_value(Origin origin, const Cell *cell, const char *stop, Error *error) {
  error_append(error, "%s %s", column_option(origin.column)->name,
               show_cell_at(cell, stop, &(Shown){""}));
  if (!origin.day)
    return STATUS_OK;
  Cell day;
  TRY(read_cell(origin.day, &day));
  error_append(error, " on day %s", show_cell(&day, &(Shown){""}));
  return STATUS_OK;
}

Status refuse_value(Origin origin, const Cell *cell, const char *stop, const char *fault,
                    Error *error) {
  *error->text = '\0';
  TRY(append_value(origin, cell, stop, error));
  return refuse_for_length_or(error, cell, fault);
}

/* nullif(price, 0) would miss the text '0.0', and numbers in place of text would escape its checks.
 */
Status refuse_not_positive(const RowReader *reader, sqlite3_value *value, Origin origin,
                           Error *error) {
  Cell cell;
  char number[32];
  const char *name = column_option(origin.column)->name;
  format_text(number, sizeof number,
              reader->options.decimal ? "max_profit_price(%s, '%c')" : "max_profit_price(%s)", name,
              reader->options.decimal);
  TRY(read_cell(value, &cell));
  *error->text = '\0';
  TRY(append_value(origin, &cell, NULL, error));
  error_append(error,
               " is not above 0, so it has no return; find such rows with WHERE %s <= 0, and if 0 "
               "means no price, pass CASE WHEN %s <> 0 THEN %s END",
               number, number, name);
  return STATUS_REFUSED;
}

Status refuse_one_quote(sqlite3_value *missing, Origin origin, Error *error) {
  Cell cell;
  TRY(read_cell(missing, &cell));
  return refuse_value(origin, &cell, NULL,
                      " is missing, and 'standby' needs both a price and an ask; fill it in, or "
                      "leave the row out with WHERE",
                      error);
}

static Status refuse_price(const RowReader *reader, const Cell *cell, Origin origin,
                           PriceOutcome outcome, const char *stop, Error *error) {
  error_write(error, "%s",
              outcome == PRICE_AMBIGUOUS ? "cannot tell a decimal comma from a thousands comma in "
                                         : "");
  TRY(append_value(origin, cell, stop, error));
  if (outcome == PRICE_AMBIGUOUS)
    error_append(error, "; %s", decimal_cure(reader));
  else if (outcome == PRICE_OTHER_MARK)
    error_append(error, " does not fit the decimal mark '%c'; %s, whichever the file uses",
                 reader->options.decimal, decimal_cure(reader));
  else if (outcome == PRICE_TOO_LARGE)
    error_append(error, " is out of range; keep its magnitude under 1e19");
  else
    return refuse_unreadable(error, cell, "a number", "");
  return STATUS_REFUSED;
}

Status read_other_price(RowReader *reader, const Cell *cell, Origin origin, Price *price,
                        Error *error) {
  *price = (Price){.amount = MONEY_NONE};
  PriceOutcome outcome = PRICE_UNREADABLE;
  if (cell_is_short_text(cell))
    outcome = price_parse(cell->as.text, reader->options.decimal, price);
  else if (cell->type == CELL_NULL)
    outcome = PRICE_MISSING;
  else if (cell->type == CELL_REAL)
    outcome = PRICE_TOO_LARGE;
  if (outcome != PRICE_OK && outcome != PRICE_MISSING)
    return refuse_price(reader, cell, origin, outcome, price->stop, error);
  reader->has_text |= outcome == PRICE_OK;
  Spelling *spelling = &reader->spellings[METER_COLUMNS >> origin.column & 1];
  if (RARELY(price->looks & ~spelling->looks & (LOOKS_LIKE_THOUSANDS | LOOKS_LIKE_32NDS)) &&
      !reader->scalar) {
    spelling->column = origin.column;
    show_cell(cell, &spelling->example);
  }
  spelling->looks |= price->looks;
  Shown *example = &reader->examples[price->mark == ','];
  if (price->mark && !*example->text && !reader->scalar) /* only a later price can need it */
    show_cell(cell, example);
  return STATUS_OK;
}

Status refuse_mixed_marks(const RowReader *reader, Error *error) {
  /* A meter's readings often come from another file than the prices, and no one mark fits both. */
  if (reader->options.columns & METER_COLUMNS)
    return REFUSE(error,
                  "%s implies a decimal point but %s a decimal comma; read each column with its "
                  "own mark, as in max_profit_price(load, ',')",
                  reader->examples[0].text, reader->examples[1].text);
  return REFUSE(error, "price %s implies a decimal point but %s a decimal comma; %s",
                reader->examples[0].text, reader->examples[1].text, decimal_cure(reader));
}

static Status check_spelling(const Spelling *spelling, Error *error) {
  const unsigned of_points = LOOKS_LIKE_THOUSANDS | LOOKS_LIKE_HUNDREDS | LOOKS_LIKE_FRACTION;
  bool may_be_thousands =
      (spelling->looks & of_points) == (LOOKS_LIKE_THOUSANDS | LOOKS_LIKE_HUNDREDS);
  if (!may_be_thousands && spelling->looks != LOOKS_LIKE_32NDS)
    return STATUS_OK;
  const char *name = column_option(spelling->column)->name;
  if (may_be_thousands)
    return REFUSE(
        error,
        "cannot tell a decimal point from a thousands point in %s %s, since others are whole "
        "numbers under 1000; pass 'decimal', '.' or 'decimal', ','",
        name, spelling->example.text);
  return REFUSE(
      error,
      "%s %s could be in thousands, or in a bond's 32nds; for thousands pass 'decimal', '.', and "
      "for "
      "32nds pass max_profit_price(%s) / 1000 + round(max_profit_price(%s) %% 1000 / 2.5) / 128",
      name, spelling->example.text, name, name);
}

Status check_spellings(const RowReader *reader, Error *error) {
  for (size_t i = 0; i < COUNT_OF(reader->spellings) && !reader->options.decimal; i++)
    TRY(check_spelling(&reader->spellings[i], error));
  return STATUS_OK;
}
