/* Reads the days of a series from their cells, and says what is wrong with them. */
#ifndef MAX_PROFIT_DAY_READER_H
#define MAX_PROFIT_DAY_READER_H

#include "day.h"
#include "show.h"

/* Adds a day's style to that of its series. False if their kinds or their orders cannot agree.
 * Each rule looks at sets, so no outcome depends on the order of rows. */
INTERNAL bool style_add(DayStyle *style, const DayStyle *day);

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

/* After the last day. */
INTERNAL Status check_order(const DayReader *reader, Error *error);
INTERNAL Status check_span(const DayReader *reader, Key first, Key last, Error *error);

INTERNAL Status refuse_unix_units(const DayReader *reader, Key smaller, Key larger, Error *error);

INTERNAL const char *order_name(unsigned order);
INTERNAL const char *kind_name(DayKind kind);

/* Shows a settled day as max_profit_day would give it. */
INTERNAL const char *show_day(const DayReader *reader, Key day, Shown *shown);
INTERNAL const char *show_moment(Key moment, Shown *shown);

#endif
