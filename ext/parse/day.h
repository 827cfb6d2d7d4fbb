/* One day, read into a sort key:
 *
 *     day    = plain number | moment [" - " moment]
 *     moment = date [("T" | ";" | blank) clock] | YYYYMMDD "-" clock | clock
 */
#ifndef MAX_PROFIT_DAY_H
#define MAX_PROFIT_DAY_H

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

#endif
