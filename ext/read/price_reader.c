#include "price_reader.h"

static const char *decimal_cure(const PriceReader *reader) {
  return reader->scalar ? "give the decimal mark: max_profit_price(price, '.') or "
                          "max_profit_price(price, ',')"
                        : "pass 'decimal', '.' or 'decimal', ','";
}

static Status append_value(const Cell *cell, const char *stop, Whereabouts where, Error *error) {
  error_append(error, "%s %s", where.role, show_cell_at(cell, stop, &(Shown){""}));
  if (!where.day)
    return STATUS_OK;
  Cell day;
  TRY(read_cell(where.day, &day));
  error_append(error, " on day %s", show_cell(&day, &(Shown){""}));
  return STATUS_OK;
}

Status refuse_not_positive(sqlite3_value *value, Whereabouts where, Error *error) {
  Cell cell;
  TRY(read_cell(value, &cell));
  *error->text = '\0';
  TRY(append_value(&cell, NULL, where, error));
  error_append(
      error, " is not above 0, so it has no return; leave the row out, or use 'measure', 'money'");
  return STATUS_REFUSED;
}

Status read_other_minutes(sqlite3_value *value, sqlite3_value *day, double *minutes, Error *error) {
  Cell cell;
  Money amount = MONEY_ZERO;
  bool fractional = false;
  TRY(read_cell(value, &cell));
  if (cell_to_money(&cell, &amount, &fractional) && wide_less(MONEY_ZERO, amount)) {
    *minutes = money_to_real(amount);
    if (money_from_real(*minutes, &amount))
      return STATUS_OK;
  }
  *error->text = '\0';
  TRY(append_value(&cell, cell_number_stop(&cell), (Whereabouts){"minutes", day}, error));
  error_append(error, " is not how long a row lasts; pass %s", option_at(OPTION_MINUTES)->expected);
  return STATUS_REFUSED;
}

static Status refuse_price(const PriceReader *reader, const Cell *cell, Whereabouts where,
                           PriceOutcome outcome, const char *stop, Error *error) {
  error_write(error, "%s",
              outcome == PRICE_AMBIGUOUS ? "cannot tell a decimal comma from a thousands comma in "
                                         : "");
  TRY(append_value(cell, stop, where, error));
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

Status read_other_price(PriceReader *reader, const Cell *cell, Whereabouts where, Price *price,
                        Error *error) {
  *price = (Price){MONEY_NONE, false, 0, NULL};
  PriceOutcome outcome = PRICE_UNREADABLE;
  if (cell_is_short_text(cell))
    outcome = price_parse(cell->as.text, reader->options.decimal, price);
  else if (cell->type == CELL_NULL)
    outcome = PRICE_MISSING;
  else if (cell->type == CELL_REAL)
    outcome = PRICE_TOO_LARGE;
  if (outcome != PRICE_OK && outcome != PRICE_MISSING)
    return refuse_price(reader, cell, where, outcome, price->stop, error);
  reader->has_text |= outcome == PRICE_OK;
  Shown *example = &reader->examples[price->mark == ','];
  if (price->mark && !*example->text && !reader->scalar) /* only a later price can need it */
    show_cell(cell, example);
  return STATUS_OK;
}

Status refuse_mixed_marks(const PriceReader *reader, Error *error) {
  return REFUSE(error, "price %s implies a decimal point but %s a decimal comma; %s",
                reader->examples[0].text, reader->examples[1].text, decimal_cure(reader));
}
