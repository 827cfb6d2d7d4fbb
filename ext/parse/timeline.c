#include "timeline.h"

DateOrder timeline_order(const Timeline *timeline) {
  unsigned left = timeline_candidates(timeline);
  if ((left & (left - 1)) == 0)
    return (DateOrder)left;
  return !timeline->undotted && left & ORDER_DMY ? ORDER_DMY : ORDER_NONE;
}

bool timeline_is_too_long(const Timeline *timeline, Key first, Key last) {
  if (!timeline->short_year)
    return false;
  Date limit = date_from_day_number((int)(first.high / SECONDS_PER_DAY));
  limit.year += SHORT_YEAR_SPAN;
  return (int)(last.high / SECONDS_PER_DAY) > date_to_day_number(limit);
}
