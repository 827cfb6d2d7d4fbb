/* How a file goes through one repeated hour. docs/time.md has the rule. */
#pragma once

#include "timeline.h"

typedef enum {
  PASSES_ONE,
  PASSES_TWO,
  PASSES_UNSURE,    /* two, perhaps, but these rows are too few to show it */
  PASSES_DISORDERED /* neither */
} Passes;

typedef struct {
  Timeline *timeline;
  Change change;
  size_t first; /* the ranks that lie in it, ends included */
  size_t end;
  Array rows; /* of SortEntry: those, in the order of their lines */
  bool backwards;
  Passes passes;
  size_t turns;    /* how often time does not advance; ticks may share a time */
  size_t turn;     /* where it first does not */
  bool is_assumed; /* it has all the rows, and with more the file could run the other way */
  /* The rest is for two passes. */
  bool side_by_side;
  int64_t step_back; /* seconds, at the turn */
  int64_t row_length;
} Hour;

/* For an hour that has its change and its ranks. */
INTERNAL Status read_passes(Hour *hour);

/* Functions that end in `in` count the hour's rows as the file runs. */
PER_ROW size_t row_in(const Hour *hour, size_t index) {
  const SortEntry *rows = hour->rows.items;
  return entry_row(rows[hour->backwards ? hour->rows.count - 1 - index : index]);
}

INTERNAL Key clock_in(const Hour *hour, size_t index);

PER_ROW int64_t length_of(const Change *change) {
  return change->end - change->start;
}

PER_ROW bool is_second_pass_in(const Hour *hour, size_t index) {
  if (hour->passes != PASSES_TWO || index < hour->turn)
    return false;
  /* A sorted file may close with the hour's end, once. */
  return !hour->side_by_side || (index - hour->turn) % 2 == 0 || index + 1 == hour->rows.count;
}

/* Whether the nearest times outside those ranks have one row each. */
PER_ROW bool has_single_neighbours(const Timeline *timeline, size_t first, size_t end) {
  return !(first >= 2 && day_repeats_at(timeline, first - 2)) && !day_repeats_at(timeline, end);
}
