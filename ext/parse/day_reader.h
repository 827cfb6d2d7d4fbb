/* Reads the days of a series from their cells, and says what is wrong with them. */
#pragma once

#include "day.h"

/* Adds a day's style to that of its series, of the same kind. False if their orders cannot agree.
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
  bool has_no_month; /* some text number is not like 2023.9 */
  uint64_t years[2]; /* a bit for each, modulo 64, that has such a month of one digit, and of two */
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
INTERNAL Status check_days(const DayReader *reader, Error *error);
INTERNAL Status check_span(DayStyle style, Key first, Key last, Error *error);

INTERNAL Status refuse_unix_units(DayStyle style, Key smaller, Key larger, Error *error);

INTERNAL const char *order_name(unsigned order);
INTERNAL const char *kind_name(DayKind kind);

/* Shows a settled day as max_profit_day would give it. */
INTERNAL const char *show_day(DayStyle style, Key day, Shown *shown);
INTERNAL const char *show_moment(Key moment, Shown *shown);

/* digit_dates.c: whether the numbers of a series could be dates. Zeroed memory is none. */
typedef struct {
  DateOrder unheeded; /* a 'dmy' or 'mdy' that read no dates: then 300124 and 300120240930 count */
  bool has_other;     /* a number that ends in no such year */
  bool has_date;      /* in either order */
  unsigned ruled_out; /* the orders in which some number is no date */
  int64_t previous[2];
  int64_t falling[2]; /* in each order, the first that is an earlier date than the one before */
} DigitDates;

INTERNAL void digit_dates_add(DigitDates *dates, Key number);

/* With 'dmy' or 'mdy'. A number that is then no date is an error, and no reason to sort 31012024
 * after 1022024 in spite of the option. */
PER_ROW bool are_digit_dates(const DigitDates *dates) {
  return dates->has_date && !dates->has_other;
}

INTERNAL Status number_to_date(Key *day, DateOrder order, Error *error);

/* For numbers that were added in rising order, and are to stay numbers. */
INTERNAL Status check_not_dates(const DigitDates *dates, Error *error);

/* 20240115, with perhaps HHMM or HHMMSS after it, from 1990 on. */
INTERNAL bool is_compact_date(Key number);
