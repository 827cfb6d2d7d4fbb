#include "report.h"

static void explain_limit(sqlite3_context *context, Status status, Error *error) {
  if (status == STATUS_TOO_MANY_ROWS)
    error_write(error,
                "the series passes the limit of %d rows (50 million) held in memory; split it "
                "with GROUP BY or WHERE",
                ROW_LIMIT);
  else if (status == STATUS_TABLE_TOO_LARGE)
    error_write(
        error,
        "rows times max_trades passes the limit of %d (10^9) for a list or plan under these "
        "options; lower max_trades, or get the total alone from max_profit_by",
        TABLE_LIMIT);
  else if (status == STATUS_TOO_LONG)
    error_write(error,
                "the result passes the limit of %d bytes for one value in this SQLite; split the "
                "series with GROUP BY or WHERE, or get the total alone from max_profit_by",
                (int)longest_value(context));
  else
    ASSERT(status == STATUS_REFUSED);
}

int code_of(Status status) {
  if (status == STATUS_NO_MEMORY)
    return SQLITE_NOMEM;
  if (status == STATUS_INTERRUPTED)
    return SQLITE_INTERRUPT;
  return status == STATUS_TOO_LONG ? SQLITE_TOOBIG : SQLITE_ERROR;
}

void report(sqlite3_context *context, Status status, Error *error) {
  if (status == STATUS_NO_MEMORY) {
    sqlite3_result_error_nomem(context);
    return;
  }
  if (status != STATUS_INTERRUPTED) {
    explain_limit(context, status, error);
    char message[sizeof error->text + 32];
    sqlite3_snprintf(sizeof message, message, "%s: %s", (const char *)sqlite3_user_data(context),
                     error->text);
    sqlite3_result_error(context, message, -1);
  }
  if (code_of(status) != SQLITE_ERROR)
    sqlite3_result_error_code(context, code_of(status));
}
