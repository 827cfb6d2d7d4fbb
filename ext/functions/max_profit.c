/* max_profit(price, ...): the best total of the rows in the order given. It is an aggregate, and a
 * window over frames that only grow.
 *
 * With no options a row costs one step of the two-state recurrence, and no memory. */
#include "../solve/stream.h"
#include "aggregate.h"
#include "functions.h"
#include "result.h"

typedef struct {
  Aggregate aggregate;
  Stream stream;
  PriceReader reader;
  bool expects_usual_row;
} MaxProfit;

PER_ROW Status add_plain_row(MaxProfit *state, sqlite3_value *value, Error *error) {
  PriceReader *reader = &state->reader;
  Money price;
  TRY(read_price(reader, value, (Whereabouts){"price", NULL}, &price, &reader->traits, error));
  TRY(check_marks(reader, reader->traits, error));
  if (!money_is_none(price))
    two_state_step(&state->stream.two_state, (Quote){price, price, 0});
  return STATUS_OK;
}

/* max_profit(price), with nothing else to look at. */
void max_profit_plain_step(sqlite3_context *context, int argc, sqlite3_value **argv) {
  (void)argc;
  MaxProfit *state = state_for_step(context, sizeof *state);
  Error error;
  if (state)
    note_outcome(context, &state->aggregate, add_plain_row(state, argv[0], &error), &error);
}

PER_ROW Status add_row_under_rules(sqlite3_context *context, MaxProfit *state, int argc,
                                   sqlite3_value **argv, Error *error) {
  const Rules *rules = &state->reader.options.rules;
  PricedRow row;
  TRY(read_priced_row(&state->reader, TASK_STREAM, argc, argv, &row, error));
  if (row_is_skipped(&row))
    return STATUS_OK;
  return stream_add(&state->stream, rules, quote_of_row(rules, &row),
                    host_of(context, &state->aggregate));
}

static OUT_OF_LINE void general_step(sqlite3_context *context, MaxProfit *state, int argc,
                                     sqlite3_value **argv) {
  Error error;
  note_outcome(context, &state->aggregate, add_row_under_rules(context, state, argc, argv, &error),
               &error);
  state->expects_usual_row = expects_usual_price(&state->reader) &&
                             state->stream.solver == SOLVER_TWO_STATE &&
                             !(state->reader.options.rules.in_use & ~(RuleSet)RULES_OF_FEE);
}

/* The commonest option is a fee, which has a fast path. */
void max_profit_step(sqlite3_context *context, int argc, sqlite3_value **argv) {
  MaxProfit *state = state_for_step(context, sizeof *state);
  int64_t billionths = 0;
  if (!state)
    return;
  if (!state->expects_usual_row ||
      !read_usual_price(&state->reader, TASK_STREAM, argc, argv, &billionths)) {
    general_step(context, state, argc, argv);
    return;
  }
  Quote quote = {money_from_billionths(billionths), money_from_billionths(billionths), 0};
  charge_trade(&quote, &quote, state->reader.options.rules.fee);
  two_state_step(&state->stream.two_state, quote);
}

void max_profit_inverse(sqlite3_context *context, int argc, sqlite3_value **argv) {
  (void)argc;
  (void)argv;
  Error error;
  report(context,
         REFUSE(&error, "a row cannot leave its frame; start the frame at UNBOUNDED PRECEDING, or "
                        "call max_profit_rolling"),
         &error);
}

static Status answer_so_far(sqlite3_context *context, MaxProfit *state, Error *error) {
  const Rules *rules = &state->reader.options.rules;
  Host *host = host_of(context, &state->aggregate);
  Money total = MONEY_ZERO;
  TRY(explain_unsolved(stream_total(&state->stream, rules, host, &total), rules, error));
  return result_total(context, rules, total, state->reader.traits, error);
}

void max_profit_value(sqlite3_context *context) {
  MaxProfit *state = sqlite3_aggregate_context(context, 0);
  Error error;
  if (!state)
    sqlite3_result_int(context, 0);
  else if (!state->aggregate.failed)
    note_outcome(context, &state->aggregate, answer_so_far(context, state, &error), &error);
}

void max_profit_final(sqlite3_context *context) {
  max_profit_value(context);
  MaxProfit *state = sqlite3_aggregate_context(context, 0);
  if (state) {
    stream_free(&state->stream);
    options_free(&state->reader.options);
  }
}
