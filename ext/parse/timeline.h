/* What the days of one series must agree on: their kind, the order of numeric dates, and a span
 * that two-digit years can cover. Each rule looks at sets, so no outcome depends on row order. */
#ifndef MAX_PROFIT_TIMELINE_H
#define MAX_PROFIT_TIMELINE_H

#include "day.h"

#define SHORT_YEAR_SPAN 90

/* Zeroed memory is a timeline with no days. */
typedef struct {
  DayKind kind;
  unsigned ruled_out; /* orders */
  bool unsettled;     /* has a numeric date that awaits its order */
  bool undotted;      /* and one of those is not dotted */
  bool short_year;
  bool has_time;
  bool local_time;
} Timeline;

typedef enum { TIMELINE_OK, TIMELINE_MIXED_KINDS, TIMELINE_MIXED_ORDERS } TimelineOutcome;

PER_ROW unsigned timeline_candidates(const Timeline *timeline) {
  return ALL_ORDERS & ~timeline->ruled_out;
}

PER_ROW TimelineOutcome timeline_add(Timeline *timeline, const Day *day) {
  if (timeline->kind != day->kind && timeline->kind != KIND_NONE)
    return TIMELINE_MIXED_KINDS;
  timeline->kind = day->kind;
  timeline->short_year |= day->short_year;
  timeline->has_time |= day->has_time;
  timeline->local_time |= day->local_time;
  if (!day->orders)
    return TIMELINE_OK;
  if (!(day->orders & timeline_candidates(timeline)))
    return TIMELINE_MIXED_ORDERS;
  timeline->ruled_out |= ALL_ORDERS & ~day->orders;
  timeline->unsettled = true;
  timeline->undotted |= !day->dotted;
  return TIMELINE_OK;
}

/* The order of the numeric dates, or ORDER_NONE if they leave it open. */
INTERNAL DateOrder timeline_order(const Timeline *timeline);

/* Whether a two-digit year may have landed in the wrong century, given the first and last days. */
INTERNAL bool timeline_is_too_long(const Timeline *timeline, Key first, Key last);

#endif
