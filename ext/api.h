/* SQLite's interface, for the entry file, host.c, functions/ and read/. With SQLITE_CORE it is
 * linked; otherwise it is the table that the host passes at load. Only calls that 3.25 has may be
 * used. */
#ifndef MAX_PROFIT_API_H
#define MAX_PROFIT_API_H

#include "base/host.h"

#include <sqlite3ext.h>

#ifndef SQLITE_CORE
#ifdef SINGLE_FILE
static const sqlite3_api_routines *sqlite3_api;
#else
extern const sqlite3_api_routines *sqlite3_api;
#endif
#endif

/* Older headers lack these flags, and older hosts ignore them. */
#ifndef SQLITE_INNOCUOUS
#define SQLITE_INNOCUOUS 0x000200000
#endif
#ifndef SQLITE_RESULT_SUBTYPE
#define SQLITE_RESULT_SUBTYPE 0x001000000
#endif

#endif
