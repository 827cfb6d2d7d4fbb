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

/* For the latest row of the series. */
static Status keep_columns(SeriesReader *reader, Task task, sqlite3_value **argv, Row *row,
                           Error *error) {
  Series *series = &reader->series;
  TRY(read_columns(&reader->rows, ROLE_ORDER, argv, argv[1], row, error));
  UNROLLED
  for (Column column = COLUMN_PRICE + 1; column < COLUMNS; column++) {
    int at = reader->rows.options.column_at[column];
    if (!at)
      continue;
    Wide value = row->at[column];
    if (column_role(column) != ROLE_ORDER) {
      TRY(series_set_amount(series, column, series->length - 1, value));
      reader->expects_usual_row = reader->expects_usual_row &&
                                  wide_equal(value, series_amount(series, column, 0)) &&
                                  sqlite3_value_type(argv[at]) == SQLITE_INTEGER;
      if (reader->expects_usual_row)
        reader->usual_integers[column] = sqlite3_value_int64(argv[at]);
      continue;
    }
    /* File order settles only times, so on other days it need not be kept. */
    bool is_needed = column == COLUMN_TIEBREAK || reader->days.timeline.kind == KIND_DATE;
    reader->expects_usual_row &= !is_needed && task != TASK_PLAN;
    if (is_needed)
      TRY(series_set_tiebreak(series, series->length - 1, (Key){value.high, value.low}));
    if (task == TASK_PLAN) {
      Cell label = NULL_CELL;
      TRY(read_cell(argv[at], &label));
      TRY(series_add_label(series, LABEL_TIEBREAK, &label));
    }
  }
  return STATUS_OK;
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
  reader->expects_usual_row = day.type == CELL_INTEGER && !reader->rows.has_text &&
                              reader->days.timeline.kind == KIND_NUMBER &&
                              series_has_billionths(&reader->series) && !key.low;
  if (reader->rows.options.has_columns)
    TRY(keep_columns(reader, task, argv, &row, error));
  return task_wants_trades(task) ? series_add_label(&reader->series, LABEL_DAY, &day) : STATUS_OK;
}

void series_reader_free(SeriesReader *reader) {
  series_free(&reader->series);
  options_free(&reader->rows.options);
}
