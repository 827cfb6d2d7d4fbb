/* The callbacks of the SQL functions, and what they share. */
#ifndef MAX_PROFIT_FUNCTIONS_H
#define MAX_PROFIT_FUNCTIONS_H

#include "../read/error.h"

INTERNAL void max_profit_step(sqlite3_context *context, int argc, sqlite3_value **argv);
INTERNAL void max_profit_inverse(sqlite3_context *context, int argc, sqlite3_value **argv);
INTERNAL void max_profit_value(sqlite3_context *context);

INTERNAL void with_options_step(sqlite3_context *context, int argc, sqlite3_value **argv);
INTERNAL void with_options_value(sqlite3_context *context);
INTERNAL void with_options_final(sqlite3_context *context);

INTERNAL void rolling_step(sqlite3_context *context, int argc, sqlite3_value **argv);
INTERNAL void rolling_inverse(sqlite3_context *context, int argc, sqlite3_value **argv);
INTERNAL void rolling_value(sqlite3_context *context);
INTERNAL void rolling_final(sqlite3_context *context);

INTERNAL void by_step(sqlite3_context *context, int argc, sqlite3_value **argv);
INTERNAL void by_final(sqlite3_context *context);

INTERNAL void trades_step(sqlite3_context *context, int argc, sqlite3_value **argv);
INTERNAL void trades_final(sqlite3_context *context);

INTERNAL void plan_step(sqlite3_context *context, int argc, sqlite3_value **argv);
INTERNAL void plan_final(sqlite3_context *context);
INTERNAL const sqlite3_module *each_module(void);

INTERNAL void part_step(sqlite3_context *context, int argc, sqlite3_value **argv);
INTERNAL void part_final(sqlite3_context *context);
INTERNAL void merge_step(sqlite3_context *context, int argc, sqlite3_value **argv);
INTERNAL void merge_final(sqlite3_context *context);
INTERNAL void total_scalar(sqlite3_context *context, int argc, sqlite3_value **argv);

INTERNAL void price_scalar(sqlite3_context *context, int argc, sqlite3_value **argv);
INTERNAL void day_scalar(sqlite3_context *context, int argc, sqlite3_value **argv);
INTERNAL void version_scalar(sqlite3_context *context, int argc, sqlite3_value **argv);

/* What the state of every aggregate starts with.
 *
 * SQLite calls a `final` after an error, an interrupt or a reset too. So an aggregate notes its own
 * failure, and its `final` then only frees. */
typedef struct {
  Host host; /* kept, to save a call on each row */
  bool failed;
} Aggregate;

/* For a step: the zeroed or existing state, or NULL once out-of-memory has been reported. */
PER_ROW void *state_for_step(sqlite3_context *context, int size) {
  void *aggregate = sqlite3_aggregate_context(context, size);
  if (!aggregate)
    sqlite3_result_error_nomem(context);
  return aggregate;
}

PER_ROW Host *host_of(sqlite3_context *context, Aggregate *aggregate) {
  if (!aggregate->host.connection)
    aggregate->host.connection = sqlite3_context_db_handle(context);
  return &aggregate->host;
}

PER_ROW void note_outcome(sqlite3_context *context, Aggregate *aggregate, Status status,
                          Error *error) {
  if (status != STATUS_OK) {
    aggregate->failed = true;
    report(context, status, error);
  }
}

#endif
