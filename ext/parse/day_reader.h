/* Reads the days of a series from their cells, and says what is wrong with them. */
#ifndef MAX_PROFIT_DAY_READER_H
#define MAX_PROFIT_DAY_READER_H

#include "iso.h"
#include "show.h"

#define SHORT_YEAR_SPAN 90

/* What the days of one series must agree on: their kind, the order of numeric dates, and a span
 * that two-digit years can cover. Each rule looks at sets, so no outcome depends on row order.
 * Zeroed memory is a timeline with no days. */
typedef struct {
  DayKind kind;
  unsigned ruled_out; /* orders */
  bool unsettled;     /* has a numeric date that awaits its order */
  bool undotted;      /* and one of those is not dotted */
  bool short_year;
  bool has_bare_month;
  bool has_time;
  bool local_time;
} Timeline;

typedef enum { TIMELINE_OK, TIMELINE_MIXED_KINDS, TIMELINE_MIXED_ORDERS } TimelineOutcome;

PER_ROW unsigned timeline_candidates(const Timeline *timeline) {
  return ALL_ORDERS & ~timeline->ruled_out;
}

PER_ROW TimelineOutcome timeline_add(Timeline *timeline, const Day *day) {
  if (timeline->kind != day->kind && timeline->kind != KIND_NONE)
    return TIMELINE_MIXED_KINDS;
  timeline->kind = day->kind;
  timeline->short_year |= day->short_year;
  timeline->has_bare_month |= day->bare_month;
  timeline->has_time |= day->has_time;
  timeline->local_time |= day->local_time;
  if (!day->orders)
    return TIMELINE_OK;
  if (!(day->orders & timeline_candidates(timeline)))
    return TIMELINE_MIXED_ORDERS;
  timeline->ruled_out |= ALL_ORDERS & ~day->orders;
  timeline->unsettled = true;
  timeline->undotted |= !day->dotted;
  return TIMELINE_OK;
}

/* The order of the numeric dates, or ORDER_NONE if they leave it open. */
INTERNAL DateOrder timeline_order(const Timeline *timeline);

/* Zeroed memory is ready for the first row of an aggregate. */
typedef struct {
  Timeline timeline;
  bool scalar;   /* errors show the scalar's call in place of an option */
  Shown first;   /* an example of the series' kind */
  Shown numeric; /* the numeric date that last narrowed the order */
} DayReader;

/* One value, with no regard to its series. `stop` is for show_cell_at. */
INTERNAL DayOutcome day_from_cell(const Cell *cell, DateOrder given, Day *day, const char **stop);

/* A missing day is no error here: it gets KIND_NONE. */
INTERNAL Status read_day(DayReader *reader, const Cell *cell, DateOrder given, Day *day,
                         Error *error);

/* A fast path: reads an INTEGER or an ISO day of the kind that the series already has. */
PER_ROW bool read_common_day(DayReader *reader, const Cell *cell, Key *key) {
  Day day;
  if (cell->type == CELL_INTEGER && reader->timeline.kind == KIND_NUMBER) {
    *key = key_from_integer(cell->as.integer);
    return true;
  }
  if (cell->type != CELL_TEXT || reader->timeline.kind != KIND_DATE ||
      !iso_parse(cell->as.text, &day))
    return false;
  (void)timeline_add(&reader->timeline, &day);
  *key = day.key;
  return true;
}

/* After the last day, if any is unsettled. */
INTERNAL Status settle_order(const DayReader *reader, DateOrder *order, Error *error);
INTERNAL Status check_span(const DayReader *reader, Key first, Key last, Error *error);

INTERNAL Status refuse_unix_units(const DayReader *reader, Key smaller, Key larger, Error *error);

INTERNAL const char *order_name(unsigned order);
INTERNAL const char *kind_name(DayKind kind);

/* Shows a settled day as max_profit_day would give it. */
INTERNAL const char *show_day(const DayReader *reader, Key day, Shown *shown);

#endif
