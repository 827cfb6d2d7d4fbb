/* The callbacks of the SQL functions, which are in functions/. */
#ifndef MAX_PROFIT_FUNCTIONS_H
#define MAX_PROFIT_FUNCTIONS_H

#include "answer/series_aggregate.h"

typedef void RowCallback(sqlite3_context *context, int argc, sqlite3_value **argv);
typedef void ResultCallback(sqlite3_context *context);
typedef Status Scalar(sqlite3_context *context, int argc, sqlite3_value **argv, Error *error);

INTERNAL RowCallback max_profit_step, with_options_step, max_profit_inverse, rolling_step,
    rolling_inverse, by_step, trades_step, plan_step, part_step, merge_step, times_step;
INTERNAL ResultCallback max_profit_value, max_profit_final, with_options_value, with_options_final,
    rolling_value, rolling_final, by_final, trades_final, plan_final, part_final, merge_final,
    times_final;
INTERNAL Scalar total_scalar, price_scalar, day_scalar, local_scalar, version_scalar;
INTERNAL const sqlite3_module *each_module(void);

#endif
