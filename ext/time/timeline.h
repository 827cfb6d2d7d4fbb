/* The days of a series, and their order. It knows no price.
 *
 * A row is a number, from 0, in the order of arrival. Its line is its `file_order` or `tiebreak`,
 * and its rank is its position in time. */
#pragma once

#include "sort.h"
#include "zone.h"

typedef enum { ORDERING_NONE, ORDERING_FILE, ORDERING_TIEBREAK } Ordering;

/* As the options give them. Zeroed memory is none. */
typedef struct {
  DateOrder dates;
  Zone zone;
  Ordering ordering;
  bool stamps_end;
} TimeRules;

/* A row that only marks time. It is left out if its day does not fit those of the others. */
typedef struct {
  Day day;
  Key line;
  DayKind line_kind;
} Blank;

/* With no zone, every day from `at` on is kept as so much later than its clock. */
typedef struct {
  size_t rank; /* where the repeated hour starts */
  uint64_t at, seconds;
} Setback;

/* What a part must tell of its first or last row. */
typedef struct {
  bool may_be_cut; /* rows beyond it could change how a repeated hour is read */
  bool in_hour;
} EdgeDoubt;

/* The rows from this day on last so long. With stamps at the end, those up to it. */
typedef struct {
  Key day;
  Money minutes;
} Step;

/* Zeroed memory has no rows. */
typedef struct {
  Array day_high; /* of uint64_t; the other arrays by row are sparse */
  Array day_low, line_high, line_low;
  Array has_offset; /* kept only with a zone */
  Array blanks;     /* of Blank */
  DayReader days;
  DayKind tiebreak_kind;
  Shown first_tiebreak;
  /* The rest is known once it is settled. */
  TimeRules rules;
  Host *host;
  Error *error;
  size_t first_blank; /* the blanks are then the rows from this one on */
  SortOrder order;
  size_t length;        /* the ranks */
  bool was_converted;   /* local times became instants */
  bool all_recent_unix; /* every day could be a recent Unix time */
  Season season;        /* of the local time that was last converted */
  Array setbacks;       /* of Setback */
  EdgeDoubt edges[2];
  Array steps; /* of Step */
  bool rounds_gaps, has_periods;
  int64_t first_period;
} Timeline;

PER_ROW size_t timeline_rows(const Timeline *timeline) {
  return timeline->day_high.count;
}

PER_ROW Status timeline_add(Timeline *timeline, Key day, bool has_offset) {
  size_t row = timeline_rows(timeline);
  if (row == ROW_LIMIT)
    return STATUS_TOO_MANY_ROWS;
  TRY(array_push(&timeline->day_high, &day.high, sizeof day.high));
  if (has_offset)
    TRY(sparse_set(&timeline->has_offset, row, true));
  return sparse_set(&timeline->day_low, row, day.low);
}

/* For the latest row. */
PER_ROW Status timeline_set_line(Timeline *timeline, Key line) {
  size_t row = timeline_rows(timeline) - 1;
  TRY(sparse_set(&timeline->line_high, row, line.high));
  return sparse_set(&timeline->line_low, row, line.low);
}

PER_ROW uint64_t *timeline_seconds(const Timeline *timeline, size_t row) {
  return (uint64_t *)timeline->day_high.items + row;
}

PER_ROW Key timeline_day(const Timeline *timeline, size_t row) {
  return (Key){*timeline_seconds(timeline, row), sparse_word(&timeline->day_low, row)};
}

PER_ROW Key timeline_line(const Timeline *timeline, size_t row) {
  return (Key){sparse_word(&timeline->line_high, row), sparse_word(&timeline->line_low, row)};
}

/* The rest is for a timeline that is sorted. Functions that end in `at` take a rank. */
PER_ROW size_t row_at(const Timeline *timeline, size_t rank) {
  ASSERT(rank < timeline->length);
  return timeline->order.entries ? entry_row(timeline->order.entries[rank]) : rank;
}

PER_ROW Key day_at(const Timeline *timeline, size_t rank) {
  return timeline_day(timeline, row_at(timeline, rank));
}

PER_ROW Key line_at(const Timeline *timeline, size_t rank) {
  return timeline_line(timeline, row_at(timeline, rank));
}

PER_ROW bool is_blank_at(const Timeline *timeline, size_t rank) {
  return row_at(timeline, rank) >= timeline->first_blank;
}

/* Whether it has the day of the rank before, and its tiebreak. */
PER_ROW bool is_tied_at(const Timeline *timeline, size_t rank) {
  return timeline->order.entries && timeline->order.entries[rank] & ENTRY_TIED;
}

/* Whether the next rank has the same day. */
PER_ROW bool day_repeats_at(const Timeline *timeline, size_t rank) {
  return rank + 1 < timeline->length &&
         key_equal(day_at(timeline, rank), day_at(timeline, rank + 1));
}

PER_ROW bool timeline_has_instants(const Timeline *timeline) {
  return timeline->was_converted || timeline->days.style.has_instant;
}

/* A day by the file's own clock. */
INTERNAL Key timeline_clock(const Timeline *timeline, Key day);
INTERNAL const char *show_day_at(const Timeline *timeline, size_t rank, Shown *shown);

/* The earliest or the latest day, as another series can compare it: an instant, or else a clock. */
INTERNAL Status timeline_edge(const Timeline *timeline, bool latest, Key *day);

/* What it is sorted by. The last word is spare. */
INTERNAL SortKeys timeline_keys(const Timeline *timeline);

/* Keeps the first of each run of ties, and the blanks if asked to. */
INTERNAL Status timeline_thin(Timeline *timeline, bool keeps_blanks);
INTERNAL void timeline_free(Timeline *timeline);

/* settle.c: once all rows are there, settles how the days are read, and puts the rows in time
 * order. It refuses an order that would be a guess. There must be a row that is no blank. All that
 * follows uses this host, and writes this error. */
INTERNAL Status settle_timeline(Timeline *timeline, const TimeRules *rules, Host *host,
                                Error *error);

/* repeated_hour.c: its last step, for local times. */
INTERNAL Status read_repeated_hours(Timeline *timeline);

/* For a day that still has two rows: whether a repeated hour could explain them. */
INTERNAL bool may_be_repeated_hour(const Timeline *timeline, size_t rank);
