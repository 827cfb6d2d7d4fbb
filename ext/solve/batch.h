/* Solves a series that is all in memory, with the cheapest solver that its rules allow. */
#ifndef MAX_PROFIT_BATCH_H
#define MAX_PROFIT_BATCH_H

#include "../base/array.h"
#include "../base/host.h"
#include "rules.h"

/* If `trades` is not NULL, the fewest trades that earn the total are appended, the last first. They
 * mean nothing if the total is MONEY_OVERFLOW. */
INTERNAL Status batch_solve(const Rules *rules, const Quote *quotes, size_t count, Host *host,
                            Money *total, Array *trades);

#endif
