/* What can only be done once all the days are known. */
#include "timeline.h"

/* How the days as they were read become days that can be sorted. */
typedef struct {
  DateOrder order; /* of numeric dates */
  bool has_digit_dates;
} Settled;

/* It stops at once on ordinary numbers. Once there is an order, it takes them in that. */
static Status survey_digits(const Timeline *timeline, DigitDates *dates) {
  for (size_t i = 0; i < timeline_rows(timeline) && !dates->has_other; i++) {
    TRY(host_poll(timeline->host, i));
    digit_dates_add(dates, timeline->length ? day_at(timeline, i) : timeline_day(timeline, i));
  }
  return STATUS_OK;
}

static Status check_clocks(const Timeline *timeline, bool has_digit_dates) {
  const DayReader *days = &timeline->days;
  const DayKind kind = days->style.kind;
  if (!timeline->rules.zone.given && days->style.has_instant && days->style.local_time)
    return REFUSE(timeline->error,
                  "day %s has an offset or is a Unix time, but day %s is a local time; pass its "
                  "clock as 'zone', such as 'zone', 'Europe/Berlin' or 'zone', 'UTC'",
                  days->by_clock[true].text, days->by_clock[false].text);
  if (timeline->rules.zone.given && kind != KIND_DATE && !has_digit_dates)
    return REFUSE(timeline->error,
                  "option 'zone' needs dates, but day %s is %s; %s, or leave 'zone' out",
                  days->first.text, kind_name(kind),
                  kind == KIND_TIME ? "pass date || ' ' || time as the day"
                                    : "pass 'dates', 'unix' if it is a Unix time");
  return STATUS_OK;
}

static bool blank_fits(const Timeline *timeline, const Blank *blank) {
  const DayStyle *style = &timeline->days.style, *own = &blank->day.style;
  return own->kind == style->kind && blank->line_kind == timeline->tiebreak_kind &&
         (!own->has_time || timeline->rules.zone.given || own->has_instant == style->has_instant);
}

/* Blanks help to settle the order of dates, but never raise an error. */
static Status learn_from_blanks(Timeline *timeline, DateOrder *order) {
  const Blank *blanks = timeline->blanks.items;
  DayStyle *style = &timeline->days.style, all = *style;
  bool agree = true;
  for (size_t i = 0; i < timeline->blanks.count; i++) {
    TRY(host_poll(timeline->host, i));
    agree &= !blank_fits(timeline, &blanks[i]) || style_add(&all, &blanks[i].day.style);
  }
  style->has_time = all.has_time;
  style->local_time = all.local_time;
  const DayStyle *decider = agree && style_order(&all) ? &all : style;
  *order = decider->orders ? style_order(decider) : *order;
  style->orders &= decider->orders;
  return check_days(&timeline->days, timeline->error);
}

PER_ROW Status settle_day(Timeline *timeline, Settled settled, Key *day, bool has_offset) {
  if (RARELY(settled.has_digit_dates))
    return number_to_date(day, settled.order, timeline->error);
  day->high = day_settle(day->high, settled.order);
  if (!timeline->was_converted || has_offset)
    return STATUS_OK;
  return zone_to_instant(&timeline->rules.zone, &timeline->season, day, timeline->error);
}

static Status settle_days(Timeline *timeline, Settled settled) {
  if (!timeline->days.style.orders && !settled.has_digit_dates && !timeline->was_converted)
    return STATUS_OK;
  for (size_t row = 0; row < timeline_rows(timeline); row++) {
    TRY(host_poll(timeline->host, row));
    Key day = timeline_day(timeline, row);
    TRY(settle_day(timeline, settled, &day, sparse_word(&timeline->has_offset, row)));
    *timeline_seconds(timeline, row) = day.high;
  }
  return STATUS_OK;
}

static Status add_blanks(Timeline *timeline, Settled settled) {
  /* Among plain numbers, they would tell nothing. */
  bool are_times = timeline->days.style.kind != KIND_NUMBER || settled.has_digit_dates;
  for (size_t i = 0; i < timeline->blanks.count && are_times; i++) {
    TRY(host_poll(timeline->host, i));
    Blank *blank = (Blank *)timeline->blanks.items + i;
    const DayStyle *own = &blank->day.style;
    if (!blank_fits(timeline, blank) || (own->orders && !(own->orders & settled.order)) ||
        settle_day(timeline, settled, &blank->day.key, own->has_instant) != STATUS_OK)
      continue;
    TRY(timeline_add(timeline, blank->day.key, own->has_instant && timeline->was_converted));
    TRY(timeline_set_line(timeline, blank->line));
  }
  array_free(&timeline->blanks);
  return STATUS_OK;
}

static Status check_unix_units(Timeline *timeline) {
  const Key first = day_at(timeline, 0), last = day_at(timeline, timeline->length - 1);
  Key time, next;
  if (!recent_unix_time_of(first, &time) || !recent_unix_time_of(last, &next))
    return STATUS_OK;
  const bool has_one_unit = key_to_real(last) < 10 * key_to_real(first);
  size_t misplaced = 0;
  for (size_t rank = 1; rank < timeline->length && !has_one_unit; rank++, time = next) {
    TRY(host_poll(timeline->host, rank));
    if (!recent_unix_time_of(day_at(timeline, rank), &next))
      return STATUS_OK;
    misplaced = key_less(next, time) ? rank : misplaced;
  }
  timeline->all_recent_unix = true;
  return misplaced ? refuse_unix_units(timeline->days.style, day_at(timeline, misplaced - 1),
                                       day_at(timeline, misplaced), timeline->error)
                   : STATUS_OK;
}

static Status check_numbers(Timeline *timeline) {
  DigitDates digits = {.unheeded = timeline->rules.dates & YEAR_LAST};
  TRY(survey_digits(timeline, &digits));
  TRY(check_not_dates(&digits, timeline->error));
  return check_unix_units(timeline);
}

static Status check_short_years(const Timeline *timeline) {
  size_t first = 0, last = timeline->length - 1;
  while (is_blank_at(timeline, first))
    TRY(host_poll(timeline->host, first++));
  while (is_blank_at(timeline, last))
    TRY(host_poll(timeline->host, last--));
  return check_span(timeline->days.style, day_at(timeline, first), day_at(timeline, last),
                    timeline->error);
}

Status settle_timeline(Timeline *timeline, const TimeRules *rules, Host *host, Error *error) {
  DayStyle *style = &timeline->days.style;
  DigitDates digits = {.has_other = style->kind != KIND_NUMBER || !(rules->dates & YEAR_LAST)};
  timeline->rules = *rules;
  timeline->host = host;
  timeline->error = error;
  timeline->first_blank = timeline_rows(timeline);
  TRY(survey_digits(timeline, &digits));
  Settled settled = {rules->dates, are_digit_dates(&digits)};
  TRY(check_clocks(timeline, settled.has_digit_dates));
  TRY(learn_from_blanks(timeline, &settled.order));
  /* Among times, a bare date is a midnight that a spreadsheet has cut short. */
  timeline->was_converted = rules->zone.given && style->has_time;
  TRY(settle_days(timeline, settled));
  TRY(add_blanks(timeline, settled));
  style->kind = settled.has_digit_dates ? KIND_DATE : style->kind;
  const SortKeys keys = timeline_keys(timeline);
  timeline->length = timeline_rows(timeline);
  TRY(sort_rows(&keys, host, &timeline->order));
  if (style->kind == KIND_NUMBER)
    return check_numbers(timeline);
  TRY(check_short_years(timeline));
  return style->kind == KIND_DATE && style->local_time ? read_repeated_hours(timeline) : STATUS_OK;
}
