/* Reads the day of a row, and its `file_order` or `tiebreak`, into a timeline. */
#ifndef MAX_PROFIT_TIME_READER_H
#define MAX_PROFIT_TIME_READER_H

#include "row_reader.h"

/* The argument that holds the row's line, or 0. */
PER_ROW int line_argument(const Options *options) {
  return options->column_at[COLUMN_TIEBREAK] | options->column_at[COLUMN_FILE_ORDER];
}

INTERNAL Status read_line(Timeline *timeline, const Options *options, sqlite3_value **argv,
                          Error *error);

/* Adds a row, unless its day is missing. `cell` gets the day. */
PER_ROW Status read_time(Timeline *timeline, const Options *options, sqlite3_value **argv,
                         Cell *cell, bool *is_missing, Error *error) {
  Key key;
  bool has_offset = false;
  TRY(read_cell(argv[1], cell));
  *is_missing = false;
  if (!read_common_day(&timeline->days, cell, &key, &has_offset)) {
    Day day; /* so that `key` can stay in registers */
    TRY(read_day(&timeline->days, cell, options->time.dates, &day, error));
    *is_missing = day.kind == KIND_NONE;
    if (*is_missing)
      return STATUS_OK;
    key = day.key;
    has_offset = day_is_instant(&day);
  }
  TRY(timeline_add(timeline, key));
  if (has_offset && options->time.zone.given)
    TRY(sparse_set(&timeline->has_offset, timeline_rows(timeline) - 1, true));
  if (options->time.ordering == ORDERING_NONE)
    return STATUS_OK;
  sqlite3_value *line = argv[line_argument(options)];
  /* A file's order settles only the times of dates, so on other days it is not kept. */
  if (options->time.ordering == ORDERING_FILE && sqlite3_value_type(line) == SQLITE_INTEGER &&
      (timeline->days.style.kind != KIND_DATE ||
       timeline_count_line(timeline, sqlite3_value_int64(line))))
    return STATUS_OK;
  return read_line(timeline, options, argv, error);
}

/* For a row that only marks time. What cannot be read is no error. */
INTERNAL Status read_blank(Timeline *timeline, const Options *options, sqlite3_value **argv);

#endif
