#include "row_reader.h"

static const char *decimal_cure(const RowReader *reader) {
  return reader->scalar ? "give the decimal mark: max_profit_price(price, '.') or "
                          "max_profit_price(price, ',')"
                        : "pass 'decimal', '.' or 'decimal', ','";
}

Status name_value(const RowReader *reader, sqlite3_value **argv, Column column, const char *stop,
                  Error *error) {
  Cell cell;
  TRY(read_cell(argv[reader->options.column_at[column]], &cell));
  error_append(error, "%s %s", column_option(column)->name, show_cell_at(&cell, stop, SHOWN));
  if (reader->has_day) {
    TRY(read_cell(argv[1], &cell));
    error_append(error, " on day %s", show_cell(&cell, SHOWN));
  }
  return STATUS_OK;
}

Status refuse_value(const RowReader *reader, sqlite3_value **argv, Column column, const char *stop,
                    const char *fault, Error *error) {
  Cell cell;
  *error->text = '\0';
  TRY(name_value(reader, argv, column, stop, error));
  TRY(read_cell(argv[reader->options.column_at[column]], &cell));
  return refuse_for_length_or(error, &cell, fault);
}

static Status refuse_price(const RowReader *reader, const Cell *cell, PriceOutcome outcome,
                           Error *error) {
  if (outcome == PRICE_AMBIGUOUS)
    return REFUSE_ADDING(error, "; %s", decimal_cure(reader));
  if (outcome == PRICE_OTHER_MARK)
    return REFUSE_ADDING(error, " does not fit the decimal mark '%c'; %s, whichever the file uses",
                         reader->options.decimal, decimal_cure(reader));
  if (outcome == PRICE_TOO_LARGE)
    return REFUSE_ADDING(error, " is out of range; keep its magnitude under 1e19");
  return refuse_unreadable(error, cell, "a number", "");
}

Status read_other_price(RowReader *reader, sqlite3_value **argv, Column column, const Cell *cell,
                        Price *price, Error *error) {
  *price = (Price){.amount = MONEY_NONE};
  PriceOutcome outcome = cell_is_short_text(cell)
                             ? price_parse(cell->as.text, reader->options.decimal, price)
                         : cell->type == CELL_NULL ? PRICE_MISSING
                         : cell->type == CELL_REAL ? PRICE_TOO_LARGE
                                                   : PRICE_UNREADABLE;
  if (outcome != PRICE_OK && outcome != PRICE_MISSING) {
    const char *lead = "cannot tell a decimal comma from a thousands comma in ";
    error_write(error, "%s", outcome == PRICE_AMBIGUOUS ? lead : "");
    TRY(name_value(reader, argv, column, price->stop, error));
    return refuse_price(reader, cell, outcome, error);
  }
  if (outcome == PRICE_MISSING || reader->scalar) /* the rest is for later prices */
    return STATUS_OK;
  reader->has_text = true;
  Spelling *spelling = &reader->spellings[METER_COLUMNS >> column & 1];
  if (RARELY(price->looks & ~spelling->looks & (LOOKS_LIKE_THOUSANDS | LOOKS_LIKE_32NDS))) {
    spelling->column = column;
    show_cell(cell, &spelling->example);
  }
  spelling->looks |= price->looks;
  Shown *example = &reader->examples[(price->notation & HAS_DECIMAL_COMMA) != 0];
  if (price->notation & BOTH_MARKS && !*example->text)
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

Status check_spellings(const RowReader *reader, Error *error) {
  const unsigned thousands = LOOKS_LIKE_THOUSANDS | LOOKS_LIKE_HUNDREDS;
  for (size_t i = 0; i < COUNT_OF(reader->spellings) && !reader->options.decimal; i++) {
    const Spelling *spelling = &reader->spellings[i];
    const char *name = spelling->looks ? column_option(spelling->column)->name : "";
    if ((spelling->looks & (thousands | LOOKS_LIKE_FRACTION)) == thousands)
      return REFUSE(error,
                    "cannot tell a decimal point from a thousands point in %s %s, since "
                    "others are whole numbers under 1000; %s",
                    name, spelling->example.text, decimal_cure(reader));
    if (spelling->looks == LOOKS_LIKE_32NDS)
      return REFUSE(error,
                    "%s %s could be in thousands, or in a bond's 32nds; for thousands pass "
                    "'decimal', '.', and for 32nds pass max_profit_price(%s) / 1000 + "
                    "round(max_profit_price(%s) %% 1000 / 2.5) / 128",
                    name, spelling->example.text, name, name);
  }
  return STATUS_OK;
}
