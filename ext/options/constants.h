/* A copy of the arguments that should be the same on every row, made to be compared quickly: an
 * aggregate is not told which of its arguments are constants. */
#ifndef MAX_PROFIT_CONSTANTS_H
#define MAX_PROFIT_CONSTANTS_H

#include "../api.h"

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

/* Copies those of the cells that have a type, and points them at the copies of their texts. */
INTERNAL Status constants_copy(Constants *constants, Cell *cells, int count, int first_name);

#endif
