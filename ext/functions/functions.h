/* The callbacks of the SQL functions. Each function has a file of its name. */
#ifndef MAX_PROFIT_FUNCTIONS_H
#define MAX_PROFIT_FUNCTIONS_H

#include "../api.h"

INTERNAL void max_profit_step(sqlite3_context *context, int argc, sqlite3_value **argv);
INTERNAL void max_profit_plain_step(sqlite3_context *context, int argc, sqlite3_value **argv);
INTERNAL void max_profit_inverse(sqlite3_context *context, int argc, sqlite3_value **argv);
INTERNAL void max_profit_value(sqlite3_context *context);
INTERNAL void max_profit_final(sqlite3_context *context);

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

#endif
