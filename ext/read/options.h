/* The name and value pairs after a function's own arguments. The first row's are read and copied.
 * A later row that repeats them byte for byte, as constants do, is only compared. */
#ifndef MAX_PROFIT_OPTIONS_H
#define MAX_PROFIT_OPTIONS_H

#include "../parse/moment.h"
#include "option_table.h"

/* A copy of the arguments that should be the same on every row, made to be compared quickly: an
 * aggregate is not told which of its arguments are constants. */
typedef struct {
  int at;
  int length; /* of text */
  Cell cell;
} Constant;

/* Zeroed memory is none. The one block, for host_free, also holds the texts. */
typedef struct {
  Constant *items; /* the names come first */
  Constant *values;
  Constant *end;
} Constants;

/* With its terminator, a name or a choice is nearly always two loads that may overlap. */
PER_ROW bool same_text(const char *a, const char *b, size_t length) {
  if (length >= 3 && length < 8)
    return memcmp(a, b, 4) == 0 && memcmp(a + length - 3, b + length - 3, 4) == 0;
  if (length >= 8 && length < 16)
    return memcmp(a, b, 8) == 0 && memcmp(a + length - 7, b + length - 7, 8) == 0;
  return memcmp(a, b, length) == 0;
}

PER_ROW bool text_repeats(const Constant *constant, sqlite3_value *value) {
  if (sqlite3_value_bytes(value) != constant->length)
    return false;
  const char *text = (const char *)sqlite3_value_text(value);
  return text && same_text(text, constant->cell.as.text.at, (size_t)constant->length);
}

PER_ROW bool value_repeats(const Constant *constant, sqlite3_value *value) {
  const Cell *cell = &constant->cell;
  Cell given;
  if (sqlite3_value_type(value) != (int)cell->type)
    return false;
  if (cell->type == CELL_INTEGER)
    return sqlite3_value_int64(value) == cell->as.integer;
  if (cell->type != CELL_REAL)
    return cell->type != CELL_TEXT || text_repeats(constant, value);
  set_real(&given, sqlite3_value_double(value));
  return given.as.integer == cell->as.integer;
}

/* Whether the arguments repeat them: the names' text, and the values type for type and bit for bit.
 */
PER_ROW bool constants_repeat(const Constants *constants, sqlite3_value **argv) {
  const Constant *constant = constants->items;
  for (const Constant *end = constants->values; constant < end; constant++) {
    if (!text_repeats(constant, argv[constant->at]))
      return false;
  }
  for (const Constant *end = constants->end; constant < end; constant++) {
    if (!value_repeats(constant, argv[constant->at]))
      return false;
  }
  return true;
}

/* How a row's numbers are written, as bits. It settles the type of the result. */
typedef enum { HAS_FRACTION = 1, HAS_DECIMAL_POINT = 2, HAS_DECIMAL_COMMA = 4 } Notation;

#define NOTATION_BITS 3
#define BOTH_MARKS (HAS_DECIMAL_POINT | HAS_DECIMAL_COMMA)

/* Zeroed memory is no options at all. */
typedef struct {
  Rules rules;
  char decimal;
  DateOrder dates;
  int column_at[COLUMNS]; /* the argument that holds it; 0 for the price, and if not passed */
  unsigned columns;       /* a bit for each of those */
  unsigned notation;      /* that the latest row's options give it */
  unsigned first_notation;
  Constants constants;
  Pairs *first_pairs;
} Options;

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

/* Reads the value of one option, for a scalar's second argument. */
INTERNAL Status read_one_option(Options *options, OptionId id, sqlite3_value *value, Error *error);

INTERNAL void options_free(Options *options);

#endif
