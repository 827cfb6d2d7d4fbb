/* The two halves of a moment as it is written: its date, and its time of day. */
#ifndef MAX_PROFIT_MOMENT_H
#define MAX_PROFIT_MOMENT_H

#include "calendar.h"
#include "scan.h"

/* Bits, so that an unsigned holds a set of them. The last is no order, but the fourth value of the
 * option that gives one. */
typedef enum {
  ORDER_NONE = 0,
  ORDER_DMY = 1,
  ORDER_MDY = 2,
  ORDER_YMD = 4,
  DATES_UNIX = 8
} DateOrder;

#define DATE_ORDER_NAMES                                                                           \
  { "dmy", "mdy", "ymd", "unix" }
#define ALL_ORDERS (ORDER_DMY | ORDER_MDY | ORDER_YMD)

typedef struct {
  int fields[3];     /* in a numeric date as written; otherwise year, month, day */
  unsigned weekdays; /* that its name can mean, as bits from Monday; 0 with no name */
  unsigned orders;   /* in a numeric date, the orders that suit the fields' lengths */
  bool numeric;
  bool dotted;
  bool short_year;
  bool bare_month; /* 2020-01 */
  bool compact;    /* 20200114, which without a time is a number */
} WrittenDate;

/* Takes a date, which may be an impossible one. `given` is the user's order, if any. */
INTERNAL bool take_date(Scan *scan, DateOrder given, WrittenDate *written);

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

typedef struct {
  int seconds; /* since midnight, up to 24:00 */
  int nanoseconds;
  int offset; /* seconds east of UTC */
  bool zoned;
} Clock;

/* Z, UTC, +01:00 or UTC+01:00. The first two leave the offset alone. */
INTERNAL bool scan_utc_offset(Scan *scan, int *offset);

/* Takes a valid time. */
INTERNAL bool take_clock(Scan *scan, bool may_be_compact, Clock *clock);

#endif
