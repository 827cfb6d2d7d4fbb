/* Times of day:
 *
 *     clock = time ["Uhr"] [zone] ["(" name ")" | area "/" place]
 *     time  = hour [":" minute [":" second [fraction]]] [["-"] ("AM" | "PM")]
 *           | HHMM[SS[fraction]] | HHMMSSmmm
 *     zone  = "Z" | ("UTC" | "GMT") [offset] | offset
 *
 * An hour alone needs AM or PM. */
#include "moment.h"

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

/* US/Eastern or America/Port-au-Prince, after any blanks. */
static bool scan_zone_place(Scan *scan) {
  Scan ahead = *scan;
  int slashes = 0;
  scan_blanks(&ahead);
  do {
    if (!is_letter(scan_peek(&ahead)))
      return false;
    while (is_letter(scan_peek(&ahead)))
      ahead.at++;
    slashes += scan_peek(&ahead) == '/';
  } while (scan_char(&ahead, '/') || scan_char(&ahead, '_') || (slashes && scan_char(&ahead, '-')));
  if (slashes)
    *scan = ahead;
  return slashes;
}

/* Takes AM or PM and returns the hours that it adds, or -1. */
static int scan_half_day(Scan *scan) {
  static const char *const morning[] = {"am", "a.m.", NULL};
  static const char *const afternoon[] = {"pm", "p.m.", NULL};
  Scan ahead = *scan;
  if (!scan_char(&ahead, '-'))
    scan_blanks(&ahead);
  if (scan_literal(&ahead, "america/"))
    return -1;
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

bool scan_utc_offset(Scan *scan, int *offset) {
  static const char *const universal[] = {"utc", "gmt", NULL};
  Scan ahead = *scan;
  scan_blanks(&ahead);
  if (scan_any(&ahead, universal))
    scan_offset(&ahead, offset);
  else if (!scan_literal(&ahead, "z") && !scan_offset(&ahead, offset))
    return false;
  *scan = ahead;
  return true;
}

/* Files name the zone only near a clock change, so the name cannot move the time. */
static void scan_zone_name(Scan *scan) {
  Scan ahead = *scan;
  scan_blanks(&ahead);
  if (scan_zone_place(scan) || !scan_char(&ahead, '(') || !is_letter(scan_peek(&ahead)))
    return;
  Scan half_day = ahead;
  if (scan_half_day(&half_day) >= 0 && scan_peek(&half_day) == ')')
    return;
  while (is_letter(scan_peek(&ahead)) || (scan_peek(&ahead) && strchr(" /_", *ahead.at)))
    ahead.at++;
  if (scan_char(&ahead, ')'))
    *scan = ahead;
}

static bool take_fraction(Scan *scan, Clock *clock) {
  return !(scan_char(scan, '.') || scan_char(scan, ',')) ||
         take_nanoseconds(scan, &clock->nanoseconds);
}

/* After the hour. */
static bool take_spaced_time(Scan *scan, int hour, Clock *clock) {
  int minute = 0, second = 0;
  bool has_minute = scan_char(scan, ':');
  if (has_minute && !take_sixtieths(scan, &minute))
    return false;
  if (scan_char(scan, ':') && !(take_sixtieths(scan, &second) && take_fraction(scan, clock)))
    return false;
  int half_day = scan_done(scan) ? -1 : scan_half_day(scan);
  if (half_day < 0 ? !has_minute : hour < 1 || hour > 12)
    return false;
  if (half_day >= 0)
    hour = hour % 12 + half_day;
  clock->seconds = (hour * 60 + minute) * 60 + second;
  return true;
}

/* After the digits of HHMM, HHMMSS or HHMMSSmmm. */
static bool take_compact_time(Scan *scan, int digits, int length, Clock *clock) {
  int whole = length == 4 ? digits * 100 : digits;
  if (length == 9) {
    whole = digits / 1000;
    clock->nanoseconds = digits % 1000 * 1000000;
  }
  int minute = whole / 100 % 100, second = whole % 100;
  clock->seconds = (whole / 10000 * 60 + minute) * 60 + second;
  return minute < 60 && second < 60 && (length != 6 || take_fraction(scan, clock));
}

bool take_clock(Scan *scan, bool may_be_compact, Clock *clock) {
  *clock = (Clock){0, 0, 0, false};
  int digits = 0;
  int length = scan_digits(scan, &digits);
  bool has_time = may_be_compact && (length == 4 || length == 6 || length == 9)
                      ? take_compact_time(scan, digits, length, clock)
                      : length >= 1 && length <= 2 && take_spaced_time(scan, digits, clock);
  if (!has_time || clock->seconds + (clock->nanoseconds > 0) > SECONDS_PER_DAY)
    return false;
  if (!scan_done(scan)) {
    Scan ahead = *scan;
    if (scan_blanks(&ahead) && scan_literal(&ahead, "uhr"))
      *scan = ahead;
    clock->zoned = scan_utc_offset(scan, &clock->offset);
    scan_zone_name(scan);
  }
  return true;
}
