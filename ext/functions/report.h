/* Hands a failure to SQLite. */
#ifndef MAX_PROFIT_REPORT_H
#define MAX_PROFIT_REPORT_H

#include "../api.h"
#include "../base/error.h"

/* SQLite's code for a failure. */
INTERNAL int code_of(Status status);

/* Makes a failure the function's result. The function's name is its user data. */
INTERNAL void report(sqlite3_context *context, Status status, Error *error);

#endif
