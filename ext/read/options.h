/* The name and value pairs after a function's own arguments. The first row's are read and copied.
 * A later row that repeats them byte for byte, as constants do, is only compared. */
#ifndef MAX_PROFIT_OPTIONS_H
#define MAX_PROFIT_OPTIONS_H

#include "../parse/moment.h"
#include "../solve/choose.h"
#include "constants.h"
#include "option_table.h"

/* What a row tells about its series, as bits. */
typedef enum { TRAIT_FRACTION = 1, TRAIT_POINT = 2, TRAIT_COMMA = 4 } Trait;

#define TRAIT_BITS 3
#define BOTH_MARKS (TRAIT_POINT | TRAIT_COMMA)

/* Zeroed memory is no options at all. */
typedef struct {
  Rules rules;
  char decimal;
  DateOrder dates;
  int ask_at; /* the argument that holds it, or 0 */
  int minutes_at;
  int tiebreak_at;
  unsigned traits; /* that the latest row's options give it */
  unsigned first_traits;
  Constants constants;
  Pairs *first_pairs;
} Options;

PER_ROW bool task_has_day(Task task) {
  return !(task & (TASK_STREAM | TASK_FRAME));
}

INTERNAL Status read_options_anew(Options *options, Task task, int argc, sqlite3_value **argv,
                                  Error *error);

/* Reads or checks a row's pairs, which start after the price, or after the day if there is one. */
PER_ROW Status read_options(Options *options, Task task, int argc, sqlite3_value **argv,
                            Error *error) {
  if (argc == 1 + task_has_day(task))
    return STATUS_OK;
  if (RARELY(!options->constants.items || !constants_repeat(&options->constants, argv)))
    return read_options_anew(options, task, argc, argv, error);
  options->traits = options->first_traits;
  return STATUS_OK;
}

/* Reads the value of one option, for a scalar's second argument. */
INTERNAL Status read_one_option(Options *options, OptionId id, sqlite3_value *value, Error *error);

INTERNAL void options_free(Options *options);

#endif
