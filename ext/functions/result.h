/* Turns an exact amount into a SQL number. */
#ifndef MAX_PROFIT_RESULT_H
#define MAX_PROFIT_RESULT_H

#include "../read/price_reader.h"

/* An INTEGER, or a REAL if `traits` has TRAIT_FRACTION. Fails if the amount does not fit. */
INTERNAL Status amount_to_cell(Money amount, unsigned traits, Cell *cell, Error *error);
INTERNAL void result_number(sqlite3_context *context, const Cell *cell);
INTERNAL Status result_amount(sqlite3_context *context, Money amount, unsigned traits,
                              Error *error);

#endif
