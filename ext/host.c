/* base/host.h, supplied by SQLite. */
#include "api.h"

void *host_resize(void *block, uint64_t bytes) {
  return sqlite3_realloc64(block, bytes);
}

void *host_zeroed(size_t bytes) {
  void *block = host_resize(NULL, bytes);
  return block ? memset(block, 0, bytes) : NULL;
}

void host_free(void *block) {
  sqlite3_free(block);
}

char *format_text(char *text, size_t size, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  sqlite3_vsnprintf((int)size, text, format, arguments);
  va_end(arguments);
  return text;
}

void error_append(Error *error, const char *format, ...) {
  size_t used = strlen(error->text);
  va_list arguments;
  va_start(arguments, format);
  sqlite3_vsnprintf((int)(sizeof error->text - used), error->text + used, format, arguments);
  va_end(arguments);
  ASSERT(strlen(error->text) + 1 < sizeof error->text);
}

/* sqlite3_is_interrupted is too new to call. On every version, the parser of an interrupted
 * connection stops at its first blank; and a blank runs nothing that a trace or authorizer sees. */
Status host_check_interrupt(Host *host) {
  sqlite3_stmt *none = NULL;
  int code = sqlite3_prepare_v2(host->connection, " ", -1, &none, NULL);
  return code == SQLITE_INTERRUPT ? STATUS_INTERRUPTED : STATUS_OK;
}

/* The progress handler runs only between the instructions of a statement, so this runs one of over
 * 100,000, which reads no table. If an authorizer refuses it, the work goes on. It is not kept
 * between calls, since a host may finalize every statement that it finds. */
Status host_check_time_limit(Host *host) {
  int code = sqlite3_exec(host->connection,
                          "/* max_profit lets the progress handler run */ "
                          "WITH d(n) AS (VALUES (1), (2), (3), (4), (5), (6), (7), (8)) SELECT 1 "
                          "FROM d a CROSS JOIN d b CROSS JOIN d c CROSS JOIN d e CROSS JOIN d f "
                          "WHERE f.n < -a.n",
                          NULL, NULL, NULL);
  if (code == SQLITE_NOMEM)
    return STATUS_NO_MEMORY;
  return code == SQLITE_INTERRUPT ? STATUS_INTERRUPTED : STATUS_OK;
}
