/* The proleptic Gregorian calendar of the years 1 to 9999. Day 0 is Monday 0001-01-01. */
#pragma once

#include "../base/base.h"

#define SECONDS_PER_HOUR 3600
#define SECONDS_PER_DAY 86400
#define CALENDAR_DAYS 3652059
#define CALENDAR_SECONDS ((int64_t)CALENDAR_DAYS * SECONDS_PER_DAY)
#define UNIX_EPOCH new_year(1970)

typedef struct {
  int year, month, day;
} Date;

PER_ROW bool date_exists(Date date) {
  static const uint8_t lengths[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
  if (date.year < 1 || date.month < 1 || date.month > 12 || date.day < 1)
    return false;
  return date.day <= lengths[date.month - 1] ||
         (date.month == 2 && date.day == 29 && date.year % (date.year % 100 ? 4 : 400) == 0);
}

PER_ROW int date_to_day_number(Date date) {
  /* Years counted from March end with their leap day, and 1 January is their day 306. */
  static const uint16_t since_march[] = {306, 337, 0, 31, 61, 92, 122, 153, 184, 214, 245, 275};
  unsigned years = (unsigned)(date.year - (date.month <= 2));
  unsigned days = years * 365 + years / 4 - years / 100 + years / 400;
  return (int)days + since_march[date.month - 1] - since_march[0] + date.day - 1;
}

PER_ROW int64_t seconds_at(Date date, int time) {
  return (int64_t)date_to_day_number(date) * SECONDS_PER_DAY + time;
}

PER_ROW int64_t new_year(int year) {
  return seconds_at((Date){year, 1, 1}, 0);
}

static inline Date date_from_day_number(int number) {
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
