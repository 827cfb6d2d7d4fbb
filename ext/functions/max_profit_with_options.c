/* max_profit(price, name, value, ...): the same under any rules.
 *
 *     SELECT max_profit(column1, 'fee', 2) FROM (VALUES (1), (3), (2), (8), (4), (9));
 *     --> 8
 *
 * Under most, a row costs O(1) time and no memory. */
#include "../functions.h"
#include "../solve/window.h"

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
  WithOptions *state = state_of(context, sizeof *state);
  Error error;
  if (state)
    note_outcome(context, &state->aggregate, add_row(context, state, argc, argv, &error), &error);
}

static Status answer_so_far(sqlite3_context *context, void *aggregate, Error *error) {
  WithOptions *state = aggregate;
  const Rules *rules = &state->reader.options.rules;
  Host *host = host_of(context, &state->aggregate);
  Money total = MONEY_ZERO;
  if (!state->aggregate.is_window)
    TRY(check_spellings(&state->reader, error));
  TRY(explain_battery_fault(stream_total(&state->stream, rules, host, &total), &rules->battery,
                            error));
  return result_total(context, rules, total, state->reader.notation, error);
}

void with_options_value(sqlite3_context *context) {
  give_result(context, sizeof(WithOptions), answer_so_far, OF_FRAME);
}

void with_options_final(sqlite3_context *context) {
  WithOptions *state = give_result(context, sizeof *state, answer_so_far, OF_ALL_ROWS);
  if (state) {
    stream_free(&state->stream);
    options_free(&state->reader.options);
  }
}
