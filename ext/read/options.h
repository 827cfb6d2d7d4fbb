/* The name and value pairs after a function's own arguments. The first row's are read and copied.
 * A later row that repeats them byte for byte, as constants do, is only compared. */
#ifndef MAX_PROFIT_OPTIONS_H
#define MAX_PROFIT_OPTIONS_H

#include "../parse/date.h"
#include "../solve/choose.h"
#include "option_table.h"

typedef struct FirstRow FirstRow;

/* Zeroed memory is no options at all. */
typedef struct {
  Rules rules;
  char decimal;
  DateOrder dates;
  int ask_at; /* the argument that holds it, or 0 */
  int tiebreak_at;
  bool fractional; /* the latest row's options make the result a REAL */
  FirstRow *first_row;
} Options;

PER_ROW bool task_has_day(Task task) {
  return !(task & (TASK_STREAM | TASK_FRAME));
}

INTERNAL Status read_pairs_of_row(Options *options, Task task, int argc, sqlite3_value **argv,
                                  Error *error);

/* Reads or checks a row's pairs, which start after the price, or after the day if there is one. */
PER_ROW Status read_options(Options *options, Task task, int argc, sqlite3_value **argv,
                            Error *error) {
  if (argc == 1 + task_has_day(task))
    return STATUS_OK;
  return read_pairs_of_row(options, task, argc, argv, error);
}

/* Reads the value of one option, for a scalar's second argument. */
INTERNAL Status read_one_option(Options *options, OptionId id, sqlite3_value *value, Error *error);

INTERNAL void options_free(Options *options);

#endif
