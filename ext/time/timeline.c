#include "timeline.h"

Key timeline_clock(const Timeline *timeline, Key day) {
  const Setback *setbacks = timeline->setbacks.items;
  Error ignored;
  if (timeline->was_converted)
    (void)zone_to_local(&timeline->rules.zone, &day, &ignored);
  for (size_t i = timeline->setbacks.count; i-- > 0;) {
    if (day.high >= setbacks[i].at)
      return (Key){day.high - setbacks[i].seconds, day.low};
  }
  return day;
}

const char *show_day_at(const Timeline *timeline, size_t rank, Shown *shown) {
  return show_day(timeline->days.style, timeline_clock(timeline, day_at(timeline, rank)), shown);
}

Status timeline_edge(const Timeline *timeline, bool latest, Key *day) {
  const size_t last = timeline->length - 1;
  const Key edge = *day = day_at(timeline, latest ? last : 0);
  for (size_t i = 0; i <= last && timeline->setbacks.count; i++) {
    TRY(host_poll(timeline->host, i));
    Key other = day_at(timeline, latest ? last - i : i), clock = timeline_clock(timeline, other);
    if ((latest ? edge.high - other.high : other.high - edge.high) > LONGEST_CHANGE)
      break;
    if (i == 0 || key_less(*day, clock) == latest)
      *day = clock;
  }
  return STATUS_OK;
}

/* A file's order is no key: it matters only in a repeated hour. */
SortKeys timeline_keys(const Timeline *timeline) {
  if (timeline->rules.ordering != ORDERING_TIEBREAK)
    return (SortKeys){{timeline->day_high, timeline->day_low}};
  return (SortKeys){
      {timeline->day_high, timeline->day_low, timeline->line_high, timeline->line_low}};
}

Status timeline_thin(Timeline *timeline, bool keeps_blanks) {
  SortEntry *entries = timeline->order.entries;
  const size_t rows = keeps_blanks ? timeline_rows(timeline) : timeline->first_blank;
  size_t kept = entries ? 0 : rows;
  if (!timeline->order.has_ties && rows == timeline_rows(timeline))
    return STATUS_OK;
  for (size_t rank = 0; entries && rank < timeline->length; rank++) {
    TRY(host_poll(timeline->host, rank));
    if (!is_tied_at(timeline, rank) && row_at(timeline, rank) < rows)
      entries[kept++] = entries[rank];
  }
  timeline->length = kept;
  timeline->order.has_ties = false;
  return STATUS_OK;
}

void timeline_free(Timeline *timeline) {
  Array *arrays[] = {&timeline->day_high, &timeline->day_low,    &timeline->line_high,
                     &timeline->line_low, &timeline->has_offset, &timeline->blanks,
                     &timeline->setbacks, &timeline->steps};
  for (size_t i = 0; i < COUNT_OF(arrays); i++)
    array_free(arrays[i]);
  host_free(timeline->order.entries);
}
