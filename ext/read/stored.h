/* Reads stored values from SQL. */
#pragma once

#include "../api.h"
#include "../format/part.h"

/* The bytes of a BLOB, which last as long as the value. Any other type is refused. */
INTERNAL Status read_stored(sqlite3_value *value, const Format *format, Bytes *bytes, Error *error);

/* NULL is a part of no rows. */
INTERNAL Status read_part(sqlite3_value *value, Host *host, Part *part, Error *error);
