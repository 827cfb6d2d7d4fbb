/* The name and value pairs after a function's own arguments. The first row's are read and copied.
 * A later row that repeats them byte for byte, as constants do, is only compared. */
#ifndef MAX_PROFIT_OPTIONS_H
#define MAX_PROFIT_OPTIONS_H

#include "option.h"

INTERNAL Status read_options_anew(Options *options, Task task, int argc, sqlite3_value **argv,
                                  Error *error);

/* Reads or checks a row's pairs, which start after the price, or after the day if there is one. */
PER_ROW Status read_options(Options *options, Task task, int argc, sqlite3_value **argv,
                            Error *error) {
  if (argc == 1 + task_has_day(task))
    return STATUS_OK;
  if (RARELY(!options->constants.items || !constants_repeat(&options->constants, argv)))
    return read_options_anew(options, task, argc, argv, error);
  options->notation = options->first_notation;
  return STATUS_OK;
}

/* The option of a column. The price has one too, for its name. */
INTERNAL const Option *column_option(Column column);

INTERNAL void options_free(Options *options);

#endif
