#include "series_aggregate.h"

OUT_OF_LINE void series_general_step(sqlite3_context *context, SeriesAggregate *state, Task task,
                                     int argc, sqlite3_value **argv) {
  Error error;
  note_outcome(context, &state->aggregate,
               read_series_row(&state->reader, task, argc, argv, &error), &error);
}

static Status solve_and_view(sqlite3_context *context, SeriesReader *reader, Solved *solved,
                             View *view, Error *error) {
  const Rules *rules = solved->problem.rules;
  TRY(check_spellings(&reader->rows, error));
  TRY(order_series(reader, solved->problem.host, error));
  TRY(check_row_lengths(&rules->battery, &reader->series.timeline, error));
  solved->problem.rows = reader->series.timeline.length;
  TRY(explain_battery_fault(solve(&solved->problem, &solved->solution), &rules->battery, error));
  /* A total that overflows has no list or plan either. */
  TRY(result_total(context, rules, solved->solution.total, reader->rows.notation, error));
  return view ? view(context, solved, error) : STATUS_OK;
}

void series_final(sqlite3_context *context, Task task, View *view) {
  SeriesAggregate *state = state_of(context, sizeof *state);
  Error error;
  if (!state)
    return;
  SeriesReader *reader = &state->reader;
  Solved solved = {{task, &reader->rows.options.rules, &reader->series, NULL, 0,
                    host_of(context, &state->aggregate)},
                   .reader = reader};
  if (!state->aggregate.failed)
    note_outcome(context, &state->aggregate, solve_and_view(context, reader, &solved, view, &error),
                 &error);
  solution_free(&solved.solution);
  series_reader_free(reader);
}
