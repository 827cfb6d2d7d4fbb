/* Dates written as one number of 7 or 8 digits, such as 31012024, in the years 1900 to 2099. */
#ifndef MAX_PROFIT_DIGIT_DATES_H
#define MAX_PROFIT_DIGIT_DATES_H

#include "../base/error.h"
#include "day.h"

/* What the numbers of a series could be. Zeroed memory is none. */
typedef struct {
  DateOrder unheeded; /* a 'dmy' or 'mdy' that read no dates: then 300124 and 300120240930 count */
  bool has_other;     /* a number that ends in no such year */
  bool has_date;      /* in either order */
  unsigned ruled_out; /* the orders in which some number is no date */
  int64_t previous[2];
  int64_t falling[2]; /* in each order, the first that is an earlier date than the one before */
} DigitDates;

INTERNAL void digit_dates_add(DigitDates *dates, Key number);

/* With 'dmy' or 'mdy'. A number that is then no date is an error, and no reason to sort 31012024
 * after 1022024 in spite of the option. */
PER_ROW bool are_digit_dates(const DigitDates *dates) {
  return dates->has_date && !dates->has_other;
}

INTERNAL Status number_to_date(Key *day, DateOrder order, Error *error);

/* For numbers that were added in rising order, and are to stay numbers. */
INTERNAL Status check_not_dates(const DigitDates *dates, Error *error);

/* 20240115, with perhaps HHMM or HHMMSS after it, from 1990 on. */
INTERNAL bool is_compact_date(Key number);

#endif
