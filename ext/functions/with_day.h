/* What the aggregates that take a day share: each buffers its rows, orders them, solves them, and
 * answers with its own view of the solution. */
#ifndef MAX_PROFIT_WITH_DAY_H
#define MAX_PROFIT_WITH_DAY_H

#include "../read/series_reader.h"
#include "../solve/solve.h"
#include "aggregate.h"

typedef struct {
  Aggregate aggregate;
  SeriesReader reader;
} WithDay;

PER_ROW void with_day_step(sqlite3_context *context, Task task, int argc, sqlite3_value **argv) {
  WithDay *state = state_for_step(context, sizeof *state);
  Error error;
  if (state)
    note_outcome(context, &state->aggregate,
                 read_series_row(&state->reader, task, argc, argv, &error), &error);
}

typedef struct {
  Problem problem;
  Solution solution;
  unsigned traits;
  Cell total; /* as SQL gets it: a total that overflows has no view at all */
} Solved;

typedef Status (*View)(sqlite3_context *context, const Solved *solved, Error *error);

INTERNAL void with_day_final(sqlite3_context *context, Task task, View view);

#endif
