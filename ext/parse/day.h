/* One day, read into a sort key:
 *
 *     day    = plain number | moment [" - " moment]
 *     moment = date [("T" | ";" | blank) clock] | YYYYMMDD "-" clock | clock
 */
#pragma once

#include "calendar.h"
#include "cell.h"

/* Bits, for sets of them. The last is no order, but the fourth value of `dates`. */
typedef enum { ORDER_NONE, ORDER_DMY = 1, ORDER_MDY = 2, ORDER_YMD = 4, DATES_UNIX = 8 } DateOrder;

#define DATE_ORDER_NAMES "dmy", "mdy", "ymd", "unix"
#define ALL_ORDERS (ORDER_DMY | ORDER_MDY | ORDER_YMD)
#define YEAR_LAST (ORDER_DMY | ORDER_MDY)
#define MOMENT_TEXT_SIZE 32

typedef enum { KIND_NONE, KIND_NUMBER, KIND_DATE, KIND_TIME } DayKind;

/* How a day is written, or any day of a series. Zeroed memory is no day. */
typedef struct {
  DayKind kind;
  unsigned orders; /* if not 0, a numeric date awaits one of these, and day_settle */
  bool undotted;   /* and it is not like 14.01.2020 */
  bool short_year;
  bool bare_month; /* 2020-01 */
  bool has_time;
  bool local_time; /* a time with no offset */
  bool has_instant;
} DayStyle;

/* A moment's key is its seconds since 0001-01-01 (or since midnight) and its nanoseconds. */
typedef struct {
  Key key;
  DayStyle style;
  int offset;      /* as written, in seconds east of UTC; a date's key has it applied */
  bool fractional; /* a number with a point or an exponent */
} Day;

typedef struct {
  Day day;           /* its key is only the clock so far, up to 24:00 */
  int fields[3];     /* in a numeric date as written; otherwise year, month, day */
  unsigned weekdays; /* that its name can mean, as bits from Monday; 0 with no name */
  bool compact;      /* 20200114, which without a time is a number */
} Moment;

/* date.c: starts a moment with a date, perhaps impossible. `given` is the user's order, if any. */
INTERNAL bool take_date(Scan *scan, DateOrder given, Moment *moment);

/* clock.c: adds a valid time to it. */
INTERNAL bool take_clock(Scan *scan, Moment *moment);

/* Z, UTC, +01:00 or UTC+01:00. The first two leave the offset alone. */
INTERNAL bool scan_utc_offset(Scan *scan, int *offset);

/* Whether three letters are the start of one. */
INTERNAL bool is_english_month(Scan text);

/* Nov-23 or 23-Nov, in which the number could be a year or a day. */
INTERNAL bool is_month_and_two_digits(Scan text, bool *month_first);

PER_ROW int full_year(int two_digits) {
  return two_digits + (two_digits >= 69 ? 1900 : 2000);
}

PER_ROW Date date_in_order(const int fields[3], DateOrder order, bool short_year) {
  Date date = {fields[0], fields[1], fields[2]};
  if (order == ORDER_DMY)
    date = (Date){fields[2], fields[1], fields[0]};
  else if (order == ORDER_MDY)
    date = (Date){fields[2], fields[0], fields[1]};
  if (short_year)
    date.year = full_year(date.year);
  return date;
}

typedef enum {
  DAY_OK,
  DAY_MISSING,
  DAY_UNREADABLE,
  DAY_IMPOSSIBLE,
  DAY_OTHER_ORDER, /* a numeric date that the given order cannot read, though another can */
  DAY_NUMBER_TOO_FINE,
  DAY_NOT_UNIX
} DayOutcome;

/* After a failure, `stop` is where in the text reading stopped. */
INTERNAL DayOutcome day_parse(Scan text, DateOrder given, Day *day, const char **stop);

/* The final high word of a date's key, for an order that can read it. A final one stays. */
INTERNAL uint64_t day_settle(uint64_t high, DateOrder order);

/* Writes a date or time in the form that sorts as text. */
INTERNAL void moment_to_text(Key key, DayKind kind, bool has_time, char text[MOMENT_TEXT_SIZE]);

/* The number's size gives its unit. A REAL is read as the shortest decimal that it can stand for.
 * False if it is not on the calendar. */
INTERNAL bool unix_time_of(Key number, bool is_real, Key *time);

/* The same, for the years 2002 to 2099, in which a number is hardly anything else. */
INTERNAL bool recent_unix_time_of(Key number, Key *time);
