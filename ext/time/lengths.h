/* How long rows last: what the days say, or whether they bear out the user's word. */
#ifndef MAX_PROFIT_LENGTHS_H
#define MAX_PROFIT_LENGTHS_H

#include "timeline.h"

/* These two are for a settled timeline. The first counts its blanks, and finds its steps. */
INTERNAL Status measure_rows(Timeline *timeline, Host *host, Error *error);
INTERNAL Status check_minutes(Timeline *timeline, const Amounts *minutes, Host *host, Error *error);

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

#endif
