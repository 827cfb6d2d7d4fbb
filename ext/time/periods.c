/* Periods: tiebreaks on bare dates that are whole numbers, counted anew on each from 0 or 1. */
#include "lengths.h"

/* Clocks change, so a date has 23 to 25 hours. */
#define FEWEST_HOURS 23
#define MOST_HOURS 25

Status find_periods(Timeline *timeline) {
  const DayStyle *style = &timeline->days.style;
  int64_t least = INT64_MAX, previous = INT64_MAX;
  bool shares_a_date = false;
  if (timeline->tiebreak_kind != KIND_NUMBER || style->kind != KIND_DATE || style->has_time ||
      style->bare_month)
    return STATUS_OK;
  for (size_t rank = 0; rank < timeline->length; rank++) {
    TRY(host_poll(timeline->host, rank));
    int64_t period = 0;
    bool starts_date = rank == 0 || !day_repeats_at(timeline, rank - 1);
    if (!key_to_integer(line_at(timeline, rank), &period) || period > INT32_MAX ||
        (starts_date && period > previous))
      return STATUS_OK;
    shares_a_date |= !starts_date && period != previous;
    least = period < least ? period : least;
    previous = period;
  }
  timeline->has_periods = shares_a_date && (least == 0 || least == 1);
  timeline->first_period = least;
  return STATUS_OK;
}

int64_t periods_before(const Timeline *timeline, size_t rank) {
  int64_t period = 0;
  (void)key_to_integer(line_at(timeline, rank), &period);
  return period - timeline->first_period;
}

typedef struct {
  size_t end; /* the rank after its last row; 0 for no date */
  int64_t periods;
  int minutes; /* that so many periods show, or 0 */
} DateOfPeriods;

static Status read_date(const Timeline *timeline, size_t rank, DateOfPeriods *date) {
  static const int per_hour[] = {1, 2, 4, 6, 12};
  *date = (DateOfPeriods){0, 0, 0};
  if (rank == timeline->length)
    return STATUS_OK;
  while (day_repeats_at(timeline, rank))
    TRY(host_poll(timeline->host, rank++));
  *date = (DateOfPeriods){rank + 1, periods_before(timeline, rank) + 1, 0};
  for (size_t i = 0; i < COUNT_OF(per_hour); i++) {
    if (date->periods >= FEWEST_HOURS * per_hour[i] && date->periods <= MOST_HOURS * per_hour[i])
      date->minutes = 60 / per_hour[i];
  }
  return host_poll(timeline->host, rank);
}

static Status check_fit(const Timeline *timeline, DateOfPeriods date, int minutes) {
  if (date.periods * minutes <= MOST_HOURS * 60)
    return STATUS_OK;
  return REFUSE(
      timeline->error,
      "the periods last %d minutes, but day %s has %lld, which do not fit in a date; " PASS_MINUTES,
      minutes, show_day_at(timeline, date.end - 1, SHOWN), (long long)date.periods);
}

/* A file may be cut short on any date, so a length holds only where a neighbour shows it too. */
Status measure_periods(Timeline *timeline) {
  DateOfPeriods before = {0, 0, 0}, longest = before, date, after;
  int minutes = 0;
  TRY(read_date(timeline, 0, &date));
  for (; date.end; before = date, date = after) {
    TRY(read_date(timeline, date.end, &after));
    bool holds = date.minutes == before.minutes || date.minutes == after.minutes ||
                 (!before.end && !after.end);
    if (date.minutes && holds && date.minutes != minutes) {
      minutes = date.minutes;
      Step step = {day_at(timeline, date.end - 1), money_from_integer(minutes)};
      TRY(array_push(&timeline->steps, &step, sizeof step));
    }
    /* Of the dates before the first length, the longest waits for it. */
    longest = date.periods > longest.periods ? date : longest;
    TRY(check_fit(timeline, longest, minutes));
    if (minutes)
      longest.periods = 0;
  }
  if (minutes)
    return STATUS_OK;
  return REFUSE(timeline->error,
                "several rows share day %s, but no two dates running have a whole day of "
                "periods, to show how long one lasts; " PASS_MINUTES,
                show_day_at(timeline, 0, SHOWN));
}
