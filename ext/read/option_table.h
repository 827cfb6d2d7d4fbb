/* Which options there are, and the values that each one takes. */
#ifndef MAX_PROFIT_OPTION_TABLE_H
#define MAX_PROFIT_OPTION_TABLE_H

#include "../solve/rules.h"
#include "error.h"

typedef enum {
  OPTION_FEE,
  OPTION_COMMISSION,
  OPTION_ASK,
  OPTION_MAX_TRADES,
  OPTION_COOLDOWN,
  OPTION_SIDE,
  OPTION_MIN_HOLD,
  OPTION_MAX_HOLD,
  OPTION_MEASURE,
  OPTION_CAPACITY,
  OPTION_POWER,
  OPTION_MINUTES,
  OPTION_DISCHARGE_POWER,
  OPTION_EFFICIENCY,
  OPTION_INITIAL,
  OPTION_FINAL,
  OPTION_DECIMAL,
  OPTION_DATES,
  OPTION_TIEBREAK,
  OPTION_COUNT
} OptionId;

/* An option's value: an amount, a count, or the index of a word. */
typedef struct {
  Wide value;
  RuleSet rule; /* that it puts in use; none if the value is the default */
  bool given;
  bool fractional;
} Setting;

typedef struct Option {
  const char *name;
  /* NULL for a value that varies by row, which is read with the row. */
  bool (*parse)(const struct Option *option, const Cell *cell, Setting *setting);
  const char *expected;
  const char *words[4];
  RuleSet rule;     /* unless `parse` picks a kindred one */
  bool zero_counts; /* 0 is not its default */
  bool needs_day;
} Option;

/* One more pair than there are options must hold an unknown or repeated name. */
#define MOST_ARGUMENTS (2 + 2 * OPTION_COUNT)

/* The options of one row. */
typedef struct {
  Setting settings[OPTION_COUNT];
  int value_at[OPTION_COUNT]; /* the argument, or 0 */
  Cell cells[MOST_ARGUMENTS]; /* by argument; those of values that vary by row have no type */
} Pairs;

INTERNAL const Option *option_at(OptionId id);

/* OPTION_COUNT if the cell names none. */
INTERNAL OptionId option_named(const Cell *name);

INTERNAL Status option_parse(OptionId id, const Cell *cell, Setting *setting, Error *error);
INTERNAL Status refuse_unknown_option(const Cell *name, bool has_day, Error *error);

#endif
