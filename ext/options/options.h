/* The name and value pairs after a function's own arguments. The first row's are read and copied.
 * A later row that repeats them byte for byte, as constants do, is only compared: an aggregate is
 * not told which of its arguments are constants. */
#pragma once

#include "../parse/price.h"
#include "table.h"

typedef struct {
  Cell name;
  Setting setting;
} Pair;

/* The first row's pairs. Their texts follow them in one block. */
typedef struct {
  Pair *items;
  Pair *end;
} Constants;

/* Zeroed memory is no options at all. */
typedef struct {
  Rules rules;
  char decimal;
  TimeRules time;
  bool pays_on_every_row; /* so a row needs both quotes, or neither */
  bool needs_lengths;     /* how long each row lasts */
  int column_at[COLUMNS]; /* the argument that holds it; 0 for the price, and if not passed */
  unsigned columns;       /* a bit for each of those */
  unsigned notation;      /* that the latest row's options give it */
  unsigned first_notation;
  Constants constants;
} Options;

/* With its terminator, a name or a choice is nearly always two loads that may overlap. */
PER_ROW bool text_repeats(const Scan *first, sqlite3_value *value) {
  const char *b = (const char *)sqlite3_value_text(value);
  const size_t length = (size_t)sqlite3_value_bytes(value);
  const char *a = first->at;
  if (!b || length != (size_t)(first->end - a))
    return false;
  if (length >= 3 && length < 8)
    return memcmp(a, b, 4) == 0 && memcmp(a + length - 3, b + length - 3, 4) == 0;
  if (length >= 8 && length < 16)
    return memcmp(a, b, 8) == 0 && memcmp(a + length - 7, b + length - 7, 8) == 0;
  return memcmp(a, b, length) == 0;
}

/* Type for type, and bit for bit. */
PER_ROW bool value_repeats(const Cell *first, sqlite3_value *value) {
  Cell given;
  if (sqlite3_value_type(value) != (int)first->type)
    return false;
  if (first->type == CELL_INTEGER)
    return sqlite3_value_int64(value) == first->as.integer;
  if (first->type != CELL_REAL)
    return first->type != CELL_TEXT || text_repeats(&first->as.text, value);
  set_real(&given, sqlite3_value_double(value));
  return given.as.integer == first->as.integer;
}

PER_ROW bool constants_repeat(const Constants *constants, sqlite3_value **argv) {
  for (const Pair *pair = constants->items; pair < constants->end; pair++) {
    if (!text_repeats(&pair->name.as.text, argv[pair->setting.at - 1]) ||
        (pair->setting.cell.type && !value_repeats(&pair->setting.cell, argv[pair->setting.at])))
      return false;
  }
  return true;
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
  options->notation = options->first_notation;
  return STATUS_OK;
}

PER_ROW void options_free(Options *options) {
  host_free(options->constants.items);
}

/* Sets the rules, and how rows are read; or refuses options that do not go together. */
INTERNAL Status apply_settings(const Settings *given, Task task, Options *options, Error *error);
