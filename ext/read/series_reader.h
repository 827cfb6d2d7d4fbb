/* Reads rows with a price and a day into a series. */
#ifndef MAX_PROFIT_SERIES_READER_H
#define MAX_PROFIT_SERIES_READER_H

#include "day_reader.h"
#include "label.h"
#include "price_reader.h"

/* Zeroed memory is ready for the first row. */
typedef struct {
  Series series;
  PriceReader prices;
  DayReader days;
  bool expects_usual_row;
  bool all_recent_unix; /* once in order: every day could be a recent Unix time */
  DayKind tiebreak_kind;
  Shown first_tiebreak;
} SeriesReader;

/* Any day but the commonest. A missing one is an error. */
INTERNAL Status read_other_day(SeriesReader *reader, const Cell *cell, Money price, Money ask,
                               Key *key, Error *error);
INTERNAL Status read_tiebreak(SeriesReader *reader, const Cell *cell, const Cell *day,
                              Error *error);

PER_ROW Status read_series_row(SeriesReader *reader, Task task, int argc, sqlite3_value **argv,
                               Error *error) {
  const Options *options = &reader->prices.options;
  Series *series = &reader->series;
  PricedRow row;
  TRY(read_priced_row(&reader->prices, task, argc, argv, &row, error));
  if (row_is_skipped(&row))
    return STATUS_OK;
  Cell day;
  Key key;
  TRY(read_cell(argv[1], &day));
  if (!read_common_day(&reader->days, &day, &key)) {
    Key other; /* so that `key` can stay in registers */
    TRY(read_other_day(reader, &day, row.price, row.ask, &other, error));
    key = other;
  }
  TRY(series_add(series, row.price, key));
  if (options->ask_at)
    TRY(series_add_ask(series, row.ask));
  if (options->minutes_at)
    TRY(series_add_minutes(series, row.minutes));
  if (options->tiebreak_at) {
    Cell tiebreak;
    TRY(read_cell(argv[options->tiebreak_at], &tiebreak));
    TRY(read_tiebreak(reader, &tiebreak, &day, error));
    if (task == TASK_PLAN)
      TRY(label_with_cell(series, LABEL_TIEBREAK, &tiebreak));
  }
  reader->expects_usual_row = expects_usual_price(&reader->prices) && day.type == CELL_INTEGER &&
                              reader->days.timeline.kind == KIND_NUMBER &&
                              !series->has_sparse_words && !options->tiebreak_at;
  return task_wants_trades(task) ? label_with_cell(series, LABEL_DAY, &day) : STATUS_OK;
}

PER_ROW bool repeats_minutes(const SeriesReader *reader, sqlite3_value **argv) {
  int at = reader->prices.options.minutes_at;
  return !at || (sqlite3_value_type(argv[at]) == SQLITE_INTEGER &&
                 (double)sqlite3_value_int64(argv[at]) == series_minutes(&reader->series, 0));
}

/* A fast path for a usual price on an INTEGER day, which the caller labels if it needs to. If it
 * gives false, it has changed nothing. */
PER_ROW bool read_usual_row(SeriesReader *reader, Task task, int argc, sqlite3_value **argv,
                            Cell *day) {
  int64_t billionths = 0;
  if (!reader->expects_usual_row ||
      !read_usual_price(&reader->prices, task, argc, argv, &billionths) ||
      (billionths <= 0 && reader->prices.options.rules.in_use & RULE_COMPOUND) ||
      sqlite3_value_type(argv[1]) != SQLITE_INTEGER || !repeats_minutes(reader, argv))
    return false;
  set_integer(day, sqlite3_value_int64(argv[1]));
  return series_add_dense(&reader->series, billionths, key_from_integer(day->as.integer));
}

INTERNAL void series_reader_free(SeriesReader *reader);

#endif
