#include "series_aggregate.h"

#include "result.h"

OUT_OF_LINE void series_general_step(sqlite3_context *context, SeriesAggregate *state, Task task,
                                     int argc, sqlite3_value **argv) {
  Error error;
  note_outcome(context, &state->aggregate,
               read_series_row(&state->reader, task, argc, argv, &error), &error);
}

static Status order_and_solve(SeriesReader *reader, Task task, Host *host, Solved *solved,
                              Error *error) {
  TRY(check_spellings(&reader->rows, error));
  TRY(order_series(reader, host, error));
  const Rules *rules = &reader->rows.options.rules;
  TRY(check_row_lengths(&rules->battery, &reader->series.timeline, error));
  solved->problem =
      (Problem){task, rules, &reader->series, NULL, reader->series.timeline.length, host};
  TRY(explain_battery_fault(solve(&solved->problem, &solved->solution), &rules->battery, error));
  solved->reader = reader;
  return total_to_cell(solved->problem.rules, solved->solution.total, reader->rows.notation,
                       &solved->total, error);
}

void series_final(sqlite3_context *context, Task task, View view) {
  SeriesAggregate no_rows;
  SeriesAggregate *state = sqlite3_aggregate_context(context, 0);
  if (!state)
    state = memset(&no_rows, 0, sizeof no_rows);
  if (!state->aggregate.failed) {
    Solved solved = {.solution.total = MONEY_ZERO};
    Error error;
    Status status =
        order_and_solve(&state->reader, task, host_of(context, &state->aggregate), &solved, &error);
    if (status == STATUS_OK)
      status = view(context, &solved, &error);
    note_outcome(context, &state->aggregate, status, &error);
    solution_free(&solved.solution);
  }
  series_reader_free(&state->reader);
}
