#include "result.h"

int code_of(Status status) {
  return status == STATUS_NO_MEMORY     ? SQLITE_NOMEM
         : status == STATUS_INTERRUPTED ? SQLITE_INTERRUPT
         : status == STATUS_TOO_LONG    ? SQLITE_TOOBIG
                                        : SQLITE_ERROR;
}

void report(sqlite3_context *context, Status status, Error *error) {
  const char *const *name = sqlite3_user_data(context);
  char message[sizeof error->text + 32];
  if (status == STATUS_TOO_MANY_ROWS)
    error_write(error,
                "the series passes the limit of %d rows (50 million) held in memory; split it "
                "with GROUP BY or WHERE",
                ROW_LIMIT);
  if (status == STATUS_TABLE_TOO_LARGE)
    error_write(error,
                "rows times max_trades passes the limit of %d (10^9) for a list or plan under "
                "these options; lower max_trades, or get the total alone from max_profit_by",
                TABLE_LIMIT);
  if (status == STATUS_TOO_LONG)
    error_write(error,
                "the result passes the limit of %d bytes for one value in this SQLite; split the "
                "series with GROUP BY or WHERE, or get the total alone from max_profit_by",
                (int)longest_value(context));
  if (status == STATUS_NO_MEMORY)
    sqlite3_result_error_nomem(context);
  else if (status != STATUS_INTERRUPTED)
    sqlite3_result_error(context,
                         format_text(message, sizeof message, "%s: %s", *name, error->text), -1);
  if (status == STATUS_INTERRUPTED || status == STATUS_TOO_LONG)
    sqlite3_result_error_code(context, code_of(status));
}
