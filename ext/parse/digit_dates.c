/* Dates written as one number of 7 or 8 digits, such as 31012024, in the years 1900 to 2099. */
#include "day_reader.h"

/* 0 unless it is a whole number. */
static int64_t digits_of(Key number) {
  int64_t digits = 0;
  return key_to_integer(number, &digits) ? digits : 0;
}

/* The first 7 or 8 digits, of a number that may go on with HHMM or HHMMSS. */
static int64_t without_time(int64_t digits) {
  return digits / (digits >= 1000000000000 ? 1000000 : digits >= 10000000000 ? 10000 : 1);
}

static bool ends_in_a_year(int64_t digits) {
  return digits >= 1000000 && digits <= 99999999 && digits % 10000 >= 1900 &&
         digits % 10000 <= 2099;
}

/* -1 if there is no such date. */
static int64_t seconds_in_order(int64_t digits, DateOrder order) {
  int fields[] = {(int)(digits / 1000000), (int)(digits / 10000 % 100), (int)(digits % 10000)};
  Date date = date_in_order(fields, order, false);
  return ends_in_a_year(digits) && date_exists(date) ? seconds_at(date, 0) : -1;
}

void digit_dates_add(DigitDates *dates, Key number) {
  const int64_t written = dates->has_other ? 0 : digits_of(number);
  int64_t digits = dates->unheeded ? without_time(written) : written;
  if (dates->unheeded && written > 0 && written < 1000000)
    digits = written / 100 * 10000 + full_year((int)(written % 100));
  dates->has_other |= !ends_in_a_year(digits);
  for (unsigned order = ORDER_DMY; order <= ORDER_MDY && !dates->has_other; order *= 2) {
    int64_t seconds = seconds_in_order(digits, (DateOrder)order);
    dates->has_date |= seconds >= 0;
    dates->ruled_out |= seconds < 0 ? order : 0;
    if (seconds < dates->previous[order - 1] && !dates->falling[order - 1])
      dates->falling[order - 1] = written;
    dates->previous[order - 1] = seconds;
  }
}

Status number_to_date(Key *day, DateOrder order, Error *error) {
  int64_t digits = digits_of(*day), seconds = seconds_in_order(digits, order);
  if (seconds < 0)
    return REFUSE(error,
                  "day %lld is not a date in the order '%s'; correct it or the order, or "
                  "leave that out to keep the days as numbers",
                  (long long)digits, order == ORDER_DMY ? "dmy" : "mdy");
  *day = (Key){(uint64_t)seconds, 0};
  return STATUS_OK;
}

Status check_not_dates(const DigitDates *dates, Error *error) {
  const unsigned orders =
      (dates->unheeded ? (unsigned)dates->unheeded : YEAR_LAST) & ~dates->ruled_out;
  const bool dmy = orders & ORDER_DMY, mdy = orders & ORDER_MDY;
  long long day = dmy && dates->falling[0] ? dates->falling[0] : mdy ? dates->falling[1] : 0;
  if (dates->has_other || !day)
    return STATUS_OK;
  if (dates->unheeded)
    return REFUSE(error,
                  "day %lld is a number, which 'dates' does not read; pass %s, or leave "
                  "'dates' out to sort the numbers",
                  day,
                  day < 1000000 ? "printf('%d/%d/%02d', day / 10000, day / 100 % 100, day % 100)"
                                : "the date with slashes, a space, and the time with colons");
  return REFUSE(
      error,
      "day %lld and the others could be dates, which come in another order than the numbers; "
      "pass %s%s%s; if they are only numbers, pass day + 0.5",
      day, dmy ? "'dates', 'dmy'" : "", dmy && mdy ? " or " : "", mdy ? "'dates', 'mdy'" : "");
}

bool is_compact_date(Key number) {
  int64_t date = without_time(digits_of(number));
  return date >= 19900000 && date < 21000000 &&
         date_exists((Date){(int)(date / 10000), (int)(date / 100 % 100), (int)(date % 100)});
}
