#include "series_reader.h"

/* Any day but the commonest. A missing one is an error. */
static OUT_OF_LINE Status read_other_day(SeriesReader *reader, const Cell *cell, const Row *row,
                                         Key *key, Error *error) {
  Day day;
  TRY(read_day(&reader->days, cell, reader->rows.options.dates, &day, error));
  if (day.kind != KIND_NONE) {
    *key = day.key;
    return STATUS_OK;
  }
  Column quote = money_is_none(row->at[COLUMN_PRICE]) ? COLUMN_ASK : COLUMN_PRICE;
  return REFUSE(error, "%s %s has a missing day; fill it in, or leave the row out with WHERE",
                column_option(quote)->name, show_money(row->at[quote], &(Shown){""}));
}

/* These two are for the latest row of the series. */
static Status keep_amounts(SeriesReader *reader, unsigned columns, sqlite3_value **argv,
                           const Row *row) {
  Series *series = &reader->series;
  UNROLLED
  for (Column column = COLUMN_PRICE + 1; column < COLUMNS; column++) {
    if (!(columns >> column & 1))
      continue;
    sqlite3_value *value = argv[reader->rows.options.column_at[column]];
    /* NOLINTNEXTLINE(clang-analyzer-core.CallAndMessage): every column passed has been read */
    TRY(series_set_amount(series, column, series->length - 1, row->at[column]));
    reader->on_fast_path = reader->on_fast_path && sqlite3_value_type(value) == SQLITE_INTEGER &&
                           wide_equal(row->at[column], series_amount(series, column, 0));
    if (reader->on_fast_path)
      reader->first_integers[column] = sqlite3_value_int64(value);
  }
  return STATUS_OK;
}

/* A fast path for a rowid that counts up by 1 from the first row's, and so takes no memory. */
PER_ROW bool counts_on(SeriesReader *reader, sqlite3_value *line) {
  size_t row = reader->series.length - 1;
  if (reader->counted_rows != row || sqlite3_value_type(line) != SQLITE_INTEGER)
    return false;
  int64_t number = sqlite3_value_int64(line);
  reader->first_line = row ? reader->first_line : number;
  bool counts =
      number >= reader->first_line && (uint64_t)number - (uint64_t)reader->first_line == row;
  reader->counted_rows += counts;
  return counts;
}

PER_ROW Status keep_order(SeriesReader *reader, Task task, sqlite3_value **argv, Row *row,
                          Error *error) {
  const int *column_at = reader->rows.options.column_at;
  Column column = column_at[COLUMN_TIEBREAK] ? COLUMN_TIEBREAK : COLUMN_FILE_ORDER;
  /* File order settles only dates' times, so on other days it need not be kept. */
  bool is_needed = column == COLUMN_TIEBREAK || reader->days.style.kind == KIND_DATE;
  reader->on_fast_path &= !is_needed && task != TASK_PLAN;
  if (column == COLUMN_TIEBREAK || !is_needed || !counts_on(reader, argv[column_at[column]])) {
    TRY(read_columns(&reader->rows, ROLE_ORDER, argv, argv[1], row, error));
    if (is_needed)
      TRY(series_set_tiebreak(&reader->series, reader->series.length - 1,
                              (Key){row->at[column].high, row->at[column].low}));
  }
  if (task != TASK_PLAN)
    return STATUS_OK;
  Cell label = NULL_CELL;
  TRY(read_cell(argv[column_at[column]], &label));
  return series_add_label(&reader->series, LABEL_TIEBREAK, &label);
}

Status read_series_row(SeriesReader *reader, Task task, int argc, sqlite3_value **argv,
                       Error *error) {
  Row row;
  TRY(read_row(&reader->rows, task, argc, argv, &row, error));
  if (row_is_skipped(&row))
    return STATUS_OK;
  Cell day;
  Key key;
  TRY(read_cell(argv[1], &day));
  if (!read_common_day(&reader->days, &day, &key)) {
    Key other; /* so that `key` can stay in registers */
    TRY(read_other_day(reader, &day, &row, &other, error));
    key = other;
  }
  TRY(series_add(&reader->series, row.at[COLUMN_PRICE], key));
  reader->on_fast_path = day.type == CELL_INTEGER && !reader->rows.has_text &&
                         reader->days.style.kind == KIND_NUMBER &&
                         series_has_billionths(&reader->series) && !key.low;
  unsigned columns = reader->rows.options.columns, ordering = columns_in_role(ROLE_ORDER);
  if (columns & ~ordering)
    TRY(keep_amounts(reader, columns & ~ordering, argv, &row));
  if (columns & ordering)
    TRY(keep_order(reader, task, argv, &row, error));
  return task_wants_trades(task) ? series_add_label(&reader->series, LABEL_DAY, &day) : STATUS_OK;
}

void series_reader_free(SeriesReader *reader) {
  series_free(&reader->series);
  options_free(&reader->rows.options);
}
