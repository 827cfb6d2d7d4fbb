/* Numbers that stand for a moment: Unix times, and dates written as one number. */
#ifndef MAX_PROFIT_NUMBER_DAY_H
#define MAX_PROFIT_NUMBER_DAY_H

#include "../number/key.h"
#include "date.h"

typedef enum { UNIX_SECONDS, UNIX_MILLISECONDS, UNIX_MICROSECONDS, UNIX_NANOSECONDS } UnixUnit;

typedef struct {
  Key moment; /* as day.h has it */
  UnixUnit unit;
} UnixTime;

/* The number's size gives its unit. A REAL is read as the shortest decimal that it can stand for.
 * False if it is not on the calendar. */
INTERNAL bool unix_time_of(Key number, bool is_real, UnixTime *time);

/* The same, for the years 2002 to 2099, in which a number is hardly anything else. */
INTERNAL bool recent_unix_time_of(Key number, UnixTime *time);

/* Reads 31012024 or 1312024, in dmy or mdy, into a date that may not exist. False unless it has 7
 * or 8 digits and ends in a year from 1900 to 2099. */
INTERNAL bool date_of_digits(Key number, DateOrder order, Date *date);

#endif
