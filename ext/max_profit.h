/* The C interface of max_profit, for programs that link it in. Before opening a connection:
 *
 *     sqlite3_auto_extension((void (*)(void))sqlite3_maxprofit_init);
 */
#ifndef MAX_PROFIT_H
#define MAX_PROFIT_H

#include <sqlite3.h>

#define MAX_PROFIT_VERSION "0.4.0"

#ifndef MAX_PROFIT_API
#define MAX_PROFIT_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* Registers every function on `db`, and returns a SQLite result code. On failure *error may be a
 * message to free with sqlite3_free. In a linked-in build `error` and `api` may be NULL. */
MAX_PROFIT_API int sqlite3_maxprofit_init(sqlite3 *db, char **error,
                                          const sqlite3_api_routines *api);

#ifdef __cplusplus
}
#endif

#endif
