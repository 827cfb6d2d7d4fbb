/* Reads the day of a row, and its `file_order` or `tiebreak`, into a timeline. */
#pragma once

#include "../parse/iso.h"
#include "row_reader.h"

/* The argument that holds the row's line, or 0. */
PER_ROW int line_argument(const Options *options) {
  return options->column_at[COLUMN_TIEBREAK] | options->column_at[COLUMN_FILE_ORDER];
}

INTERNAL Status read_line(const RowReader *reader, sqlite3_value **argv, Timeline *timeline,
                          Error *error);

/* For a row that only marks time. What cannot be read is no error. */
INTERNAL Status read_blank(const Options *options, sqlite3_value **argv, Timeline *timeline);

/* Adds a row, unless its day is missing. `cell` gets the day. */
PER_ROW Status read_time(const RowReader *reader, sqlite3_value **argv, Timeline *timeline,
                         Cell *cell, bool *is_missing, Error *error) {
  const TimeRules *rules = &reader->options.time;
  const DayStyle *style = &timeline->days.style;
  Key key;
  bool has_offset = false;
  TRY(read_cell(argv[1], cell));
  *is_missing = false;
  /* The first two are fast paths, for a day of a style that the series already has. */
  if (cell->type == CELL_INTEGER && style->kind == KIND_NUMBER) {
    key = key_from_integer(cell->as.integer);
  } else if (cell->type != CELL_TEXT || !iso_parse(cell->as.text, style, &key, &has_offset)) {
    Day day;
    TRY(read_day(&timeline->days, cell, rules->dates, &day, error));
    *is_missing = day.style.kind == KIND_NONE;
    if (*is_missing)
      return STATUS_OK;
    key = day.key;
    has_offset = day.style.has_instant;
  }
  TRY(timeline_add(timeline, key, has_offset && rules->zone.given));
  if (rules->ordering == ORDERING_NONE)
    return STATUS_OK;
  sqlite3_value *line = argv[line_argument(&reader->options)];
  if (rules->ordering == ORDERING_TIEBREAK || sqlite3_value_type(line) != SQLITE_INTEGER)
    return read_line(reader, argv, timeline, error);
  /* A file's order settles only the times of dates, so on other days it is not kept. */
  return style->kind == KIND_DATE
             ? timeline_set_line(timeline, key_from_integer(sqlite3_value_int64(line)))
             : STATUS_OK;
}
