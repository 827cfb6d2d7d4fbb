/* How long the rows of a settled timeline last, and when they start. */
#pragma once

#include "../number/product.h"
#include "timeline.h"

#define PASS_MINUTES "pass 'minutes', which is how long each row lasts"
#define NANOSECONDS_PER_MINUTE (UINT64_C(60) * BILLION)

/* A gap is a key of seconds and nanoseconds. */
PER_ROW Key gap_between(Key earlier, Key later) {
  bool borrows = later.low < earlier.low;
  return (Key){later.high - earlier.high - borrows,
               later.low + (borrows ? BILLION : 0) - earlier.low};
}

PER_ROW uint64_t nearest_minute(Key time) {
  return (time.high + 30) / 60 * 60;
}

/* Loggers stamp late, so a gap within 5% of a whole number of minutes counts as that. */
PER_ROW Key rounded_gap(Key gap) {
  Key whole = {nearest_minute(gap), 0};
  Key off = key_less(gap, whole) ? gap_between(gap, whole) : gap_between(whole, gap);
  /* Half a minute is as near to the next, and is meant: 12.5 is no late 13. */
  return key_less((Key){whole.high / 20, 0}, off) || off.high == 30 ? gap : whole;
}

PER_ROW Wide nanoseconds_in(Key gap) {
  return wide_add(wide_product(gap.high, BILLION), (Wide){gap.low, 0});
}

/* After find_periods, the steps that the days show, blanks included; or checks the user's word. */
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
