/* max_profit_rolling: a window over any frame.
 *
 * The answer depends on the frame's rows alone: its type, and whether it is an error. SQLite also
 * steps through rows that end up in no frame, so even a bad price is only noted as it comes, and
 * reported when a frame holds it. */
#include "../solve/frame.h"
#include "functions.h"
#include "result.h"

/* A row's notes are its traits and these. */
enum {
  NOTE_BAD = 1 << TRAIT_BITS,
  COUNTED_NOTES = TRAIT_BITS + 1,
  NOTE_SKIPPED = 1 << COUNTED_NOTES
};

typedef struct {
  Frame frame;
  PriceReader reader;
  Queue notes;                     /* a byte for each row of the frame, skipped ones too */
  size_t rows_with[COUNTED_NOTES]; /* by bit */
  bool failed;
  Error latest_bad; /* rows leave oldest first, so this one stays while any bad row does */
} Rolling;

static void rolling_fail(sqlite3_context *context, Rolling *rolling, const Error *error) {
  rolling->failed = true;
  report(context, error);
}

PER_ROW bool rolling_add(Rolling *rolling, int argc, sqlite3_value **argv, Error *error) {
  PriceReader *reader = &rolling->reader;
  if (!read_options(reader, false, argc, argv, error))
    return false;
  PricedRow row = {MONEY_NONE, MONEY_NONE, 0};
  uint8_t notes = NOTE_BAD | NOTE_SKIPPED;
  if (read_prices(reader, false, argv, &row, error))
    notes = (uint8_t)(row.traits | (row_is_skipped(&row) ? NOTE_SKIPPED : 0));
  else if (error->code == SQLITE_NOMEM)
    return false;
  else
    rolling->latest_bad = *error;
  for (int bit = 0; bit < COUNTED_NOTES; bit++)
    rolling->rows_with[bit] += notes >> bit & 1;
  if (!succeeded(queue_push(&rolling->notes, &notes, sizeof notes), error))
    return false;
  if (notes & NOTE_SKIPPED)
    return true;
  Quote quote = rules_quote(&reader->options.rules, row.price, row.ask);
  return succeeded(frame_add(&rolling->frame, &quote), error);
}

void rolling_step(sqlite3_context *context, int argc, sqlite3_value **argv) {
  Rolling *rolling = state_for_step(context, sizeof *rolling);
  Error error;
  if (rolling && !rolling_add(rolling, argc, argv, &error))
    rolling_fail(context, rolling, &error);
}

void rolling_inverse(sqlite3_context *context, int argc, sqlite3_value **argv) {
  (void)argc;
  (void)argv;
  Rolling *rolling = sqlite3_aggregate_context(context, 0);
  if (!rolling || queue_length(&rolling->notes) == 0)
    return;
  uint8_t notes = *(uint8_t *)queue_pop(&rolling->notes, sizeof notes);
  for (int bit = 0; bit < COUNTED_NOTES; bit++)
    rolling->rows_with[bit] -= notes >> bit & 1;
  if (!(notes & NOTE_SKIPPED))
    frame_remove_oldest(&rolling->frame);
}

static bool rolling_answer(Rolling *rolling, sqlite3_context *context, Error *error) {
  unsigned notes = 0;
  for (int bit = 0; bit < COUNTED_NOTES; bit++)
    notes |= (unsigned)(rolling->rows_with[bit] > 0) << bit;
  if (notes & NOTE_BAD) {
    *error = rolling->latest_bad;
    return false;
  }
  const Rules *rules = &rolling->reader.options.rules;
  Money total;
  return check_marks(&rolling->reader, notes, error) &&
         succeeded(frame_total(&rolling->frame, rules, host_of(context), &total), error) &&
         result_amount(context, total, notes, error);
}

void rolling_value(sqlite3_context *context) {
  Rolling *rolling = sqlite3_aggregate_context(context, 0);
  Error error;
  if (!rolling)
    sqlite3_result_int(context, 0);
  else if (!rolling->failed && !rolling_answer(rolling, context, &error))
    rolling_fail(context, rolling, &error);
}

void rolling_final(sqlite3_context *context) {
  rolling_value(context);
  Rolling *rolling = sqlite3_aggregate_context(context, 0);
  if (rolling) {
    frame_free(&rolling->frame);
    array_free(&rolling->notes.array);
    options_free(&rolling->reader.options);
  }
}
