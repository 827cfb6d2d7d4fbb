#include "series_reader.h"

Status read_other_day(SeriesReader *reader, const Cell *cell, Money price, Money ask, Key *key,
                      Error *error) {
  Day day;
  TRY(read_day(&reader->days, cell, reader->prices.options.dates, &day, error));
  if (day.kind != KIND_NONE) {
    *key = day.key;
    return STATUS_OK;
  }
  bool has_price = !money_is_none(price);
  return REFUSE(error, "%s %s has a missing day; fill it in, or leave the row out with WHERE",
                has_price ? "price" : "ask", show_money(has_price ? price : ask, &(Shown){""}));
}

Status read_tiebreak(SeriesReader *reader, const Cell *cell, const Cell *day, Error *error) {
  if (cell->type == CELL_INTEGER && reader->tiebreak_kind == KIND_NUMBER)
    return series_add_tiebreak(&reader->series, key_from_integer(cell->as.integer));
  Day tiebreak;
  const char *stop = NULL;
  Shown shown[2];
  if (day_from_cell(cell, ORDER_NONE, &tiebreak, &stop) != DAY_OK || tiebreak.kind == KIND_DATE)
    return REFUSE(error,
                  "tiebreak %s on day %s is not a number or a time of day; pass one for every row, "
                  "such as rowid",
                  show_cell_at(cell, stop, &shown[0]), show_cell(day, &shown[1]));
  if (reader->tiebreak_kind == KIND_NONE) {
    reader->tiebreak_kind = tiebreak.kind;
    show_cell(cell, &reader->first_tiebreak);
  }
  if (tiebreak.kind != reader->tiebreak_kind)
    return REFUSE(error, "tiebreak %s is %s but tiebreak %s is %s; use one kind in a series",
                  show_cell(cell, &shown[0]), kind_name(tiebreak.kind), reader->first_tiebreak.text,
                  kind_name(reader->tiebreak_kind));
  return series_add_tiebreak(&reader->series, tiebreak.key);
}

void series_reader_free(SeriesReader *reader) {
  series_free(&reader->series);
  options_free(&reader->prices.options);
}
