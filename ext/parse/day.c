#include "day.h"

/* An unsettled key holds TOP_BIT, the three fields as written, and the time. */
enum { FIRST_SHIFT = 48, SECOND_SHIFT = 40, THIRD_SHIFT = 24, SHORT_YEAR_SHIFT = 20 };

/* Four digits after it could as well be an offset. */
static bool scan_dash_before_time(Scan *scan) {
  Scan ahead = *scan;
  return scan_char(&ahead, '-') && scan_digits(&ahead, &(int){0}) != 4 && scan_char(scan, '-');
}

static bool take_moment(Scan *scan, DateOrder given, Moment *moment) {
  Scan ahead = *scan;
  if (!take_date(&ahead, given, moment)) {
    *moment = (Moment){.day.style.kind = KIND_TIME};
    return take_clock(scan, moment) || stop_at(&scan->at, ahead);
  }
  moment->day.style.kind = KIND_DATE;
  *scan = ahead;
  bool joined = scan_char(&ahead, 'T') || scan_char(&ahead, 't') ||
                (moment->compact && scan_dash_before_time(&ahead));
  if (!joined) {
    joined = scan_char(&ahead, ';');
    scan_char(&ahead, ',');
    joined |= scan_blanks(&ahead);
  }
  if (!joined || !is_digit(scan_peek(&ahead)))
    return !moment->compact;
  return scan_to(scan, ahead) && take_clock(scan, moment);
}

/* The end must not hold what the start lacks, since only the start is kept. */
static bool take_interval_end(Scan *scan, DateOrder given, const DayStyle *start, Moment *end) {
  return scan_literal(scan, "-|\xE2\x80\x93") && scan_blanks(scan) &&
         take_moment(scan, given, end) && only_blanks_left(scan) &&
         (end->day.style.kind == KIND_DATE ? start->kind == KIND_DATE : start->has_time) &&
         (start->has_instant || !end->day.style.has_instant);
}

PER_ROW int utc_time(const Moment *moment) {
  return (int)moment->day.key.high - moment->day.offset;
}

/* The moment's seconds if its date is read in `order`; below 0 if there is no such moment. */
PER_ROW int64_t moment_seconds(const Moment *moment, DateOrder order) {
  Date date = date_in_order(moment->fields, order, moment->day.style.short_year);
  if (!date_exists(date) ||
      (moment->weekdays && !(moment->weekdays >> date_to_day_number(date) % 7 & 1)))
    return -1;
  int64_t seconds = seconds_at(date, utc_time(moment));
  return seconds < CALENDAR_SECONDS ? seconds : -1;
}

static unsigned orders_that_read(const Moment *moment) {
  unsigned orders = moment->day.style.orders;
  if (!orders)
    return moment->day.style.kind == KIND_TIME || moment_seconds(moment, ORDER_YMD) >= 0
               ? ALL_ORDERS
               : 0;
  for (unsigned order = ORDER_DMY; order <= ORDER_YMD; order *= 2) {
    if (orders & order && moment_seconds(moment, (DateOrder)order) < 0)
      orders ^= order;
  }
  return orders;
}

static uint64_t unsettled_word(const Moment *moment) {
  const int *fields = moment->fields;
  return TOP_BIT | (uint64_t)fields[0] << FIRST_SHIFT | (uint64_t)fields[1] << SECOND_SHIFT |
         (uint64_t)fields[2] << THIRD_SHIFT |
         (uint64_t)moment->day.style.short_year << SHORT_YEAR_SHIFT |
         (uint64_t)(utc_time(moment) + SECONDS_PER_DAY);
}

uint64_t day_settle(uint64_t high, DateOrder order) {
  if (!(high & TOP_BIT))
    return high;
  int fields[] = {(uint8_t)(high >> FIRST_SHIFT), (uint8_t)(high >> SECOND_SHIFT),
                  (uint16_t)(high >> THIRD_SHIFT)};
  int time = (int)(high & ((1U << SHORT_YEAR_SHIFT) - 1)) - SECONDS_PER_DAY;
  return (uint64_t)seconds_at(date_in_order(fields, order, high >> SHORT_YEAR_SHIFT & 1), time);
}

/* `orders` are those that can read the end of its interval. */
static DayOutcome day_from_moment(const Moment *moment, unsigned orders, DateOrder given,
                                  Day *day) {
  *day = moment->day;
  if (day->style.kind == KIND_TIME) /* with no date to carry into, it must not pass midnight */
    return day->key.high == SECONDS_PER_DAY || day->style.has_instant ? DAY_UNREADABLE : DAY_OK;
  if (day->style.orders) {
    day->style.orders = orders &= orders_that_read(moment);
    day->key.high = unsettled_word(moment);
    if (!(orders & given))
      return !orders ? DAY_IMPOSSIBLE : given ? DAY_OTHER_ORDER : DAY_OK;
  }
  int64_t seconds = moment_seconds(moment, day->style.orders ? given : ORDER_YMD);
  day->key.high = (uint64_t)seconds;
  day->style.orders = 0;
  return seconds >= 0 && orders ? DAY_OK : DAY_IMPOSSIBLE;
}

static DayOutcome read_moments(Scan *text, DateOrder given, Day *day, const char **stop) {
  Moment start, end;
  if (!take_moment(text, given, &start))
    return DAY_UNREADABLE;
  bool spaced = scan_blanks(text);
  if (scan_done(text))
    return day_from_moment(&start, ALL_ORDERS, given, day);
  const char *dash = text->at;
  if (!spaced || !take_interval_end(text, given, &start.day.style, &end))
    return DAY_UNREADABLE;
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
    *day = (Day){.style.kind = KIND_NUMBER, .fractional = number.fractional};
    return key_from_decimal(&number, &day->key) ? DAY_OK : DAY_NUMBER_TOO_FINE;
  }
  *stop = digits.at;
  DayOutcome outcome = read_moments(&text, given, day, stop);
  if (outcome == DAY_UNREADABLE)
    stop_at(stop, text);
  return outcome;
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

/* Rounds a fraction of 2^64 to the fewest places that stay within `tolerance`, or else to `most`.
 * The result counts in the last of `most` places. */
static uint64_t shortest_fraction(uint64_t fraction, uint64_t tolerance, int most) {
  for (int places = 0;; places++) {
    Wide scaled = wide_product(fraction, POWERS_OF_TEN[places]);
    uint64_t error = scaled.low >> 63 ? 0 - scaled.low : scaled.low;
    if (places == most || error / POWERS_OF_TEN[places] <= tolerance)
      return (scaled.high + (scaled.low >> 63)) * POWERS_OF_TEN[most - places];
  }
}

bool unix_time_of(Key number, bool is_real, Key *time) {
  Wide fixed;
  bool negative = false;
  if (!key_to_fixed(number, &fixed, &negative))
    return false;
  int unit = 0; /* as places of a second */
  while (unit < 9 && fixed.high >= POWERS_OF_TEN[11 + unit])
    unit += 3;
  int places = 9 - unit, whole_bits = bit_length(fixed.high);
  bool has_slack = is_real && whole_bits <= REAL_FRACTION_BITS;
  uint64_t half_step = has_slack ? UINT64_C(1) << (whole_bits + 62 - REAL_FRACTION_BITS) : 0;
  uint64_t nanoseconds = fixed.high % POWERS_OF_TEN[unit] * POWERS_OF_TEN[places] +
                         shortest_fraction(fixed.low, half_step, places);
  int64_t seconds = (int64_t)(fixed.high / POWERS_OF_TEN[unit] + nanoseconds / BILLION);
  nanoseconds %= BILLION;
  if (negative) {
    seconds = -seconds - (nanoseconds > 0);
    nanoseconds = (BILLION - nanoseconds) % BILLION;
  }
  *time = (Key){(uint64_t)(seconds + UNIX_EPOCH), nanoseconds};
  return seconds + UNIX_EPOCH >= 0;
}

bool recent_unix_time_of(Key number, Key *time) {
  return unix_time_of(number, false, time) && (int64_t)time->high >= new_year(2002) &&
         (int64_t)time->high < new_year(2100);
}
