/* Which options there are, and the values that each one takes. */
#ifndef MAX_PROFIT_OPTION_TABLE_H
#define MAX_PROFIT_OPTION_TABLE_H

#include "../solve/problem.h"
#include "error.h"

/* The options whose value is the same on every row. */
typedef enum {
  OPTION_FEE,
  OPTION_COMMISSION,
  OPTION_MAX_TRADES,
  OPTION_COOLDOWN,
  OPTION_SIDE,
  OPTION_MIN_HOLD,
  OPTION_MAX_HOLD,
  OPTION_MEASURE,
  OPTION_CAPACITY,
  OPTION_POWER,
  OPTION_DISCHARGE_POWER,
  OPTION_EFFICIENCY,
  OPTION_INITIAL,
  OPTION_FINAL,
  OPTION_IMPORT_LIMIT,
  OPTION_EXPORT_LIMIT,
  OPTION_CHARGE_FROM,
  OPTION_DISCHARGE_TO,
  OPTION_MAX_CYCLES,
  OPTION_DECIMAL,
  OPTION_DATES,
  CONSTANT_OPTIONS,
  OPTION_COUNT = CONSTANT_OPTIONS + COLUMNS - 1 /* and one for each column but the price */
} OptionId;

PER_ROW OptionId option_of_column(Column column) {
  ASSERT(column != COLUMN_PRICE);
  return (OptionId)(CONSTANT_OPTIONS + column - 1);
}

/* An option's value: an amount, a count, or the index of a choice. A column has none. */
typedef struct {
  Wide value;
  bool given;
  bool fractional;
} Setting;

typedef struct Option {
  const char *name;
  bool (*parse)(const struct Option *option, const Cell *cell,
                Setting *setting); /* NULL for a column */
  const char *expected;
  const char *choices[4];
  RuleSet rules; /* that it may put in use */
  bool needs_day;
  OptionId listed_after; /* for a column */
} Option;

/* No call has more, since each name may come only once. */
#define MOST_ARGUMENTS (2 + 2 * OPTION_COUNT)

/* The options of one row. */
typedef struct {
  Setting settings[OPTION_COUNT];
  int value_at[OPTION_COUNT]; /* the argument, or 0 */
  Cell cells[MOST_ARGUMENTS]; /* by argument; those of columns have no type */
} Pairs;

INTERNAL const Option *option_at(OptionId id);

/* From the table in columns.c. */
INTERNAL const Option *column_option(Column column);

/* In the order in which errors name them. */
INTERNAL void list_options(OptionId ids[OPTION_COUNT]);

/* OPTION_COUNT if the cell names none. */
INTERNAL OptionId option_named(const Cell *name);

INTERNAL Status option_parse(OptionId id, const Cell *cell, Setting *setting, Error *error);
INTERNAL Status refuse_unknown_option(const Cell *name, bool has_day, Error *error);

/* See combination.c. */
INTERNAL Status check_combination(const Pairs *pairs, Task task, const Rules *rules, Error *error);

#define A_SIZE "a plain number above 0 and under 1e19"

#endif
