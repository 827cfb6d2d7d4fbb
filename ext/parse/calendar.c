#include "calendar.h"

Date date_from_day_number(int number) {
  ASSERT(number >= 0 && number < CALENDAR_DAYS);
  /* 400 years have 146,097 days. The guess is the year or the one before it. */
  Date date = {(int)((int64_t)number * 400 / 146097) + 1, 12, 1};
  if (date_to_day_number((Date){date.year + 1, 1, 1}) <= number)
    date.year++;
  while (date_to_day_number(date) > number)
    date.month--;
  date.day += number - date_to_day_number(date);
  return date;
}
