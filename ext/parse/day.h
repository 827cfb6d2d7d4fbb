/* One day, read into a sort key:
 *
 *     day    = plain number | moment [" - " moment]
 *     moment = date [("T" | ";" | blank) clock] | YYYYMMDD "-" clock | clock
 *
 * A moment's key is its seconds since 0001-01-01 (or since midnight) and its nanoseconds. */
#ifndef MAX_PROFIT_DAY_H
#define MAX_PROFIT_DAY_H

#include "../number/key.h"
#include "moment.h"

#define MOMENT_TEXT_SIZE 32

typedef enum {
  DAY_OK,
  DAY_MISSING,
  DAY_UNREADABLE,
  DAY_IMPOSSIBLE,
  DAY_OTHER_ORDER, /* a numeric date that the given order cannot read, though another can */
  DAY_NUMBER_TOO_FINE,
  DAY_NOT_UNIX
} DayOutcome;

typedef enum { KIND_NONE, KIND_NUMBER, KIND_DATE, KIND_TIME } DayKind;

typedef struct {
  Key key;
  DayKind kind;
  unsigned orders; /* if not 0, the orders that can read it: the key awaits day_settle */
  int offset;      /* as written, in seconds east of UTC; the key has it applied */
  bool dotted;
  bool short_year;
  bool bare_month; /* with no day of the month */
  bool has_time;
  bool local_time; /* a time with no offset */
  bool fractional; /* a number with a point or an exponent */
} Day;

PER_ROW bool day_is_instant(const Day *day) {
  return day->has_time && !day->local_time;
}

/* After a failure, `stop` is where in the text reading stopped. */
INTERNAL DayOutcome day_parse(Scan text, DateOrder given, Day *day, const char **stop);

INTERNAL uint64_t day_in_order(uint64_t high, DateOrder order);

/* The final high word of a date's key, for an order that can read it. A final one stays. */
PER_ROW uint64_t day_settle(uint64_t high, DateOrder order) {
  return (high & TOP_BIT) ? day_in_order(high, order) : high;
}

/* Writes a date or time in the form that sorts as text. */
INTERNAL void moment_to_text(Key key, DayKind kind, bool has_time, char text[MOMENT_TEXT_SIZE]);

typedef enum { UNIX_SECONDS, UNIX_MILLISECONDS, UNIX_MICROSECONDS, UNIX_NANOSECONDS } UnixUnit;

typedef struct {
  Key moment;
  UnixUnit unit;
} UnixTime;

/* The number's size gives its unit. A REAL is read as the shortest decimal that it can stand for.
 * False if it is not on the calendar. */
INTERNAL bool unix_time_of(Key number, bool is_real, UnixTime *time);

/* The same, for the years 2002 to 2099, in which a number is hardly anything else. */
INTERNAL bool recent_unix_time_of(Key number, UnixTime *time);

#endif
