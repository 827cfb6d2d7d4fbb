/* Times of day:
 *
 *     clock = hour [":" minute [":" second [fraction]]] ["AM" | "PM"] [zone]
 *     zone  = "Z" | ("UTC" | "GMT") [offset] | offset
 *
 * An hour alone needs AM or PM. */
#ifndef MAX_PROFIT_CLOCK_H
#define MAX_PROFIT_CLOCK_H

#include "scan.h"

typedef struct {
  int seconds; /* since midnight; 24:00 is allowed here, since it can end an interval */
  int nanoseconds;
  int offset; /* seconds east of UTC */
  bool zoned;
} Clock;

/* Takes a valid time. */
INTERNAL bool take_clock(Scan *scan, Clock *clock);

#endif
