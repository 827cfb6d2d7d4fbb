/* When rows start. */
#include "lengths.h"

static Wide nanoseconds_of(Money minutes, uint64_t count) {
  const Money longest = money_from_integer(CALENDAR_SECONDS); /* and so off the calendar */
  Wide one = product_divide(product_of(wide_less(minutes, longest) ? minutes : longest,
                                       (Wide){NANOSECONDS_PER_MINUTE, 0}),
                            MONEY_UNIT);
  return wide_times(one, count);
}

static Status move_back(const Timeline *timeline, size_t rank, Money minutes, Key *time) {
  Wide start = wide_subtract(nanoseconds_in(*time), nanoseconds_of(minutes, 1));
  if (wide_is_negative(start))
    return REFUSE(timeline->error,
                  "by its length, the row on day %s starts before the year 1; check 'minutes'",
                  show_day_at(timeline, rank, SHOWN));
  uint64_t seconds = wide_divide_small(start, BILLION).low;
  *time = (Key){seconds, start.low - seconds * BILLION};
  return STATUS_OK;
}

/* For a bare date, in nanoseconds. */
static Status start_in_date(Timeline *timeline, size_t rank, Money minutes, Wide *start) {
  const Zone *zone = &timeline->rules.zone;
  Key midnight = day_at(timeline, rank), end = {midnight.high + SECONDS_PER_DAY, 0};
  if (!timeline->has_periods && timeline->rules.ordering == ORDERING_TIEBREAK)
    return REFUSE(timeline->error,
                  "the tiebreaks on day %s are not periods counted from 0 or 1, so they do not say "
                  "when a row starts; pass date || ' ' || time as the day, or leave 'tiebreak' out",
                  show_day_at(timeline, rank, SHOWN));
  if (timeline->rules.stamps_end)
    TRY(move_back(timeline, rank, minutes, &midnight));
  TRY(zone_to_instant(zone, &timeline->season, &midnight, timeline->error));
  *start = nanoseconds_in(midnight);
  if (!timeline->has_periods)
    return STATUS_OK;
  *start = wide_add(*start, nanoseconds_of(minutes, (uint64_t)periods_before(timeline, rank)));
  TRY(zone_to_instant(zone, &timeline->season, &end, timeline->error));
  if (wide_less(*start, nanoseconds_in(end)))
    return STATUS_OK;
  return REFUSE(timeline->error,
                "period %lld of day %s would start after that date ends in this zone; check 'zone' "
                "and 'minutes', and count the periods with no gap where the clocks change",
                (long long)(periods_before(timeline, rank) + timeline->first_period),
                show_day_at(timeline, rank, SHOWN));
}

Status start_at(Timeline *timeline, size_t rank, Money minutes, Money *start) {
  Wide nanoseconds;
  if (timeline_has_instants(timeline)) {
    Key time = day_at(timeline, rank);
    if (timeline->rounds_gaps && money_is_whole(minutes))
      time = (Key){nearest_minute(time), 0};
    if (timeline->rules.stamps_end)
      TRY(move_back(timeline, rank, minutes, &time));
    nanoseconds = nanoseconds_in(time);
  } else if (timeline->rules.zone.given) {
    TRY(start_in_date(timeline, rank, minutes, &nanoseconds));
  } else {
    *start = MONEY_NONE;
    return STATUS_OK;
  }
  *start = wide_subtract(wide_times(nanoseconds, BILLION), money_from_integer(UNIX_EPOCH));
  return STATUS_OK;
}
