#include "digit_dates.h"

static bool ends_in_a_year(Key number, int64_t *digits) {
  return key_to_integer(number, digits) && *digits >= 1000000 && *digits <= 99999999 &&
         *digits % 10000 >= 1900 && *digits % 10000 <= 2099;
}

/* -1 if there is no such date. */
static int64_t seconds_in_order(int64_t digits, DateOrder order) {
  int fields[] = {(int)(digits / 1000000), (int)(digits / 10000 % 100), (int)(digits % 10000)};
  Date date = date_in_order(fields, order, false);
  return date_exists(date) ? seconds_at(date, 0) : -1;
}

void digit_dates_add(DigitDates *dates, Key number) {
  int64_t digits = 0;
  dates->has_other = dates->has_other || !ends_in_a_year(number, &digits);
  for (unsigned order = ORDER_DMY; order <= ORDER_MDY && !dates->has_other; order *= 2) {
    int64_t seconds = seconds_in_order(digits, (DateOrder)order);
    dates->has_date |= seconds >= 0;
    dates->ruled_out |= seconds < 0 ? order : 0;
    if (seconds < 0 || dates->falling & order ||
        seconds >= seconds_in_order(dates->previous, (DateOrder)order))
      continue;
    dates->falling |= order;
    dates->example[order - 1] = digits;
  }
  dates->previous = digits;
}

Status number_to_date(Key *day, DateOrder order, Error *error) {
  int64_t digits = 0,
          seconds = ends_in_a_year(*day, &digits) ? seconds_in_order(digits, order) : -1;
  if (seconds < 0)
    return REFUSE(
        error,
        "day %lld is not a date in the order '%s'; correct it or the order, or leave that out "
        "to keep the days as numbers",
        (long long)digits, order == ORDER_DMY ? "dmy" : "mdy");
  *day = (Key){(uint64_t)seconds, 0};
  return STATUS_OK;
}

Status check_not_dates(const DigitDates *dates, Error *error) {
  unsigned orders = (ORDER_DMY | ORDER_MDY) & ~dates->ruled_out, falling = dates->falling & orders;
  if (dates->has_other || !falling)
    return STATUS_OK;
  return REFUSE(
      error,
      "day %lld and the others could be dates, which come in another order than the numbers; "
      "pass %s%s%s; if they are only numbers, pass day + 0.5",
      (long long)dates->example[falling == ORDER_MDY], (orders & ORDER_DMY) ? "'dates', 'dmy'" : "",
      orders > ORDER_MDY ? " or " : "", (orders & ORDER_MDY) ? "'dates', 'mdy'" : "");
}

/* The first 7 or 8 digits, of a number that may go on with HHMM or HHMMSS. */
static int64_t without_time(int64_t digits) {
  return digits / (digits >= INT64_C(1000000000000) ? 1000000
                   : digits >= INT64_C(10000000000) ? 10000
                                                    : 1);
}

void near_dates_add(NearDates *dates, Key number, DateOrder order) {
  int64_t digits = 0, full = 0;
  if (key_to_integer(number, &digits) && digits > 0)
    full = digits < 1000000 ? digits / 100 * 10000 + full_year((int)(digits % 100))
                            : without_time(digits);
  int64_t seconds =
      ends_in_a_year(key_from_integer(full), &full) ? seconds_in_order(full, order) : -1;
  dates->has_other |= seconds < 0;
  dates->falling = seconds < dates->previous ? digits : dates->falling;
  dates->previous = seconds;
}

Status check_near_dates(const NearDates *dates, Error *error) {
  if (dates->has_other || !dates->falling)
    return STATUS_OK;
  return REFUSE(error,
                "day %lld is a number, which 'dates' does not read; pass %s, or leave 'dates' out "
                "to sort the numbers",
                (long long)dates->falling,
                dates->falling < 1000000
                    ? "printf('%d/%d/%02d', day / 10000, day / 100 % 100, day % 100)"
                    : "the date with slashes, a space, and the time with colons");
}

bool is_compact_date(Key number) {
  int64_t digits = 0;
  if (!key_to_integer(number, &digits))
    return false;
  int64_t date = without_time(digits);
  return date >= 19900000 && date < 21000000 &&
         date_exists((Date){(int)(date / 10000), (int)(date / 100 % 100), (int)(date % 100)});
}
