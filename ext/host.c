/* base/host.h, supplied by SQLite. */
#include "api.h"

void *host_resize(void *block, uint64_t bytes) {
  return sqlite3_realloc64(block, bytes);
}

void host_free(void *block) {
  sqlite3_free(block);
}

/* sqlite3_is_interrupted is too new to call. On every version, the parser of an interrupted
 * connection stops at its first blank; and a blank runs nothing that a trace or authorizer sees. */
Status host_check_interrupt(Host *host) {
  sqlite3_stmt *none = NULL;
  int code = sqlite3_prepare_v2(host->connection, " ", -1, &none, NULL);
  return code == SQLITE_INTERRUPT ? STATUS_INTERRUPTED : STATUS_OK;
}
