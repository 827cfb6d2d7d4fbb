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

INTERNAL void with_day_general_step(sqlite3_context *context, WithDay *state, Task task, int argc,
                                    sqlite3_value **argv);

PER_ROW void with_day_step(sqlite3_context *context, Task task, int argc, sqlite3_value **argv) {
  WithDay *state = state_for_step(context, sizeof *state);
  Cell day;
  Error error;
  if (!state)
    return;
  if (!read_usual_row(&state->reader, task, argc, argv, &day))
    with_day_general_step(context, state, task, argc, argv);
  else if (task_wants_trades(task))
    note_outcome(context, &state->aggregate,
                 label_with_cell(&state->reader.series, LABEL_DAY, &day), &error);
}

typedef struct {
  Problem problem;
  Solution solution;
  const SeriesReader *reader;
  Cell total; /* as SQL gets it: a total that overflows has no view, but for a part */
} Solved;

typedef Status (*View)(sqlite3_context *context, const Solved *solved, Error *error);

INTERNAL void with_day_final(sqlite3_context *context, Task task, View view);

#endif
