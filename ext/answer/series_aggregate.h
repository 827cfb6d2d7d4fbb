/* What the aggregates that take a day share: each buffers its rows, orders them, solves them, and
 * answers with its own view of the solution. */
#ifndef MAX_PROFIT_SERIES_AGGREGATE_H
#define MAX_PROFIT_SERIES_AGGREGATE_H

#include "../read/series_reader.h"
#include "../solve/choose.h"
#include "aggregate.h"

typedef struct {
  Aggregate aggregate;
  SeriesReader reader;
} SeriesAggregate;

INTERNAL void series_general_step(sqlite3_context *context, SeriesAggregate *state, Task task,
                                  int argc, sqlite3_value **argv);

PER_ROW void series_step(sqlite3_context *context, Task task, int argc, sqlite3_value **argv) {
  SeriesAggregate *state = state_of(context, sizeof *state);
  Cell day;
  Error error;
  if (!state)
    return;
  if (!read_on_fast_path(&state->reader, argc, argv, &day))
    series_general_step(context, state, task, argc, argv);
  else if (task_wants_trades(task))
    note_outcome(context, &state->aggregate,
                 series_add_label(&state->reader.series, LABEL_DAY, &day), &error);
}

typedef struct {
  Problem problem;
  Solution solution;
  const SeriesReader *reader;
} Solved;

typedef Status View(sqlite3_context *context, const Solved *solved, Error *error);

/* With no view, the result is the total. */
INTERNAL void series_final(sqlite3_context *context, Task task, View *view);

#endif
