/* max_profit(price, name, value, ...): the same under any rules. Under most, a row costs O(1) time
 * and no memory. */
#include "../solve/window.h"
#include "functions.h"
#include "result.h"

typedef struct {
  Aggregate aggregate;
  RowReader reader;
  Stream stream;
} WithOptions;

PER_ROW Status add_row(sqlite3_context *context, WithOptions *state, int argc, sqlite3_value **argv,
                       Error *error) {
  Row row;
  TRY(read_row(&state->reader, TASK_STREAM, argc, argv, &row, error));
  if (row_is_skipped(&row))
    return STATUS_OK;
  return stream_add(&state->stream, &state->reader.options.rules, &row,
                    host_of(context, &state->aggregate));
}

void with_options_step(sqlite3_context *context, int argc, sqlite3_value **argv) {
  WithOptions *state = state_for_step(context, sizeof *state);
  Error error;
  if (state)
    note_outcome(context, &state->aggregate, add_row(context, state, argc, argv, &error), &error);
}

static Status answer_so_far(sqlite3_context *context, WithOptions *state, Error *error) {
  const Rules *rules = &state->reader.options.rules;
  Host *host = host_of(context, &state->aggregate);
  Money total = MONEY_ZERO;
  state->aggregate.has_answered = true;
  TRY(explain_battery_fault(stream_total(&state->stream, rules, host, &total), &rules->battery,
                            error));
  return result_total(context, rules, total, state->reader.notation, error);
}

void with_options_value(sqlite3_context *context) {
  WithOptions *state = sqlite3_aggregate_context(context, 0);
  Error error;
  if (!state)
    sqlite3_result_int(context, 0);
  else if (!state->aggregate.failed)
    note_outcome(context, &state->aggregate, answer_so_far(context, state, &error), &error);
}

void with_options_final(sqlite3_context *context) {
  WithOptions *state = sqlite3_aggregate_context(context, 0);
  if (state)
    refuse_two_readings(context, &state->aggregate, &state->reader);
  with_options_value(context);
  if (state) {
    stream_free(&state->stream);
    options_free(&state->reader.options);
  }
}
