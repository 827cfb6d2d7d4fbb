/* The name and value pairs after a function's own arguments. The first row's are read and copied.
 * A later row that repeats them byte for byte, as constants do, is only compared. */
#ifndef MAX_PROFIT_OPTIONS_H
#define MAX_PROFIT_OPTIONS_H

#include "../parse/date.h"
#include "../solve/rules.h"
#include "option_table.h"

typedef struct FirstRow FirstRow;

/* Zeroed memory is no options at all. */
typedef struct {
  Rules rules;
  char decimal;
  DateOrder dates;
  int ask_at; /* the argument that holds it, or 0 */
  int tiebreak_at;
  bool fractional; /* the latest row's fee or commission makes the result a REAL */
  FirstRow *first_row;
} Options;

/* Reads or checks one row's pairs, which start after the price, or after the day if there is one.
 */
INTERNAL bool options_read(Options *options, bool has_day, int argc, sqlite3_value **argv,
                           Error *error);

/* Reads the value of one option, for a scalar's second argument. */
INTERNAL bool options_read_one(Options *options, OptionId id, sqlite3_value *value, Error *error);

INTERNAL void options_free(Options *options);

#endif
