/* max_profit(price): the best total of the rows in the order given. It is an aggregate, and a
 * window over frames that only grow.
 *
 * A row costs one step of the two-state recurrence, and no memory. */
#include "../two_state.h"
#include "functions.h"
#include "result.h"

typedef struct {
  Aggregate aggregate;
  TwoState two_state;
  RowReader reader;
} MaxProfit;

PER_ROW Status add_price(MaxProfit *state, sqlite3_value *value, Error *error) {
  RowReader *reader = &state->reader;
  Money price;
  TRY(read_price(reader, value, (Origin){COLUMN_PRICE, NULL}, &price, &reader->notation, error));
  TRY(check_marks(reader, reader->notation, error));
  if (!money_is_none(price))
    two_state_step(&state->two_state, price, price);
  return STATUS_OK;
}

void max_profit_step(sqlite3_context *context, int argc, sqlite3_value **argv) {
  (void)argc;
  MaxProfit *state = state_for_step(context, sizeof *state);
  Error error;
  if (state)
    note_outcome(context, &state->aggregate, add_price(state, argv[0], &error), &error);
}

void max_profit_inverse(sqlite3_context *context, int argc, sqlite3_value **argv) {
  (void)argc;
  (void)argv;
  Error error = {""};
  report(context,
         REFUSE(&error, "a row cannot leave its frame; start the frame at UNBOUNDED PRECEDING, or "
                        "call max_profit_rolling"),
         &error);
}

void max_profit_value(sqlite3_context *context) {
  MaxProfit *state = sqlite3_aggregate_context(context, 0);
  Error error;
  if (!state)
    sqlite3_result_int(context, 0);
  else if (!state->aggregate.failed)
    note_outcome(context, &state->aggregate,
                 result_amount(context, state->two_state.cash, state->reader.notation, &error),
                 &error);
  if (state)
    state->aggregate.has_answered = true;
}

void max_profit_final(sqlite3_context *context) {
  MaxProfit *state = sqlite3_aggregate_context(context, 0);
  if (state)
    refuse_two_readings(context, &state->aggregate, &state->reader);
  max_profit_value(context);
}
