#include "settle.h"

#include "../parse/digit_dates.h"
#include "repeated_hour.h"

/* How a day as it was read becomes a day that can be sorted. */
typedef struct {
  Timeline *timeline;
  DateOrder order; /* of numeric dates */
  bool has_digit_dates;
  Season season;
  Host *host;
  Error *error;
} Settler;

/* It stops at once on ordinary numbers. Once there is an order, it takes them in that. */
static Status survey_digits(const Timeline *timeline, Host *host, DigitDates *dates) {
  *dates = (DigitDates){0};
  for (size_t i = 0; i < timeline_rows(timeline) && !dates->has_other; i++) {
    TRY(host_poll(host, i));
    digit_dates_add(dates, timeline->length ? day_at(timeline, i) : timeline_day(timeline, i));
  }
  return STATUS_OK;
}

static Status check_numbers(const Timeline *timeline, Host *host, Error *error) {
  DigitDates digits;
  NearDates almost = {.has_other = !(timeline->rules.dates & (ORDER_DMY | ORDER_MDY))};
  for (size_t rank = 0; rank < timeline->length && !almost.has_other; rank++) {
    TRY(host_poll(host, rank));
    near_dates_add(&almost, day_at(timeline, rank), timeline->rules.dates);
  }
  TRY(check_near_dates(&almost, error));
  TRY(survey_digits(timeline, host, &digits));
  return check_not_dates(&digits, error);
}

static bool blank_fits(const Timeline *timeline, const Blank *blank) {
  const DayStyle *style = &timeline->days.style;
  return blank->day.kind == style->kind && blank->line_kind == timeline->tiebreak_kind &&
         (!blank->day.has_time || timeline->rules.zone.given ||
          day_is_instant(&blank->day) == style->has_instant);
}

/* Blanks help to settle the order of dates, but never raise an error. */
static Status learn_from_blanks(Settler *settler) {
  Timeline *timeline = settler->timeline;
  DayStyle *style = &timeline->days.style, all = *style;
  bool agree = true;
  for (size_t i = 0; i < timeline->blanks.count; i++) {
    TRY(host_poll(settler->host, i));
    const Blank *blank = (const Blank *)timeline->blanks.items + i;
    if (blank_fits(timeline, blank))
      agree &= style_add(&all, &blank->day) == STYLE_OK;
  }
  style->has_time = all.has_time;
  style->local_time = all.local_time;
  if (all.unsettled && agree && style_order(&all)) {
    settler->order = style_order(&all);
    style->ruled_out = all.ruled_out;
    return STATUS_OK;
  }
  return style->unsettled ? settle_order(&timeline->days, &settler->order, settler->error)
                          : STATUS_OK;
}

static Status check_clocks(const Settler *settler) {
  const DayReader *days = &settler->timeline->days;
  const DayKind kind = days->style.kind;
  if (!settler->timeline->rules.zone.given && days->style.has_instant && days->style.local_time)
    return REFUSE(settler->error,
                  "day %s has an offset or is a Unix time, but day %s is a local time; pass its "
                  "clock as 'zone', such as 'zone', 'Europe/Berlin' or 'zone', 'UTC'",
                  days->by_clock[true].text, days->by_clock[false].text);
  if (settler->timeline->rules.zone.given && kind != KIND_DATE && !settler->has_digit_dates)
    return REFUSE(settler->error,
                  "option 'zone' needs dates, but day %s is %s; %s, or leave 'zone' out",
                  days->first.text, kind_name(kind),
                  kind == KIND_TIME ? "pass date || ' ' || time as the day"
                                    : "pass 'dates', 'unix' if it is a Unix time");
  return STATUS_OK;
}

PER_ROW Status settle_day(Settler *settler, Key *day, bool has_offset) {
  const Timeline *timeline = settler->timeline;
  if (RARELY(settler->has_digit_dates))
    return number_to_date(day, settler->order, settler->error);
  if (timeline->days.style.kind == KIND_DATE)
    day->high = day_settle(day->high, settler->order);
  if (!timeline->was_converted || has_offset)
    return STATUS_OK;
  return zone_to_instant(&timeline->rules.zone, &settler->season, day, settler->error);
}

static Status settle_days(Settler *settler) {
  Timeline *timeline = settler->timeline;
  if (!timeline->days.style.unsettled && !settler->has_digit_dates && !timeline->was_converted)
    return STATUS_OK;
  for (size_t row = 0; row < timeline_rows(timeline); row++) {
    TRY(host_poll(settler->host, row));
    Key day = timeline_day(timeline, row);
    TRY(settle_day(settler, &day, sparse_word(&timeline->has_offset, row)));
    *timeline_seconds(timeline, row) = day.high;
  }
  return STATUS_OK;
}

static Status add_blanks(Settler *settler) {
  Timeline *timeline = settler->timeline;
  /* Among plain numbers, they would tell nothing. */
  bool are_times = timeline->days.style.kind != KIND_NUMBER || settler->has_digit_dates;
  for (size_t i = 0; i < timeline->blanks.count && are_times; i++) {
    TRY(host_poll(settler->host, i));
    const Blank *blank = (const Blank *)timeline->blanks.items + i;
    bool has_offset = day_is_instant(&blank->day);
    Key day = blank->day.key;
    if (!blank_fits(timeline, blank) ||
        (blank->day.orders && !(blank->day.orders & settler->order)) ||
        settle_day(settler, &day, has_offset) != STATUS_OK)
      continue;
    TRY(timeline_add(timeline, day));
    TRY(timeline_set_line(timeline, blank->line));
    TRY(sparse_set(&timeline->has_offset, timeline_rows(timeline) - 1,
                   has_offset && timeline->was_converted));
  }
  array_free(&timeline->blanks);
  return STATUS_OK;
}

/* A file's order is no key: it matters only in a repeated hour. */
static Status sort_timeline(Timeline *timeline, Host *host) {
  SortKeys keys = {{{timeline->day_high.items, 1}}, 1, timeline_rows(timeline)};
  Array *later_words[] = {&timeline->day_low, &timeline->line_high, &timeline->line_low};
  size_t words = timeline->rules.ordering == ORDERING_TIEBREAK ? COUNT_OF(later_words) : 1;
  for (size_t i = 0; i < words; i++) {
    if (!later_words[i]->count)
      continue;
    TRY(sparse_extend(later_words[i], keys.rows));
    keys.key_words[keys.word_count++] = (SortWord){later_words[i]->items, 1};
  }
  timeline->length = keys.rows;
  return sort_rows(&keys, host, &timeline->order);
}

static Status check_unix_units(Timeline *timeline, Host *host, Error *error) {
  UnixTime time, next;
  if (!recent_unix_time_of(day_at(timeline, 0), &time) ||
      !recent_unix_time_of(day_at(timeline, timeline->length - 1), &next))
    return STATUS_OK;
  size_t misplaced = 0, ranks = time.unit == next.unit ? 0 : timeline->length;
  for (size_t rank = 1; rank < ranks; rank++, time = next) {
    TRY(host_poll(host, rank));
    if (!recent_unix_time_of(day_at(timeline, rank), &next))
      return STATUS_OK;
    if (key_less(next.moment, time.moment))
      misplaced = rank;
  }
  timeline->all_recent_unix = true;
  if (!misplaced)
    return STATUS_OK;
  return refuse_unix_units(&timeline->days, day_at(timeline, misplaced - 1),
                           day_at(timeline, misplaced), error);
}

static Status check_short_years(const Timeline *timeline, Host *host, Error *error) {
  size_t first = 0, last = timeline->length - 1;
  while (is_blank_at(timeline, first))
    TRY(host_poll(host, first++));
  while (is_blank_at(timeline, last))
    TRY(host_poll(host, last--));
  return check_span(&timeline->days, day_at(timeline, first), day_at(timeline, last), error);
}

Status settle_timeline(Timeline *timeline, const TimeRules *rules, Host *host, Error *error) {
  DayStyle *style = &timeline->days.style;
  Settler settler = {timeline, rules->dates, .host = host, .error = error};
  DigitDates digits = {0};
  timeline->rules = *rules;
  timeline->first_blank = timeline_rows(timeline);
  if (style->kind == KIND_NUMBER && rules->dates & (ORDER_DMY | ORDER_MDY))
    TRY(survey_digits(timeline, host, &digits));
  settler.has_digit_dates = are_digit_dates(&digits);
  TRY(check_clocks(&settler));
  TRY(learn_from_blanks(&settler));
  /* Among times, a bare date is a midnight that a spreadsheet has cut short. */
  timeline->was_converted = rules->zone.given && style->has_time;
  TRY(settle_days(&settler));
  TRY(add_blanks(&settler));
  style->kind = settler.has_digit_dates ? KIND_DATE : style->kind;
  TRY(sort_timeline(timeline, host));
  if (style->kind == KIND_NUMBER) {
    TRY(check_numbers(timeline, host, error));
    return check_unix_units(timeline, host, error);
  }
  TRY(check_short_years(timeline, host, error));
  return style->kind == KIND_DATE && style->local_time ? read_repeated_hours(timeline, host, error)
                                                       : STATUS_OK;
}
