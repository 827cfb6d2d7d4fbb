/* max_profit_version(): the version in max_profit.h. */
#include "../max_profit.h"
#include "functions.h"

void version_scalar(sqlite3_context *context, int argc, sqlite3_value **argv) {
  (void)argc;
  (void)argv;
  sqlite3_result_text(context, MAX_PROFIT_VERSION, -1, SQLITE_STATIC);
}
