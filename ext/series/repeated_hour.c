/* When clocks go back, the times of one hour come twice, and day order shuffles the two passes.
 *
 * An hour is taken to be that one if each of its times, two or more, has exactly two rows, the
 * tiebreaks rise through all the first rows and then through all the second, and the nearest times
 * outside it have one row each. Late ticks, and bars with two rows at every time, do not fit. */
#include "../parse/calendar.h"
#include "series.h"

static bool tiebreak_rises(const Series *series, size_t from, size_t to) {
  return key_less(series_tiebreak(series, series_row(series, from)),
                  series_tiebreak(series, series_row(series, to)));
}

/* Whether a row fits the two passes, if the rows from `start` up to it do. */
PER_ROW bool fits_passes(const Series *series, size_t start, size_t place) {
  bool in_first_pass = (place - start) % 2 == 0;
  return series_day_repeats(series, place) == in_first_pass &&
         (place < start + 2 || tiebreak_rises(series, place - 2, place));
}

static bool is_repeated_hour(const Series *series, size_t start, size_t end) {
  /* With no rows around it, only the hour tells a clock change from a few bars. */
  if (end - start == series->length && !clocks_may_change(series_day_at(series, start).high))
    return false;
  return end - start >= 4 && tiebreak_rises(series, end - 2, start + 1) &&
         !(start >= 2 && series_day_repeats(series, start - 2)) && !series_day_repeats(series, end);
}

/* `hours` holds each one's start and end. Every row is in a new order, as there may be none yet. */
static Status separate_passes(const Series *series, const size_t *hours, const size_t *hours_end,
                              SortEntry *entries, Host *host) {
  for (size_t place = 0; place < series->length; place++) {
    TRY(host_poll(host, place));
    size_t to = place;
    if (hours < hours_end && place >= hours[0]) {
      size_t offset = place - hours[0];
      to = hours[0] + offset / 2 + offset % 2 * (hours[1] - hours[0]) / 2;
      hours += place + 1 == hours[1] ? 2 : 0;
    }
    entries[to] = series_row(series, place);
  }
  return STATUS_OK;
}

static Status find_repeated_hours(const Series *series, Host *host, Array *hours) {
  size_t start = 0;
  bool fits = true;
  for (size_t place = 0; place < series->length; place++) {
    TRY(host_poll(host, place));
    fits = fits && fits_passes(series, start, place);
    size_t end = place + 1;
    if (end < series->length && series_day_at(series, end).high / SECONDS_PER_HOUR ==
                                    series_day_at(series, place).high / SECONDS_PER_HOUR)
      continue;
    if (fits && is_repeated_hour(series, start, end))
      TRY(array_append(hours, (const size_t[]){start, end}, 2, sizeof start));
    start = end;
    fits = true;
  }
  return STATUS_OK;
}

static Status reorder_hours(Series *series, const Array *hours, Host *host) {
  SortEntry *entries = host_resize(NULL, (uint64_t)series->length * sizeof *entries);
  if (!entries)
    return STATUS_NO_MEMORY;
  const size_t *bounds = hours->items;
  Status status = separate_passes(series, bounds, bounds + hours->count, entries, host);
  series->starts_in_repeated_hour = bounds[0] == 0;
  series->ends_in_repeated_hour = bounds[hours->count - 1] == series->length;
  host_free(series->order.entries);
  series->order.entries = entries;
  return status;
}

Status untangle_repeated_hours(Series *series, Host *host) {
  Array hours = {0};
  Status status = find_repeated_hours(series, host, &hours);
  if (status == STATUS_OK && hours.count)
    status = reorder_hours(series, &hours, host);
  array_free(&hours);
  return status;
}
