/* Reads a stored value from SQL, and words what is wrong with it. */
#ifndef MAX_PROFIT_STORED_H
#define MAX_PROFIT_STORED_H

#include "../store/seal.h"
#include "error.h"

/* The bytes of a BLOB, which last as long as the value. Any other type is refused. */
INTERNAL Status read_stored(sqlite3_value *value, const Format *format, Bytes *bytes, Error *error);

/* Words a failure to open those bytes, and passes any other status on. */
INTERNAL Status word_stored(Status status, const Format *format, Bytes bytes, Error *error);

#endif
