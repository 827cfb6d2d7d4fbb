/* Reads parts from SQL values, and refuses those that could not have been one series. */
#ifndef MAX_PROFIT_PART_READER_H
#define MAX_PROFIT_PART_READER_H

#include "../format/part.h"
#include "error.h"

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
