/* Compounding. A long trade multiplies the stake by what it sells for over what it bought for, so
 * with the logarithms of the quotes in their place, every solver compounds.
 *
 * A short trade of fixed size does not. With a commission c, it multiplies the stake by
 *
 *     2 / (1 + c) * (1 - exp(-(spread + ruin)))        ruin = ln(2 / (1 - c))
 *
 * where `spread` is that same difference of logarithms. At a spread of -ruin nothing is left. */
#ifndef MAX_PROFIT_COMPOUND_H
#define MAX_PROFIT_COMPOUND_H

#include "../number/log.h"
#include "../number/money.h"

/* ln(1 + c) and ln(1 - c). */
typedef struct {
  Log buying;
  Log selling;
} LogCosts;

static inline LogCosts log_costs(Money commission) {
  Log unit = log_of(MONEY_ONE);
  return (LogCosts){wide_subtract(log_of(wide_add(MONEY_ONE, commission)), unit),
                    wide_subtract(log_of(wide_subtract(MONEY_ONE, commission)), unit)};
}

PER_ROW Log short_ruin(const LogCosts *costs) {
  return wide_subtract(LOG_TWO, costs->selling);
}

/* The logarithm of the magnitude of that factor, or MONEY_NONE if it is 0. */
static inline Log short_growth(const LogCosts *costs, Log spread) {
  Log margin = wide_add(spread, short_ruin(costs));
  if (wide_is_zero(margin))
    return MONEY_NONE;
  Log growth =
      wide_add(wide_subtract(LOG_TWO, costs->buying), log_of_complement(wide_magnitude(margin)));
  return wide_is_negative(margin) ? wide_subtract(growth, margin) : growth;
}

#endif
