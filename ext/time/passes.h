/* How a file goes through one repeated hour. docs/time.md has the rule. */
#ifndef MAX_PROFIT_PASSES_H
#define MAX_PROFIT_PASSES_H

#include "timeline.h"

typedef enum {
  PASSES_ONE,
  PASSES_TWO,
  PASSES_UNSURE,    /* two, perhaps, but these rows are too few to show it */
  PASSES_DISORDERED /* neither */
} Passes;

typedef struct {
  Key line;
  Key clock;
  uint64_t row;
} HourRow;

typedef struct {
  Change change;
  size_t first; /* the ranks that lie in it, ends included */
  size_t end;
  Array rows; /* of HourRow: those, as the file runs */
  Passes passes;
  size_t turns;    /* how often time does not advance */
  bool is_assumed; /* it has all the rows, and with more the file could run the other way */
  /* The rest is for two passes. */
  bool side_by_side;
  size_t turn;       /* the first row of the second */
  int64_t step_back; /* seconds, there */
  int64_t row_length;
} Hour;

/* For an hour that has its change and its ranks. */
INTERNAL Status read_passes(const Timeline *timeline, Hour *hour, Host *host);

PER_ROW bool in_second_pass(const Hour *hour, size_t index) {
  if (index < hour->turn)
    return false;
  /* A sorted file may close with the hour's end, once. */
  return !hour->side_by_side || (index - hour->turn) % 2 == 0 || index + 1 == hour->rows.count;
}

/* Whether the nearest times outside those ranks have one row each. */
PER_ROW bool has_single_neighbours(const Timeline *timeline, size_t first, size_t end) {
  return !(first >= 2 && day_repeats_at(timeline, first - 2)) && !day_repeats_at(timeline, end);
}

#endif
