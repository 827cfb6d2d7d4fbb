#include "price_reader.h"

static const char *decimal_cure(const PriceReader *reader) {
  return reader->scalar ? "give the decimal mark: max_profit_price(price, '.') or "
                          "max_profit_price(price, ',')"
                        : "pass 'decimal', '.' or 'decimal', ','";
}

static bool fail_price(const PriceReader *reader, const Cell *cell, Whereabouts where,
                       PriceOutcome outcome, Error *error) {
  Shown price, day = {""};
  show_cell(cell, &price);
  if (where.day) {
    Cell day_cell;
    if (!read_cell(where.day, &day_cell, error))
      return false;
    show_cell(&day_cell, &day);
  }
  char subject[2 * sizeof(Shown) + 16];
  sqlite3_snprintf(sizeof subject, subject, "%s %s%s%s", where.role, price.text,
                   where.day ? " on day " : "", day.text);
  switch (outcome) {
  case PRICE_AMBIGUOUS:
    return fail(error, "cannot tell a decimal comma from a thousands comma in %s; %s", subject,
                decimal_cure(reader));
  case PRICE_OTHER_MARK:
    return fail(error, "%s does not fit the decimal mark '%c'; %s, whichever the file uses",
                subject, reader->options.decimal, decimal_cure(reader));
  case PRICE_TOO_LARGE:
    return fail(error, "%s is out of range; keep its magnitude under 1e19", subject);
  default:
    return fail_unreadable(error, cell, subject, "a number", "");
  }
}

bool read_other_price(PriceReader *reader, const Cell *cell, Whereabouts where, Price *price,
                      Error *error) {
  *price = (Price){MONEY_NONE, false, 0};
  PriceOutcome outcome = PRICE_UNREADABLE;
  if (cell->type == SQLITE_TEXT && cell_length(cell) <= TEXT_LIMIT)
    outcome = price_parse(cell->as.text, reader->options.decimal, price);
  else if (cell->type == SQLITE_NULL)
    outcome = PRICE_MISSING;
  else if (cell->type == SQLITE_FLOAT)
    outcome = PRICE_TOO_LARGE;
  if (outcome != PRICE_OK && outcome != PRICE_MISSING)
    return fail_price(reader, cell, where, outcome, error);
  Shown *example = &reader->examples[price->mark == ','];
  if (price->mark && !*example->text && !reader->scalar) /* only a later price can need it */
    show_cell(cell, example);
  return true;
}

void fail_mixed_marks(const PriceReader *reader, Error *error) {
  fail(error, "price %s implies a decimal point but %s a decimal comma; %s",
       reader->examples[0].text, reader->examples[1].text, decimal_cure(reader));
}
