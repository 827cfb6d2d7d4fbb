/* Reads the days of a series from their cells, and says what is wrong with them. */
#ifndef MAX_PROFIT_DAY_READER_H
#define MAX_PROFIT_DAY_READER_H

#include "iso.h"
#include "show.h"

#define SHORT_YEAR_SPAN 90

/* What the days of one series must agree on: their kind, the order of numeric dates, and a span
 * that two-digit years can cover. Each rule looks at sets, so no outcome depends on row order.
 * Zeroed memory is a style with no days. */
typedef struct {
  DayKind kind;
  unsigned ruled_out; /* orders */
  bool unsettled;     /* has a numeric date that awaits its order */
  bool undotted;      /* and one of those is not dotted */
  bool short_year;
  bool has_bare_month;
  bool has_time;
  bool local_time;
  bool has_instant;
} DayStyle;

typedef enum { STYLE_OK, STYLE_MIXED_KINDS, STYLE_MIXED_ORDERS } DayStyleOutcome;

PER_ROW unsigned style_candidates(const DayStyle *style) {
  return ALL_ORDERS & ~style->ruled_out;
}

PER_ROW DayStyleOutcome style_add(DayStyle *style, const Day *day) {
  if (style->kind != day->kind && style->kind != KIND_NONE)
    return STYLE_MIXED_KINDS;
  style->kind = day->kind;
  style->short_year |= day->short_year;
  style->has_bare_month |= day->bare_month;
  style->has_time |= day->has_time;
  style->local_time |= day->local_time;
  style->has_instant |= day_is_instant(day);
  if (!day->orders)
    return STYLE_OK;
  if (!(day->orders & style_candidates(style)))
    return STYLE_MIXED_ORDERS;
  style->ruled_out |= ALL_ORDERS & ~day->orders;
  style->unsettled = true;
  style->undotted |= !day->dotted;
  return STYLE_OK;
}

/* The order of the numeric dates, or ORDER_NONE if they leave it open. */
INTERNAL DateOrder style_order(const DayStyle *style);

/* Zeroed memory is ready for the first row of an aggregate. */
typedef struct {
  DayStyle style;
  const char *call;  /* for a scalar: how errors show an order of dates, as a format */
  Shown by_clock[2]; /* the first local time, and the first instant */
  Shown first;       /* an example of the series' kind */
  Shown numeric;     /* the numeric date that last narrowed the order */
} DayReader;

/* One value, with no regard to its series. `stop` is for show_cell_at. */
INTERNAL DayOutcome day_from_cell(const Cell *cell, DateOrder given, Day *day, const char **stop);

/* A missing day is no error here: it gets KIND_NONE. */
INTERNAL Status read_day(DayReader *reader, const Cell *cell, DateOrder given, Day *day,
                         Error *error);

/* For a scalar, as a series of one row. */
INTERNAL Status read_lone_day(const Cell *cell, DateOrder given, const char *call, Day *day,
                              Error *error);

/* A fast path: reads an INTEGER or an ISO day of a kind that the series already has. */
PER_ROW bool read_common_day(const DayReader *reader, const Cell *cell, Key *key,
                             bool *is_instant) {
  const DayStyle *style = &reader->style;
  Day day;
  if (cell->type == CELL_INTEGER && style->kind == KIND_NUMBER) {
    *key = key_from_integer(cell->as.integer);
    return true;
  }
  if (cell->type != CELL_TEXT || style->kind != KIND_DATE || !iso_parse(cell->as.text, &day))
    return false;
  *key = day.key;
  *is_instant = day_is_instant(&day);
  return !day.has_time || (day.local_time ? style->local_time : style->has_instant);
}

/* After the last day, if any is unsettled. */
INTERNAL Status settle_order(const DayReader *reader, DateOrder *order, Error *error);
INTERNAL Status check_span(const DayReader *reader, Key first, Key last, Error *error);

INTERNAL Status refuse_unix_units(const DayReader *reader, Key smaller, Key larger, Error *error);

INTERNAL const char *order_name(unsigned order);
INTERNAL const char *kind_name(DayKind kind);

/* Shows a settled day as max_profit_day would give it. */
INTERNAL const char *show_day(const DayReader *reader, Key day, Shown *shown);

INTERNAL const char *show_moment(Key moment, Shown *shown);

#endif
