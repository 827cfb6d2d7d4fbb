/* max_profit(price): the best total of the rows in the order given.
 *
 *     SELECT max_profit(column1) FROM (VALUES (7), (1), (5), (3), (6), (4));
 *     --> 7
 *
 * It is an aggregate, and a window over frames that only grow. A row costs one step of the
 * two-state recurrence, and no memory. */
#include "../functions.h"
#include "../two_state.h"

typedef struct {
  Aggregate aggregate;
  TwoState two_state;
  RowReader reader;
} MaxProfit;

PER_ROW Status add_price(MaxProfit *state, sqlite3_value **argv, Error *error) {
  RowReader *reader = &state->reader;
  Money price;
  TRY(read_price(reader, argv, COLUMN_PRICE, &price, &reader->notation, error));
  TRY(check_marks(reader, reader->notation, error));
  if (!money_is_none(price))
    two_state_step(&state->two_state, price, price);
  return STATUS_OK;
}

void max_profit_step(sqlite3_context *context, int argc, sqlite3_value **argv) {
  (void)argc;
  MaxProfit *state = state_of(context, sizeof *state);
  Error error;
  if (state)
    note_outcome(context, &state->aggregate, add_price(state, argv, &error), &error);
}

void max_profit_inverse(sqlite3_context *context, int argc, sqlite3_value **argv) {
  (void)argc, (void)argv;
  Error error = {"a row cannot leave its frame; start the frame at UNBOUNDED PRECEDING, or call "
                 "max_profit_rolling"};
  report(context, STATUS_REFUSED, &error);
}

static Status answer_cash(sqlite3_context *context, void *aggregate, Error *error) {
  const MaxProfit *state = aggregate;
  const RowReader *reader = &state->reader;
  if (!state->aggregate.is_window)
    TRY(check_spellings(reader, error));
  return result_total(context, &reader->options.rules, state->two_state.cash, reader->notation,
                      error);
}

void max_profit_value(sqlite3_context *context) {
  give_result(context, sizeof(MaxProfit), answer_cash, OF_FRAME);
}

void max_profit_final(sqlite3_context *context) {
  give_result(context, sizeof(MaxProfit), answer_cash, OF_ALL_ROWS);
}
