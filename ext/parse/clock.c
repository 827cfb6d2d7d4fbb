/* Times of day:
 *
 *     clock = time ["Uhr"] [zone] ["(" name ")" | area "/" place]
 *     time  = hour [":" minute [":" second [fraction]]] [["-"] ("AM" | "PM")]
 *           | HHMM[SS[fraction]] | HHMMSSmmm
 *     zone  = "Z" | ("UTC" | "GMT") [offset] | offset
 *
 * An hour alone needs AM or PM. */
#include "day.h"

PER_ROW bool take_sixtieths(Scan *scan, int *value) {
  return scan_digits(scan, value) == 2 && *value < 60;
}

/* Digits past the ninth must be 0: to drop others could merge two different moments. */
static bool take_any_fraction(Scan *scan, Key *clock) {
  if (!scan_char(scan, '.') && !scan_char(scan, ','))
    return true;
  const char *start = scan->at;
  for (unsigned weight = 100000000; is_digit(scan_peek(scan)); scan->at++, weight /= 10) {
    if (weight == 0 && *scan->at != '0')
      return false;
    clock->low += weight * (uint64_t)(*scan->at - '0');
  }
  return scan->at != start;
}

/* Takes AM or PM and returns the hours that it adds, or -1. */
static int scan_half_day(Scan *scan) {
  Scan ahead = *scan;
  if (!scan_char(&ahead, '-'))
    scan_blanks(&ahead);
  int hours = lower_case(scan_peek(&ahead)) == 'p' ? 12 : 0;
  bool has_one = !scan_literal(&ahead, "america/") && scan_literal(&ahead, "am|pm|a.m.|p.m.");
  return has_one && scan_to(scan, ahead) ? hours : -1;
}

/* +01, +0100 or +01:00. */
static bool scan_offset(Scan *scan, int *offset) {
  Scan ahead = *scan;
  bool west = scan_char(&ahead, '-');
  int hours = 0, minutes = 0;
  int length = west || scan_char(&ahead, '+') ? scan_digits(&ahead, &hours) : 0;
  if (length == 4) {
    minutes = hours % 100;
    hours /= 100;
  } else if (length != 2 || (scan_char(&ahead, ':') && !take_sixtieths(&ahead, &minutes))) {
    return false;
  }
  /* No zone is further off, and 09:30-16:00 is more likely a span of hours. */
  if (hours > 14 || minutes > 59)
    return false;
  *offset = (hours * 60 + minutes) * (west ? -60 : 60);
  return scan_to(scan, ahead);
}

bool scan_utc_offset(Scan *scan, int *offset) {
  Scan ahead = *scan;
  scan_blanks(&ahead);
  bool is_named = scan_literal(&ahead, "utc|gmt");
  return (scan_offset(&ahead, offset) || is_named || scan_literal(&ahead, "z")) &&
         scan_to(scan, ahead);
}

/* US/Eastern or America/Port-au-Prince. */
static bool take_zone_place(Scan *scan) {
  bool has_slash = false;
  do {
    if (!is_letter(scan_peek(scan)))
      return false;
    while (is_letter(scan_peek(scan)))
      scan->at++;
    has_slash |= scan_peek(scan) == '/';
  } while (scan_literal(scan, has_slash ? "/|_|-" : "_"));
  return has_slash;
}

/* Files name the zone only near a clock change, so the name cannot move the time. */
static bool scan_zone_name(Scan *scan) {
  Scan ahead = *scan;
  scan_blanks(&ahead);
  if (!scan_char(&ahead, '('))
    return take_zone_place(&ahead) && scan_to(scan, ahead);
  if (!is_letter(scan_peek(&ahead)) || scan_literal(&ahead, "am)|pm)"))
    return false;
  while (is_letter(scan_peek(&ahead)) || (scan_peek(&ahead) && strchr(" /_", *ahead.at)))
    ahead.at++;
  return scan_char(&ahead, ')') && scan_to(scan, ahead);
}

/* After the hour. */
static bool take_spaced_time(Scan *scan, int hour, Key *clock) {
  int minute = 0, second = 0;
  bool has_minute = scan_char(scan, ':');
  if (has_minute && !take_sixtieths(scan, &minute))
    return false;
  if (scan_char(scan, ':') && !(take_sixtieths(scan, &second) && take_any_fraction(scan, clock)))
    return false;
  int half_day = scan_done(scan) ? -1 : scan_half_day(scan);
  clock->high =
      (unsigned)(((half_day < 0 ? hour : hour % 12 + half_day) * 60 + minute) * 60 + second);
  return half_day < 0 ? has_minute : hour >= 1 && hour <= 12;
}

/* After the digits of HHMM, HHMMSS or HHMMSSmmm. */
static bool take_compact_time(Scan *scan, unsigned digits, int length, Key *clock) {
  unsigned whole = length == 4 ? digits * 100 : length == 9 ? digits / 1000 : digits;
  unsigned minute = whole / 100 % 100, second = whole % 100;
  *clock =
      (Key){(whole / 10000 * 60 + minute) * 60 + second, length == 9 ? digits % 1000 * 1000000 : 0};
  return minute < 60 && second < 60 && (length != 6 || take_any_fraction(scan, clock));
}

bool take_clock(Scan *scan, Moment *moment) {
  Day *day = &moment->day;
  int digits = 0, length = scan_digits(scan, &digits);
  day->style.has_time =
      moment->compact && (length == 4 || length == 6 || length == 9)
          ? take_compact_time(scan, (unsigned)digits, length, &day->key)
          : length >= 1 && length <= 2 && take_spaced_time(scan, digits, &day->key);
  if (!day->style.has_time || key_less((Key){SECONDS_PER_DAY, 0}, day->key))
    return false;
  if (!scan_done(scan)) {
    Scan ahead = *scan;
    if (scan_blanks(&ahead) && scan_literal(&ahead, "uhr"))
      *scan = ahead;
    day->style.has_instant = scan_utc_offset(scan, &day->offset);
    scan_zone_name(scan);
  }
  day->style.local_time = !day->style.has_instant;
  return true;
}
