#include "day.h"

#include "numeral.h"

/* An unsettled key holds TOP_BIT, the three fields as written, and the time. */
enum { FIRST_SHIFT = 48, SECOND_SHIFT = 40, THIRD_SHIFT = 24, SHORT_YEAR_SHIFT = 20 };

typedef struct {
  WrittenDate date;
  Clock clock;
  bool has_date;
  bool has_time;
} Moment;

/* Four digits after it could as well be an offset. */
static bool scan_dash_before_time(Scan *scan) {
  Scan ahead = *scan;
  int digits = 0;
  return scan_char(&ahead, '-') && scan_digits(&ahead, &digits) != 4 && scan_char(scan, '-');
}

static bool take_moment(Scan *scan, DateOrder given, Moment *moment) {
  Scan ahead = *scan;
  moment->has_date = take_date(&ahead, given, &moment->date);
  if (!moment->has_date) {
    moment->has_time = true;
    if (take_clock(scan, false, &moment->clock))
      return true;
    note_stop(&scan->at, &ahead);
    return false;
  }
  *scan = ahead;
  bool joined = scan_char(&ahead, 'T') || scan_char(&ahead, 't') ||
                (moment->date.compact && scan_dash_before_time(&ahead));
  if (!joined) {
    joined = scan_char(&ahead, ';');
    scan_char(&ahead, ',');
    joined |= scan_blanks(&ahead);
  }
  moment->has_time = joined && is_digit(scan_peek(&ahead));
  if (!moment->has_time) {
    moment->clock = (Clock){0, 0, 0, false};
    return !moment->date.compact;
  }
  *scan = ahead;
  return take_clock(scan, moment->date.compact, &moment->clock);
}

/* The end must not hold what the start lacks, since only the start is kept. */
static bool take_interval_end(Scan *scan, DateOrder given, const Moment *start, Moment *end) {
  static const char *const dashes[] = {"-", "\xE2\x80\x93", NULL};
  return scan_any(scan, dashes) && scan_blanks(scan) && take_moment(scan, given, end) &&
         only_blanks_left(scan) && (end->has_date ? start->has_date : start->has_time) &&
         (start->clock.zoned || !end->clock.zoned);
}

PER_ROW int utc_time(const Moment *moment) {
  return moment->clock.seconds - moment->clock.offset;
}

/* The moment's seconds if its date is read in `order`, or -1 if there is no such moment. */
PER_ROW int64_t moment_seconds(const Moment *moment, DateOrder order) {
  Date date = date_in_order(moment->date.fields, order, moment->date.short_year);
  if (!date_exists(date) ||
      (moment->date.weekdays && !(moment->date.weekdays >> date_to_day_number(date) % 7 & 1)))
    return -1;
  int64_t seconds = seconds_at(date, utc_time(moment));
  return seconds < CALENDAR_SECONDS ? seconds : -1;
}

static unsigned orders_that_read(const Moment *moment) {
  if (!moment->has_date)
    return ALL_ORDERS;
  if (!moment->date.numeric)
    return moment_seconds(moment, ORDER_YMD) >= 0 ? ALL_ORDERS : 0;
  unsigned orders = 0;
  for (unsigned order = ORDER_DMY; order <= ORDER_YMD; order *= 2) {
    if (moment->date.orders & order && moment_seconds(moment, (DateOrder)order) >= 0)
      orders |= order;
  }
  return orders;
}

static uint64_t unsettled_word(const Moment *moment) {
  const WrittenDate *date = &moment->date;
  return TOP_BIT | (uint64_t)date->fields[0] << FIRST_SHIFT |
         (uint64_t)date->fields[1] << SECOND_SHIFT | (uint64_t)date->fields[2] << THIRD_SHIFT |
         (uint64_t)date->short_year << SHORT_YEAR_SHIFT |
         (uint64_t)(utc_time(moment) + SECONDS_PER_DAY);
}

uint64_t day_in_order(uint64_t high, DateOrder order) {
  int fields[] = {(uint8_t)(high >> FIRST_SHIFT), (uint8_t)(high >> SECOND_SHIFT),
                  (uint16_t)(high >> THIRD_SHIFT)};
  int time = (int)(high & ((1U << SHORT_YEAR_SHIFT) - 1)) - SECONDS_PER_DAY;
  return (uint64_t)seconds_at(date_in_order(fields, order, high >> SHORT_YEAR_SHIFT & 1), time);
}

static DayOutcome day_from_numeric_date(const Moment *moment, unsigned orders, DateOrder given,
                                        Day *day) {
  day->key.high = unsettled_word(moment);
  orders &= orders_that_read(moment);
  if (!orders)
    return DAY_IMPOSSIBLE;
  if (!(orders & given)) {
    day->orders = orders;
    return given ? DAY_OTHER_ORDER : DAY_OK;
  }
  day->key.high = day_settle(day->key.high, given);
  return DAY_OK;
}

/* `orders` are those that can read the end of its interval. */
static DayOutcome day_from_moment(const Moment *moment, unsigned orders, DateOrder given,
                                  Day *day) {
  /* With no date to carry into, these could wrap the time past midnight. */
  if (!moment->has_date && (moment->clock.seconds == SECONDS_PER_DAY || moment->clock.zoned))
    return DAY_UNREADABLE;
  *day = (Day){.key = {(uint64_t)moment->clock.seconds, (uint64_t)moment->clock.nanoseconds},
               .kind = moment->has_date ? KIND_DATE : KIND_TIME,
               .offset = moment->clock.offset,
               .has_time = moment->has_time,
               .local_time = moment->has_time && !moment->clock.zoned};
  if (!moment->has_date)
    return DAY_OK;
  day->bare_month = moment->date.bare_month;
  day->dotted = moment->date.dotted;
  day->short_year = moment->date.short_year;
  if (moment->date.numeric)
    return day_from_numeric_date(moment, orders, given, day);
  int64_t seconds = moment_seconds(moment, ORDER_YMD);
  day->key.high = (uint64_t)seconds;
  return seconds >= 0 && orders ? DAY_OK : DAY_IMPOSSIBLE;
}

static DayOutcome read_moments(Scan text, DateOrder given, Day *day, const char **stop) {
  Moment start, end;
  if (!take_moment(&text, given, &start)) {
    note_stop(stop, &text);
    return DAY_UNREADABLE;
  }
  bool spaced = scan_blanks(&text);
  if (scan_done(&text))
    return day_from_moment(&start, ALL_ORDERS, given, day);
  const char *dash = text.at;
  if (!spaced || !take_interval_end(&text, given, &start, &end)) {
    note_stop(stop, &text);
    return DAY_UNREADABLE;
  }
  unsigned orders = orders_that_read(&end);
  if (!(orders & (given ? (unsigned)given : ALL_ORDERS)))
    *stop = dash;
  return day_from_moment(&start, orders, given, day);
}

DayOutcome day_parse(Scan text, DateOrder given, Day *day, const char **stop) {
  ASSERT(given != DATES_UNIX);
  *stop = text.at;
  if (only_blanks_left(&text))
    return DAY_MISSING;
  Decimal number;
  Scan digits = text;
  if (!is_letter(scan_peek(&text)) && take_plain_number(&digits, &number)) {
    *day = (Day){.kind = KIND_NUMBER, .fractional = number.fractional};
    return key_from_decimal(&number, &day->key) ? DAY_OK : DAY_NUMBER_TOO_FINE;
  }
  note_stop(stop, &digits);
  return read_moments(text, given, day, stop);
}

PER_ROW char *put_padded(char *at, int value, int width, char after) {
  unsigned rest = (unsigned)value;
  UNROLLED
  for (int i = width - 1; i >= 0; i--, rest /= 10)
    at[i] = (char)('0' + rest % 10);
  at[width] = after;
  return at + width + 1;
}

void moment_to_text(Key key, DayKind kind, bool has_time, char text[MOMENT_TEXT_SIZE]) {
  ASSERT(kind != KIND_NUMBER && !(key.high & TOP_BIT));
  char *at = text;
  if (kind == KIND_DATE) {
    Date date = date_from_day_number((int)(key.high / SECONDS_PER_DAY));
    at = put_padded(at, date.year, 4, '-');
    at = put_padded(at, date.month, 2, '-');
    at = put_padded(at, date.day, 2, ' ');
  }
  if (has_time) {
    int time = (int)(key.high % SECONDS_PER_DAY);
    at = put_padded(at, time / 3600, 2, ':');
    at = put_padded(at, time / 60 % 60, 2, ':');
    at = put_padded(at, time % 60, 2, '.');
  }
  if (key.low) {
    int digits = 9, fraction = (int)key.low;
    for (; fraction % 10 == 0; fraction /= 10)
      digits--;
    at = put_padded(at, fraction, digits, ' ');
  }
  at[-1] = '\0';
}
