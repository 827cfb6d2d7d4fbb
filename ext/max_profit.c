/* The entry points, and the table of SQL functions. The heart of it all, the two-state recurrence,
 * is in two_state.h, and functions/max_profit.c runs it. */
#if !defined(SQLITE_CORE) && defined(_WIN32)
#define MAX_PROFIT_API __declspec(dllexport)
#elif !defined(SQLITE_CORE) && defined(__GNUC__)
#define MAX_PROFIT_API __attribute__((visibility("default")))
#endif

#include "max_profit.h"

#include "functions.h"

#define OLDEST_SQLITE 3025000
#define ANY_COUNT (-1)

/* Results that no release changes, and that may so be kept in an index. */
#define STABLE SQLITE_DETERMINISTIC
#define STABLE_JSON (STABLE | SQLITE_RESULT_SUBTYPE)

#define OF_SERIES(of, shown) .step = by_step, .final = by_final, .task = (of), .view = (shown)

static const Function FUNCTIONS[] = {
    {"max_profit", 1, STABLE, .step = max_profit_step, max_profit_final, max_profit_value,
     max_profit_inverse},
    {"max_profit", ANY_COUNT, STABLE, .step = with_options_step, with_options_final,
     with_options_value, max_profit_inverse},
    {"max_profit_rolling", ANY_COUNT, STABLE, .step = rolling_step, rolling_final, rolling_value,
     rolling_inverse},
    {"max_profit_by", ANY_COUNT, STABLE, OF_SERIES(TASK_TOTAL, NULL)},
    {"max_profit_trades", ANY_COUNT, STABLE_JSON, OF_SERIES(TASK_TRADES, view_trades)},
    {"max_profit_plan", ANY_COUNT, STABLE, OF_SERIES(TASK_PLAN, view_plan)},
    {"max_profit_part", ANY_COUNT, STABLE, OF_SERIES(TASK_PART, view_part)},
    {"max_profit_merge", 1, STABLE, .step = merge_step, .final = merge_final},
    {"max_profit_times", ANY_COUNT, STABLE_JSON, .step = times_step, .final = times_final},
    {"max_profit_total", 1, STABLE, .scalar = total_scalar},
    {"max_profit_price", 1, STABLE, .scalar = price_scalar},
    {"max_profit_price", 2, STABLE, .scalar = price_scalar},
    {"max_profit_day", 1, STABLE, .scalar = day_scalar},
    {"max_profit_day", 2, STABLE, .scalar = day_scalar},
    {"max_profit_local", 1, .scalar = local_scalar},
    {"max_profit_local", 2, .scalar = local_scalar},
    {"max_profit_local", 3, .scalar = local_scalar},
    {"max_profit_version", 0, .scalar = version_scalar},
};

#define TABLE_FUNCTION "max_profit_each"

static void call_scalar(sqlite3_context *context, int argc, sqlite3_value **argv) {
  Error error;
  Status status =
      ((const Function *)sqlite3_user_data(context))->scalar(context, argc, argv, &error);
  if (status != STATUS_OK)
    report(context, status, &error);
}

static int define_function(sqlite3 *db, const Function *f) {
  int flags = SQLITE_UTF8 | SQLITE_INNOCUOUS | f->flags;
  if (f->scalar)
    return sqlite3_create_function(db, f->name, f->arguments, flags, (void *)f, call_scalar, NULL,
                                   NULL);
  return sqlite3_create_window_function(db, f->name, f->arguments, flags, (void *)f, f->step,
                                        f->final, f->value, f->inverse, NULL);
}

static int remove_function(sqlite3 *db, const Function *f) {
  return sqlite3_create_function(db, f->name, f->arguments, SQLITE_UTF8, NULL, NULL, NULL, NULL);
}

static int undo_load(sqlite3 *db, size_t defined, int code, const char *name, char **error) {
  while (defined--) {
    /* Out of memory, and unable to go back: only a success keeps the library open. */
    if (remove_function(db, &FUNCTIONS[defined]) != SQLITE_OK)
      return SQLITE_OK_LOAD_PERMANENTLY;
  }
  if (error && code == SQLITE_BUSY)
    *error = sqlite3_mprintf("max_profit: cannot replace the function %s while a statement is "
                             "running; load once, or finish every statement and load by .load or "
                             "the load_extension call of your language, not from SQL",
                             name);
  else if (error)
    *error = sqlite3_mprintf("max_profit: cannot define the function %s: %s", name,
                             sqlite3_errstr(code));
  return code;
}

/* SQLite closes the library after a failure, so no function may then point into it. While a
 * statement runs, a function can be added but neither replaced nor removed. So the names are
 * cleared first, which fails before anything is ours. */
static int register_functions(sqlite3 *db, char **error) {
  for (size_t i = 0; i < COUNT_OF(FUNCTIONS); i++) {
    int code = remove_function(db, &FUNCTIONS[i]);
    if (code != SQLITE_OK)
      return undo_load(db, 0, code, FUNCTIONS[i].name, error);
  }
  for (size_t i = 0; i < COUNT_OF(FUNCTIONS); i++) {
    int code = define_function(db, &FUNCTIONS[i]);
    if (code != SQLITE_OK)
      return undo_load(db, i, code, FUNCTIONS[i].name, error);
  }
  /* Last, since a host before 3.30 cannot remove it. On a second load, that host says MISUSE. */
  int code = sqlite3_create_module(db, TABLE_FUNCTION, each_module(), NULL);
  if (code == SQLITE_OK || code == SQLITE_MISUSE)
    return SQLITE_OK;
  return undo_load(db, COUNT_OF(FUNCTIONS), code, TABLE_FUNCTION, error);
}

#ifdef SQLITE_CORE

int sqlite3_maxprofit_init(sqlite3 *db, char **error, const sqlite3_api_routines *api) {
  (void)api;
  int code = register_functions(db, error);
  return code == SQLITE_OK_LOAD_PERMANENTLY ? SQLITE_NOMEM : code;
}

#else

#ifndef SINGLE_FILE
const sqlite3_api_routines *sqlite3_api;
#endif

/* The first load stores its host's table, and later ones only read it, since other threads may be
 * using it. False if it is another table: one library cannot serve two copies of SQLite. */
static bool adopt_api(const sqlite3_api_routines *api) {
  /* A host built without threads has no mutex calls. */
  sqlite3_mutex *mutex = api->mutex_alloc ? api->mutex_alloc(SQLITE_MUTEX_STATIC_MASTER) : NULL;
  if (mutex)
    api->mutex_enter(mutex);
  if (!sqlite3_api)
    sqlite3_api = api;
  bool adopted = sqlite3_api == api;
  if (mutex)
    api->mutex_leave(mutex);
  return adopted;
}

/* The entry points must not call each other: a call to an exported name goes to whichever copy of
 * the library was loaded first. */
static int load_library(sqlite3 *db, char **error, const sqlite3_api_routines *api) {
  /* cppcheck-suppress ctunullpointer ; only callers of the linked-in build pass NULL */
  if (api->libversion_number() < OLDEST_SQLITE) {
    *error = api->mprintf("max_profit: SQLite %s is too old; use 3.25 or later", api->libversion());
    return SQLITE_ERROR;
  }
  if (!adopt_api(api)) {
    *error = api->mprintf("max_profit: another copy of SQLite in this process has loaded this "
                          "file; load a copy of the file under another name");
    return SQLITE_ERROR;
  }
  return register_functions(db, error);
}

int sqlite3_maxprofit_init(sqlite3 *db, char **error, const sqlite3_api_routines *api) {
  return load_library(db, error, api);
}

/* SQLite tries this name first, so the library loads under any file name. */
MAX_PROFIT_API int sqlite3_extension_init(sqlite3 *db, char **error,
                                          const sqlite3_api_routines *api) {
  return load_library(db, error, api);
}

#endif
