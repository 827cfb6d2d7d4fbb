/* When clocks go back, a stretch of local times comes twice, and day order shuffles its two passes.
 * This finds each repeated stretch of an arranged series, and puts its first pass before its
 * second.
 *
 * The series' tiebreaks show the passes. They are either the rows' places in their file, or the
 * user's `tiebreak`, under which only a whole clock hour with every time twice is such a stretch.
 */
#ifndef MAX_PROFIT_CLOCK_CHANGE_H
#define MAX_PROFIT_CLOCK_CHANGE_H

#include "../parse/calendar.h"
#include "series.h"

#define LONGEST_CLOCK_CHANGE (2 * SECONDS_PER_HOUR)
#define DAYS_BETWEEN_CLOCK_CHANGES 90

/* What a part must tell of its earliest or latest time. */
typedef struct {
  bool in_stretch;
  bool may_be_cut; /* rows beyond it could belong to a stretch nearby */
} StretchAtEdge;

typedef enum {
  FAULT_NONE,
  FAULT_NO_PASSES,    /* the rows around two prices do not go through a stretch twice */
  FAULT_NO_DIRECTION, /* no row outside the stretch shows which way the file runs */
  FAULT_TOO_SOON      /* after the stretch before */
} StretchFault;

/* Zeroed memory is none. */
typedef struct {
  StretchAtEdge first;
  StretchAtEdge last;
  StretchFault fault;
  Key faulty_days[2]; /* the start of the stretch, and of the one before */
} ClockChanges;

/* A fault gives STATUS_CLASH. By file order, the rows that still share a day are then merged. */
INTERNAL Status undo_clock_changes(Series *series, bool by_file_order, Host *host,
                                   ClockChanges *changes);

/* After a clash in a series of local times: whether it could be in a repeated stretch. */
INTERNAL Status clash_may_be_clock_change(const Series *series, Host *host, bool *may_be);

#endif
