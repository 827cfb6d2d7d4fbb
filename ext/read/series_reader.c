#include "series_reader.h"

/* For the latest row of the series. */
static Status keep_amounts(SeriesReader *reader, unsigned columns, sqlite3_value **argv,
                           const Row *row) {
  Series *series = &reader->series;
  UNROLLED
  for (Column column = COLUMN_PRICE + 1; column < COLUMNS; column++) {
    if (!(columns >> column & 1))
      continue;
    sqlite3_value *value = argv[reader->rows.options.column_at[column]];
    /* NOLINTNEXTLINE(clang-analyzer-core.CallAndMessage): every column passed has been read */
    TRY(amounts_set(&series->columns[column], series->price_low.count - 1, row->at[column]));
    reader->on_fast_path = reader->on_fast_path && sqlite3_value_type(value) == SQLITE_INTEGER &&
                           wide_equal(row->at[column], series_amount(series, column, 0));
    if (reader->on_fast_path)
      reader->first_integers[column] = sqlite3_value_int64(value);
  }
  return STATUS_OK;
}

Status read_series_row(SeriesReader *reader, Task task, int argc, sqlite3_value **argv,
                       Error *error) {
  const Options *options = &reader->rows.options;
  Series *series = &reader->series;
  Row row;
  Cell day, line = NULL_CELL;
  bool is_missing = false;
  reader->rows.has_day = true;
  TRY(read_row(&reader->rows, task, argc, argv, &row, error));
  if (row_is_skipped(&row))
    return read_blank(options, argv, &series->timeline);
  TRY(read_time(&reader->rows, argv, &series->timeline, &day, &is_missing, error));
  const Column quote = money_is_none(row.at[COLUMN_PRICE]) ? COLUMN_ASK : COLUMN_PRICE;
  if (RARELY(is_missing))
    return REFUSE(error, "%s %s has a missing day; fill it in, or leave the row out with WHERE",
                  column_option(quote)->name, show_money(row.at[quote], SHOWN));
  TRY(series_add_price(series, row.at[COLUMN_PRICE]));
  bool labels_line = task == TASK_PLAN && options->time.ordering;
  reader->on_fast_path = day.type == CELL_INTEGER && !reader->rows.has_text &&
                         series->timeline.days.style.kind == KIND_NUMBER &&
                         series_has_billionths(series) &&
                         options->time.ordering != ORDERING_TIEBREAK && !labels_line;
  unsigned amounts = options->columns & (AMOUNT_COLUMNS | 1U << COLUMN_ASK);
  if (amounts)
    TRY(keep_amounts(reader, amounts, argv, &row));
  if (labels_line) {
    TRY(read_cell(argv[line_argument(options)], &line));
    TRY(series_add_label(series, LABEL_TIEBREAK, &line));
  }
  return task_wants_trades(task) ? series_add_label(series, LABEL_DAY, &day) : STATUS_OK;
}

void series_reader_free(SeriesReader *reader) {
  Series *series = &reader->series;
  timeline_free(&series->timeline);
  array_free(&series->price_low);
  array_free(&series->price_high);
  for (Column column = 0; column < COLUMNS; column++)
    amounts_free(&series->columns[column]);
  for (LabelKind kind = 0; kind < LABEL_KINDS; kind++) {
    array_free(&series->labels[kind].bytes);
    array_free(&series->labels[kind].ends);
  }
  options_free(&reader->rows.options);
}
