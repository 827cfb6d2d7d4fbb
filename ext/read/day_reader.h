/* Reads the days of a series from SQL values, and words what is wrong with them. */
#ifndef MAX_PROFIT_DAY_READER_H
#define MAX_PROFIT_DAY_READER_H

#include "../parse/iso.h"
#include "../parse/timeline.h"
#include "error.h"

/* Zeroed memory is ready for the first row of an aggregate. */
typedef struct {
  Timeline timeline;
  bool scalar;   /* errors show the scalar's call in place of an option */
  Shown first;   /* an example of the series' kind */
  Shown numeric; /* the numeric date that last narrowed the order */
} DayReader;

/* One value, with no regard to its series. `stop` is for show_cell_at. */
INTERNAL DayOutcome day_from_cell(const Cell *cell, DateOrder given, Day *day, const char **stop);

/* A missing day is no error here: it gets KIND_NONE. */
INTERNAL Status read_day(DayReader *reader, const Cell *cell, DateOrder given, Day *day,
                         Error *error);

/* A fast path: reads an INTEGER or an ISO day of the kind that the series already has. */
PER_ROW bool read_common_day(DayReader *reader, const Cell *cell, Key *key) {
  Day day;
  if (cell->type == CELL_INTEGER && reader->timeline.kind == KIND_NUMBER) {
    *key = key_from_integer(cell->as.integer);
    return true;
  }
  if (cell->type != CELL_TEXT || reader->timeline.kind != KIND_DATE ||
      !iso_parse(cell->as.text, &day))
    return false;
  (void)timeline_add(&reader->timeline, &day);
  *key = day.key;
  return true;
}

/* After the last day, if any is unsettled. */
INTERNAL Status settle_order(const DayReader *reader, DateOrder *order, Error *error);
INTERNAL Status check_span(const DayReader *reader, Key first, Key last, Error *error);

INTERNAL Status refuse_unix_units(const DayReader *reader, Key smaller, Key larger, Error *error);

INTERNAL const char *order_name(unsigned order);
INTERNAL const char *kind_name(DayKind kind);

/* Shows a settled day as max_profit_day would give it. */
INTERNAL const char *show_day(const DayReader *reader, Key day, Shown *shown);

#endif
