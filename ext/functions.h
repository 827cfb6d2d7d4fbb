/* The callbacks of the SQL functions, which are in functions/. */
#pragma once

#include "answer/aggregate.h"
#include "read/series_reader.h"

typedef struct {
  Problem problem;
  Solution solution;
  const SeriesReader *reader;
} Solved;

typedef void RowCallback(sqlite3_context *context, int argc, sqlite3_value **argv);
typedef void ResultCallback(sqlite3_context *context);
typedef Status Scalar(sqlite3_context *context, int argc, sqlite3_value **argv, Error *error);
typedef Status View(sqlite3_context *context, Solved *solved, Error *error);

/* It is the function's user data. A plain aggregate has no `value` or `inverse`. */
typedef struct {
  const char *name;
  int arguments, flags;
  Scalar *scalar;
  RowCallback *step;
  ResultCallback *final, *value;
  RowCallback *inverse;
  Task task;  /* for those that share the callbacks of max_profit_by */
  View *view; /* which then takes the place of the total */
} Function;

INTERNAL RowCallback max_profit_step, with_options_step, max_profit_inverse, rolling_step,
    rolling_inverse, by_step, merge_step, times_step;
INTERNAL ResultCallback max_profit_value, max_profit_final, with_options_value, with_options_final,
    rolling_value, rolling_final, by_final, merge_final, times_final;
INTERNAL View view_trades, view_plan, view_part;
INTERNAL Scalar total_scalar, price_scalar, day_scalar, local_scalar, version_scalar;
INTERNAL const sqlite3_module *each_module(void);
