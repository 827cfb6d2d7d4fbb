#include "clock.h"

#include "calendar.h"

PER_ROW bool take_sixtieths(Scan *scan, int *value) {
  return scan_digits(scan, value) == 2 && *value < 60;
}

/* Digits past the ninth must be 0: to drop others could merge two different moments. */
static bool take_nanoseconds(Scan *scan, int *nanoseconds) {
  const char *start = scan->at;
  for (int weight = 100000000; is_digit(scan_peek(scan)); scan->at++, weight /= 10) {
    if (weight == 0 && *scan->at != '0')
      return false;
    *nanoseconds += weight * (*scan->at - '0');
  }
  return scan->at != start;
}

/* Takes AM or PM and returns the hours that it adds, or -1. */
static int scan_half_day(Scan *scan) {
  static const char *const morning[] = {"am", "a.m.", NULL};
  static const char *const afternoon[] = {"pm", "p.m.", NULL};
  Scan ahead = *scan;
  scan_blanks(&ahead);
  int hours = scan_any(&ahead, morning) ? 0 : scan_any(&ahead, afternoon) ? 12 : -1;
  if (hours >= 0)
    *scan = ahead;
  return hours;
}

/* +01, +0100 or +01:00. */
static bool scan_offset(Scan *scan, int *offset) {
  Scan ahead = *scan;
  bool west = scan_char(&ahead, '-');
  if (!west && !scan_char(&ahead, '+'))
    return false;
  int hours = 0, minutes = 0;
  int length = scan_digits(&ahead, &hours);
  if (length == 4) {
    minutes = hours % 100;
    hours /= 100;
  } else if (length != 2 || (scan_char(&ahead, ':') && scan_digits(&ahead, &minutes) != 2)) {
    return false;
  }
  /* No zone is further off, and 09:30-16:00 is more likely a span of hours. */
  if (hours > 14 || minutes > 59)
    return false;
  *offset = (hours * 60 + minutes) * (west ? -60 : 60);
  *scan = ahead;
  return true;
}

static bool scan_zone(Scan *scan, int *offset) {
  static const char *const universal[] = {"utc", "gmt", NULL};
  Scan ahead = *scan;
  scan_blanks(&ahead);
  if (scan_any(&ahead, universal))
    scan_offset(&ahead, offset);
  else if (!scan_word(&ahead, "z") && !scan_offset(&ahead, offset))
    return false;
  *scan = ahead;
  return true;
}

bool take_clock(Scan *scan, Clock *clock) {
  *clock = (Clock){0, 0, 0, false};
  int hour = 0, minute = 0, second = 0;
  int length = scan_digits(scan, &hour);
  if (length < 1 || length > 2)
    return false;
  bool has_minute = scan_char(scan, ':');
  if (has_minute && !take_sixtieths(scan, &minute))
    return false;
  if (scan_char(scan, ':')) {
    if (!take_sixtieths(scan, &second))
      return false;
    if ((scan_char(scan, '.') || scan_char(scan, ',')) &&
        !take_nanoseconds(scan, &clock->nanoseconds))
      return false;
  }
  int half_day = scan_done(scan) ? -1 : scan_half_day(scan);
  if (half_day < 0 ? !has_minute : hour < 1 || hour > 12)
    return false;
  if (half_day >= 0)
    hour = hour % 12 + half_day;
  clock->seconds = (hour * 60 + minute) * 60 + second;
  clock->zoned = !scan_done(scan) && scan_zone(scan, &clock->offset);
  return clock->seconds + (clock->nanoseconds > 0) <= SECONDS_PER_DAY;
}
