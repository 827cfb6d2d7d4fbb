/* The options of each model, and those that say how rows are read. */
#ifndef MAX_PROFIT_GROUPS_H
#define MAX_PROFIT_GROUPS_H

#include "option.h"

INTERNAL const OptionGroup *trade_options(void);
INTERNAL const OptionGroup *battery_options(void);
INTERNAL const OptionGroup *reading_options(void);

/* For the scalars, whose arguments are the values of these options. */
INTERNAL Status read_decimal(sqlite3_value *value, char *mark, Error *error);
INTERNAL Status read_dates(sqlite3_value *value, DateOrder *dates, Error *error);
INTERNAL Status read_zone(sqlite3_value *value, Zone *zone, Error *error);

/* Refuses rules that no solver serves together. */
INTERNAL Status check_combination(const Setting *settings, Task task, RuleSet rules, Error *error);

#endif
