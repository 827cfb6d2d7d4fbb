/* Compounding. A long trade multiplies the stake by what it sells for over what it bought for, so
 * with the logarithms of the quotes in their place, the solvers of money compound.
 *
 * A short trade of fixed size does not. With a commission c, it multiplies the stake by
 *
 *     2 / (1 + c) * (1 - exp(-(spread + bankruptcy)))        bankruptcy = ln(2 / (1 - c))
 *
 * where `spread` is that same difference of logarithms. At a spread of -bankruptcy
 * nothing is left. */
#pragma once

#include "../number/log.h"
#include "../series/row.h"

/* The solvers add and compare amounts, and a logarithm passes through them as one. */
PER_ROW Money amount_of_log(Log log) {
  return log.fixed;
}

PER_ROW Log log_in_amount(Money amount) {
  return (Log){amount};
}

/* ln(1 + c) and ln(1 - c). */
typedef struct {
  Log buying, selling;
} LogCosts;

static inline LogCosts log_costs(Money commission) {
  Log unit = log_of(MONEY_ONE);
  return (LogCosts){log_subtract(log_of(wide_add(MONEY_ONE, commission)), unit),
                    log_subtract(log_of(wide_subtract(MONEY_ONE, commission)), unit)};
}

PER_ROW Money log_of_quote(Money quote) {
  return money_is_none(quote) ? MONEY_NONE : amount_of_log(log_of(quote));
}

PER_ROW Quote compounded_quote(const LogCosts *costs, Money price, Money ask) {
  Money of_price = log_of_quote(price);
  Money of_ask = wide_equal(ask, price) ? of_price : log_of_quote(ask);
  return (Quote){money_add_or_none(of_ask, amount_of_log(costs->buying)),
                 money_add_or_none(of_price, amount_of_log(costs->selling))};
}

PER_ROW Log short_bankruptcy(const LogCosts *costs) {
  return log_subtract(LOG_TWO, costs->selling);
}

/* The logarithm of the magnitude of that factor, which must not be 0. */
static inline Log short_growth(const LogCosts *costs, Log spread) {
  Log margin = log_add(spread, short_bankruptcy(costs));
  bool in_debt = log_less(margin, LOG_ZERO);
  Log size = in_debt ? log_subtract(LOG_ZERO, margin) : margin;
  Log growth = log_add(log_subtract(LOG_TWO, costs->buying), log_of_complement(size));
  return in_debt ? log_add(growth, size) : growth;
}
