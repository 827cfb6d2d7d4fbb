/* How long the rows of a settled timeline last, and when they start. */
#ifndef MAX_PROFIT_LENGTHS_H
#define MAX_PROFIT_LENGTHS_H

#include "timeline.h"

#define PASS_MINUTES "pass 'minutes', which is how long each row lasts"

/* Finds the steps that the days show, blanks included; or checks the user's word against them. */
INTERNAL Status measure_rows(Timeline *timeline);
INTERNAL Status check_minutes(Timeline *timeline, const Amounts *minutes);

/* What was given for a row, or else what was measured. */
PER_ROW Money minutes_of_row(const Timeline *timeline, const Amounts *given, size_t row) {
  const Step *steps = timeline->steps.items;
  if (!steps)
    return amounts_at(given, row);
  for (size_t count = timeline->steps.count; RARELY(count > 1); count -= count / 2) {
    Key day = timeline_day(timeline, row), from = steps[count / 2].day;
    steps +=
        (timeline->rules.stamps_end ? key_less(from, day) : key_less(day, from)) ? 0 : count / 2;
  }
  return steps->minutes;
}

/* periods.c: the first sets `has_periods` and `first_period`, and the second adds their steps. */
INTERNAL Status find_periods(Timeline *timeline);
INTERNAL Status measure_periods(Timeline *timeline);

/* How many periods of its date come before a row's. */
INTERNAL int64_t periods_before(const Timeline *timeline, size_t rank);

/* starts.c: in Unix seconds, or MONEY_NONE if no clock is known. Periods must have been found. */
INTERNAL Status start_at(Timeline *timeline, size_t rank, Money minutes, Money *start);

#endif
