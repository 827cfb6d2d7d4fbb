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
