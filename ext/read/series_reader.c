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

Status read_tiebreak(SeriesReader *reader, sqlite3_value *value, const Cell *day, Error *error) {
  Cell cell;
  Key key;
  TRY(read_cell(value, &cell));
  if (cell_to_key(&cell, &key))
    return series_add_tiebreak(&reader->series, key);
  Shown shown[2];
  return REFUSE(error,
                "tiebreak %s on day %s is not a number; pass one for every row, such as rowid",
                show_cell(&cell, &shown[0]), show_cell(day, &shown[1]));
}

static Status refuse_clash(const SeriesReader *reader, Error *error) {
  const Series *series = &reader->series;
  const size_t *rows = series->clashing_rows;
  bool in_price = !wide_equal(series_price(series, rows[0]), series_price(series, rows[1]));
  Shown day, amounts[2];
  for (int i = 0; i < 2; i++)
    show_money((in_price ? series_price : series_ask)(series, rows[i]), &amounts[i]);
  return REFUSE(error,
                "day %s has two %s, %s and %s%s; GROUP BY the symbol if there are several, or "
                "order the rows of a day with 'tiebreak', rowid",
                show_day(&reader->days, series_day(series, rows[0]), &day),
                in_price ? "prices" : "asks", amounts[0].text, amounts[1].text,
                reader->prices.options.tiebreak_at ? ", with one tiebreak" : "");
}

Status order_series(SeriesReader *reader, Host *host, Error *error) {
  Series *series = &reader->series;
  if (series->length == 0)
    return STATUS_OK;
  if (reader->days.timeline.unsettled) {
    DateOrder order = ORDER_NONE;
    TRY(settle_order(&reader->days, &order, error));
    TRY(series_settle_days(series, order, host));
  }
  Status status = series_arrange(series, host);
  if (status != STATUS_OK)
    return status == STATUS_CLASH ? refuse_clash(reader, error) : status;
  return check_span(&reader->days, series_day(series, series_row(series, 0)),
                    series_day(series, series_row(series, series->length - 1)), error);
}

void series_reader_free(SeriesReader *reader) {
  series_free(&reader->series);
  options_free(&reader->prices.options);
}
