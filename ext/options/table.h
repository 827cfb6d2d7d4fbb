/* A call's options. To add one, name it here, give it a row in table.c, and use it in apply.c. */
#pragma once

#include "../api.h"
#include "../solve/choose.h"

/* The functions that take an option. */
typedef enum { FOR_PRICES, FOR_DAYS, FOR_TIMES, FOR_ALL } Scope;

typedef struct Setting Setting;

typedef struct {
  const char *name;
  size_t offset;                   /* in Settings */
  RuleSet rules;                   /* that it may put in use */
  bool (*parse)(Setting *setting); /* NULL if it varies by row */
  const char *expected;
  const char *choices[4];
  Scope scope;
  Column column;      /* if it varies by row */
  const char *plural; /* then, as in "two asks" */
} Option;

struct Setting {
  const Option *option;
  int at; /* the argument that holds its value, or 0 */
  bool given, fractional;
  Cell cell;  /* it has no type if it varies by row */
  Wide value; /* an amount, a count, the index of a choice, or the code of a reading option */
};

typedef struct {
  Setting fee, commission, ask, max_trades, cooldown, side, min_hold, max_hold, measure;
  Setting capacity, power, minutes, discharge_power, efficiency, initial, final, load, solar;
  Setting import_limit, export_limit, charge_from, discharge_to, max_cycles, standby, control;
  Setting decimal, dates, tiebreak, file_order, zone, stamps;
} Settings;

#define A_SIZE "a plain number above 0 and under 1e19"

/* The table, in the order in which errors name them. It ends with one that has no name. */
INTERNAL const Option *all_options(void);

PER_ROW const Setting *setting_of(const Settings *settings, const Option *option) {
  return (const Setting *)(const void *)((const char *)settings + option->offset);
}

/* For a scalar's argument. The table is in the order of Settings. */
INTERNAL const Option *option_at(size_t offset);
#define OPTION_NAMED(name) option_at(offsetof(Settings, name))

/* The option of a column. The price has one too, for its name. */
INTERNAL const Option *column_option(Column column);

INTERNAL Status read_setting(const Option *option, sqlite3_value *value, Setting *setting,
                             Error *error);
