/* max_profit: an aggregate, and a window over frames that only grow. */
#include "../solve/stream.h"
#include "functions.h"
#include "result.h"

typedef struct {
  Stream stream;
  PriceReader reader;
  Host *host; /* kept, to save a call on each row */
  bool failed;
} Running;

static void running_fail(sqlite3_context *context, Running *running, const Error *error) {
  running->failed = true;
  report(context, error);
}

/* max_profit(price), with nothing else to look at. */
void running_step_plain(sqlite3_context *context, int argc, sqlite3_value **argv) {
  (void)argc;
  Running *running = state_for_step(context, sizeof *running);
  if (!running)
    return;
  PriceReader *reader = &running->reader;
  Money price;
  Error error;
  if (!read_price(reader, argv[0], (Whereabouts){"price", NULL}, &price, &reader->traits, &error) ||
      !check_marks(reader, reader->traits, &error))
    running_fail(context, running, &error);
  else if (!money_is_none(price))
    two_state_step(&running->stream.two_state, price, price);
}

PER_ROW bool running_add(Running *running, sqlite3_context *context, int argc, sqlite3_value **argv,
                         Error *error) {
  PricedRow row;
  if (!read_row(&running->reader, false, argc, argv, &row, error))
    return false;
  if (row_is_skipped(&row))
    return true;
  const Rules *rules = &running->reader.options.rules;
  if (!running->host)
    running->host = host_of(context);
  Quote quote = rules_quote(rules, row.price, row.ask);
  return succeeded(stream_add(&running->stream, rules, quote, running->host), error);
}

void running_step(sqlite3_context *context, int argc, sqlite3_value **argv) {
  Running *running = state_for_step(context, sizeof *running);
  Error error;
  if (running && !running_add(running, context, argc, argv, &error))
    running_fail(context, running, &error);
}

void running_inverse(sqlite3_context *context, int argc, sqlite3_value **argv) {
  (void)argc;
  (void)argv;
  Error error;
  fail(&error, "a row cannot leave its frame; start the frame at UNBOUNDED PRECEDING, or call "
               "max_profit_rolling");
  report(context, &error);
}

void running_value(sqlite3_context *context) {
  Running *running = sqlite3_aggregate_context(context, 0);
  if (!running) {
    sqlite3_result_int(context, 0);
    return;
  }
  const Rules *rules = &running->reader.options.rules;
  Money total = MONEY_ZERO;
  Error error;
  if (!running->failed &&
      (!succeeded(stream_total(&running->stream, rules, host_of(context), &total), &error) ||
       !result_amount(context, total, running->reader.traits, &error)))
    running_fail(context, running, &error);
}

void running_final(sqlite3_context *context) {
  running_value(context);
  Running *running = sqlite3_aggregate_context(context, 0);
  if (running) {
    stream_free(&running->stream);
    options_free(&running->reader.options);
  }
}
