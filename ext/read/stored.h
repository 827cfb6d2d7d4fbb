/* Reads stored values from SQL, and says what is wrong with them. */
#ifndef MAX_PROFIT_STORED_H
#define MAX_PROFIT_STORED_H

#include "../format/part.h"
#include "error.h"

/* The bytes of a BLOB, which last as long as the value. Any other type is refused. */
INTERNAL Status read_stored(sqlite3_value *value, const Format *format, Bytes *bytes, Error *error);

/* Explains a failure to open those bytes, and passes any other status on. */
INTERNAL Status explain_stored(Status status, const Format *format, Bytes bytes, Error *error);

/* NULL is a part of no rows. */
INTERNAL Status read_part(sqlite3_value *value, Host *host, Part *part, Error *error);

/* Checks a part with rows against all those before it, and adds what it tells to `whole`. */
INTERNAL Status check_agreement(Part *whole, const Part *part, Error *error);

/* For two of `whole`'s parts, of which `earlier` starts no later. */
INTERNAL Status check_joint(const Stretch *whole, const Edge *earlier_last, const Edge *later_first,
                            Error *error);

/* Once `whole` has its edges. */
INTERNAL Status check_whole_span(const Stretch *whole, Error *error);

#endif
