/* Dates written as one number of 7 or 8 digits, such as 31012024, in the years 1900 to 2099. */
#ifndef MAX_PROFIT_DIGIT_DATES_H
#define MAX_PROFIT_DIGIT_DATES_H

#include "../base/error.h"
#include "day.h"

/* What the numbers of a series, taken in rising order or in any, could be. Zeroed memory is none.
 */
typedef struct {
  bool has_other;     /* a number that ends in no such year */
  bool has_date;      /* in either order */
  unsigned ruled_out; /* the orders in which some number is no date */
  unsigned falling;   /* those in which a larger number is an earlier date */
  int64_t previous;
  int64_t example[2];
} DigitDates;

INTERNAL void digit_dates_add(DigitDates *dates, Key number);

/* With 'dmy' or 'mdy'. A number that is then no date is an error, and no reason to sort 31012024
 * after 1022024 in spite of the option. */
PER_ROW bool are_digit_dates(const DigitDates *dates) {
  return dates->has_date && !dates->has_other;
}

INTERNAL Status number_to_date(Key *day, DateOrder order, Error *error);

/* With neither, for numbers that came in rising order. */
INTERNAL Status check_not_dates(const DigitDates *dates, Error *error);

/* 300124 and 300120240930 are not read as dates. Zeroed memory is no numbers. */
typedef struct {
  bool has_other;
  int64_t falling; /* a number whose date is before that of a smaller one, or 0 */
  int64_t previous;
} NearDates;

/* For numbers in rising order, with 'dmy' or 'mdy', which must then not be ignored. */
INTERNAL void near_dates_add(NearDates *dates, Key number, DateOrder order);
INTERNAL Status check_near_dates(const NearDates *dates, Error *error);

/* 20240115, with perhaps HHMM or HHMMSS after it, from 1990 on. */
INTERNAL bool is_compact_date(Key number);

#endif
