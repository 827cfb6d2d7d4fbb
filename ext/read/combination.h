/* Refuses options that are each fine but do not go together, and names both sides. */
#ifndef MAX_PROFIT_COMBINATION_H
#define MAX_PROFIT_COMBINATION_H

#include "../solve/choose.h"
#include "option_table.h"

INTERNAL Status check_combination(const Pairs *pairs, Task task, const Rules *rules, Error *error);

#endif
