/* What an option is, and what the options of a call come to. */
#ifndef MAX_PROFIT_OPTION_H
#define MAX_PROFIT_OPTION_H

#include "../solve/problem.h"
#include "constants.h"

typedef struct Setting Setting;

/* The functions that take an option. */
typedef enum { FOR_PRICES, FOR_DAYS, FOR_TIMES, FOR_ALL } Scope;

typedef struct {
  const char *name;
  bool (*parse)(Setting *setting); /* NULL if it varies by row */
  const char *expected;
  const char *choices[4];
  RuleSet rules; /* that it may put in use */
  Scope scope;
  Column column;      /* if it varies by row */
  const char *plural; /* then, as in "two asks" */
} Option;

/* An option in one call. */
struct Setting {
  const Option *option;
  int at; /* the argument that holds its value, or 0 */
  bool given;
  bool fractional;
  Cell cell;  /* it has no type if it varies by row */
  Wide value; /* an amount, a count, or the index of a choice */
};

/* How a row's numbers are written, as bits. It settles the type of the result. */
typedef enum { HAS_FRACTION = 1, HAS_DECIMAL_POINT = 2, HAS_DECIMAL_COMMA = 4 } Notation;

#define NOTATION_BITS 3
#define BOTH_MARKS (HAS_DECIMAL_POINT | HAS_DECIMAL_COMMA)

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
  Setting *first_settings;
} Options;

/* Options that belong together. Each function gets their settings, in the order of the table. */
typedef struct {
  const Option *table;
  int count;
  void (*apply)(const Setting *settings, Options *options);
  Status (*check)(const Setting *settings, Task task, const Options *options, Error *error);
} OptionGroup;

INTERNAL bool parse_amount(Setting *setting);
INTERNAL bool parse_choice(Setting *setting);

/* Once the setting has its option. */
INTERNAL Status read_setting(Setting *setting, sqlite3_value *value, Error *error);

/* As the user wrote it: 'fee', 2. */
INTERNAL void append_setting(const Setting *setting, Error *error);
INTERNAL Status refuse_above(const Setting *above, const Setting *below, Error *error);

/* The first option given that may put one of those rules in use. There must be one. */
INTERNAL const Setting *setting_behind(const Setting *settings, RuleSet rules);

#define A_SIZE "a plain number above 0 and under 1e19"

#endif
