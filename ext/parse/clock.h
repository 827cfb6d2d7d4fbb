/* Times of day:
 *
 *     clock = time [zone] ["(" name ")"]
 *     time  = hour [":" minute [":" second [fraction]]] [["-"] ("AM" | "PM")] | HHMM[SS[fraction]]
 *     zone  = "Z" | ("UTC" | "GMT") [offset] | offset
 *
 * An hour alone needs AM or PM. */
#ifndef MAX_PROFIT_CLOCK_H
#define MAX_PROFIT_CLOCK_H

#include "scan.h"

typedef struct {
  int seconds; /* since midnight, up to 24:00 */
  int nanoseconds;
  int offset; /* seconds east of UTC */
  bool zoned;
} Clock;

/* Takes a valid time. */
INTERNAL bool take_clock(Scan *scan, bool may_be_compact, Clock *clock);

#endif
