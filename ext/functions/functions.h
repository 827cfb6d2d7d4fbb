/* The callbacks of the SQL functions.
 *
 * SQLite calls a `final` after an error, an interrupt or a reset too. So each aggregate notes its
 * own failure, and its `final` then only frees. */
#ifndef MAX_PROFIT_FUNCTIONS_H
#define MAX_PROFIT_FUNCTIONS_H

#include "../api.h"

/* running.c: max_profit */
INTERNAL void running_step(sqlite3_context *context, int argc, sqlite3_value **argv);
INTERNAL void running_step_plain(sqlite3_context *context, int argc, sqlite3_value **argv);
INTERNAL void running_inverse(sqlite3_context *context, int argc, sqlite3_value **argv);
INTERNAL void running_value(sqlite3_context *context);
INTERNAL void running_final(sqlite3_context *context);

/* rolling.c: max_profit_rolling */
INTERNAL void rolling_step(sqlite3_context *context, int argc, sqlite3_value **argv);
INTERNAL void rolling_inverse(sqlite3_context *context, int argc, sqlite3_value **argv);
INTERNAL void rolling_value(sqlite3_context *context);
INTERNAL void rolling_final(sqlite3_context *context);

/* dated.c: max_profit_by and max_profit_trades */
INTERNAL void by_step(sqlite3_context *context, int argc, sqlite3_value **argv);
INTERNAL void by_final(sqlite3_context *context);
INTERNAL void trades_step(sqlite3_context *context, int argc, sqlite3_value **argv);
INTERNAL void trades_final(sqlite3_context *context);

/* scalars.c */
INTERNAL void price_scalar(sqlite3_context *context, int argc, sqlite3_value **argv);
INTERNAL void day_scalar(sqlite3_context *context, int argc, sqlite3_value **argv);
INTERNAL void version_scalar(sqlite3_context *context, int argc, sqlite3_value **argv);

/* For a step: the zeroed or existing state, or NULL once out-of-memory has been reported. */
PER_ROW void *state_for_step(sqlite3_context *context, int size) {
  void *state = sqlite3_aggregate_context(context, size);
  if (!state)
    sqlite3_result_error_nomem(context);
  return state;
}

#endif
