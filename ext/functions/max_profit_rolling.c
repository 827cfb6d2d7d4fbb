/* max_profit_rolling(price, ...): max_profit over any window frame.
 *
 *     SELECT max_profit_rolling(column1) OVER (ROWS 1 PRECEDING) AS gain
 *     FROM (VALUES (1), (3), (8)) ORDER BY gain DESC LIMIT 1;
 *     --> 5
 *
 * It keeps the frame's rows, and under most rules a row costs O(1), amortised, whatever the width.
 * The answer depends on those rows alone. SQLite also steps through rows that end up in no frame,
 * so even a bad price is only noted as it comes, and reported when a frame holds it. */
#include "../functions.h"
#include "../solve/window.h"

/* A row's notes are its notation and these. */
#define COUNTED_NOTES (NOTATION_BITS + 1)
enum { NOTE_BAD = 1 << NOTATION_BITS, NOTE_SKIPPED = 1 << COUNTED_NOTES };

typedef struct {
  Aggregate aggregate;
  Frame frame;
  RowReader reader;
  Queue notes;                     /* a byte for each row of the frame, skipped ones too */
  size_t rows_with[COUNTED_NOTES]; /* by bit */
  Error latest_bad; /* rows leave oldest first, so this one stays while any bad row does */
} Rolling;

PER_ROW Status rolling_add(Rolling *rolling, int argc, sqlite3_value **argv, Error *error) {
  RowReader *reader = &rolling->reader;
  TRY(read_options(&reader->options, TASK_FRAME, argc, argv, error));
  Row row;
  uint8_t notes = NOTE_BAD | NOTE_SKIPPED;
  Status status = read_values(reader, argv, &row, error);
  if (status == STATUS_OK)
    notes = (uint8_t)(reader->latest_notation | (row_is_skipped(&row) ? NOTE_SKIPPED : 0));
  else if (status == STATUS_REFUSED)
    rolling->latest_bad = *error;
  else
    return status;
  for (int bit = 0; bit < COUNTED_NOTES; bit++)
    rolling->rows_with[bit] += notes >> bit & 1;
  TRY(queue_push(&rolling->notes, &notes, sizeof notes));
  return notes & NOTE_SKIPPED ? STATUS_OK
                              : frame_add(&rolling->frame, &reader->options.rules, &row);
}

void rolling_step(sqlite3_context *context, int argc, sqlite3_value **argv) {
  Rolling *rolling = state_of(context, sizeof *rolling);
  Error error;
  if (rolling)
    note_outcome(context, &rolling->aggregate, rolling_add(rolling, argc, argv, &error), &error);
}

void rolling_inverse(sqlite3_context *context, int argc, sqlite3_value **argv) {
  (void)argc, (void)argv;
  Rolling *rolling = sqlite3_aggregate_context(context, 0);
  if (!rolling || queue_length(&rolling->notes) == 0)
    return;
  uint8_t notes = *(uint8_t *)queue_pop(&rolling->notes, sizeof notes);
  for (int bit = 0; bit < COUNTED_NOTES; bit++)
    rolling->rows_with[bit] -= notes >> bit & 1;
  if (!(notes & NOTE_SKIPPED))
    frame_remove_oldest(&rolling->frame);
}

static Status answer_frame(sqlite3_context *context, void *aggregate, Error *error) {
  Rolling *rolling = aggregate;
  unsigned notes = 0;
  if (!rolling->aggregate.is_window)
    TRY(check_spellings(&rolling->reader, error));
  for (int bit = 0; bit < COUNTED_NOTES; bit++)
    notes |= (unsigned)(rolling->rows_with[bit] > 0) << bit;
  if (notes & NOTE_BAD) {
    *error = rolling->latest_bad;
    return STATUS_REFUSED;
  }
  const Rules *rules = &rolling->reader.options.rules;
  TRY(check_marks(&rolling->reader, notes, error));
  Host *host = host_of(context, &rolling->aggregate);
  TRY(explain_battery_fault(frame_total(&rolling->frame, rules, host), &rules->battery, error));
  return result_total(context, rules, rolling->frame.total, notes, error);
}

void rolling_value(sqlite3_context *context) {
  give_result(context, sizeof(Rolling), answer_frame, OF_FRAME);
}

void rolling_final(sqlite3_context *context) {
  Rolling *rolling = give_result(context, sizeof *rolling, answer_frame, OF_ALL_ROWS);
  if (rolling) {
    frame_free(&rolling->frame);
    array_free(&rolling->notes.array);
    options_free(&rolling->reader.options);
  }
}
