/* Reads a stored value from SQL, and says what is wrong with it. */
#ifndef MAX_PROFIT_STORED_H
#define MAX_PROFIT_STORED_H

#include "../format/envelope.h"
#include "error.h"

/* The bytes of a BLOB, which last as long as the value. Any other type is refused. */
INTERNAL Status read_stored(sqlite3_value *value, const Format *format, Bytes *bytes, Error *error);

/* Explains a failure to open those bytes, and passes any other status on. */
INTERNAL Status explain_stored(Status status, const Format *format, Bytes bytes, Error *error);

#endif
