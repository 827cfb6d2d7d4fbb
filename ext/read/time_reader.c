#include "time_reader.h"

static bool line_from_cell(const Cell *cell, Ordering ordering, Day *line, const char **stop) {
  return day_from_cell(cell, ORDER_NONE, line, stop) == DAY_OK &&
         (line->style.kind == KIND_NUMBER ||
          (line->style.kind == KIND_TIME && ordering == ORDERING_TIEBREAK));
}

Status read_line(const RowReader *reader, sqlite3_value **argv, Timeline *timeline, Error *error) {
  const Options *options = &reader->options;
  const bool is_tiebreak = options->time.ordering == ORDERING_TIEBREAK;
  const char *stop = NULL;
  Cell cell;
  Day line;
  TRY(read_cell(argv[line_argument(options)], &cell));
  const char *fault =
      is_tiebreak
          ? " is not a number or a time of day; pass the column that holds the time or the period"
          : " is not a number; pass the row's place in its file, such as the rowid of the table "
            "that it was imported into";
  if (!line_from_cell(&cell, options->time.ordering, &line, &stop))
    return refuse_value(reader, argv, is_tiebreak ? COLUMN_TIEBREAK : COLUMN_FILE_ORDER, stop,
                        fault, error);
  if (is_tiebreak && timeline->tiebreak_kind == KIND_NONE) {
    timeline->tiebreak_kind = line.style.kind;
    show_cell(&cell, &timeline->first_tiebreak);
  }
  if (is_tiebreak && line.style.kind != timeline->tiebreak_kind)
    return REFUSE(error, "tiebreak %s is %s but tiebreak %s is %s; use one kind in a series",
                  show_cell(&cell, SHOWN), kind_name(line.style.kind),
                  timeline->first_tiebreak.text, kind_name(timeline->tiebreak_kind));
  return timeline_set_line(timeline, line.key);
}

OUT_OF_LINE Status read_blank(const Options *options, sqlite3_value **argv, Timeline *timeline) {
  const TimeRules *rules = &options->time;
  const char *stop = NULL;
  Cell cell;
  Day day, line = {.style.kind = KIND_NONE};
  TRY(read_cell(argv[1], &cell));
  if (day_from_cell(&cell, rules->dates, &day, &stop) != DAY_OK)
    return STATUS_OK;
  bool may_tell = day.style.kind == KIND_NUMBER ? options->needs_lengths && rules->dates & YEAR_LAST
                                                : options->needs_lengths || day.style.orders ||
                                                      rules->ordering || rules->zone.given;
  if (rules->ordering)
    TRY(read_cell(argv[line_argument(options)], &cell));
  if (!may_tell || (rules->ordering && !line_from_cell(&cell, rules->ordering, &line, &stop)))
    return STATUS_OK;
  if (timeline->blanks.count == ROW_LIMIT)
    return STATUS_TOO_MANY_ROWS;
  Blank blank = {day, line.key, rules->ordering == ORDERING_TIEBREAK ? line.style.kind : KIND_NONE};
  return array_push(&timeline->blanks, &blank, sizeof blank);
}
