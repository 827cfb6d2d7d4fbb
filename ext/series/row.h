/* A row's values, and the quotes that they come to after costs. Both models start from these. */
#pragma once

#include "../number/money.h"

/* What can vary by row, besides the day. The amounts lie between the quotes and the columns that
 * order rows, and read/columns.c says how each is read. */
typedef enum {
  COLUMN_PRICE,
  COLUMN_ASK,
  COLUMN_MINUTES,
  COLUMN_LOAD,
  COLUMN_SOLAR,
  COLUMN_TIEBREAK,
  COLUMN_FILE_ORDER,
  COLUMNS
} Column;

#define AMOUNT_COLUMNS ((1U << COLUMN_TIEBREAK) - (1U << COLUMN_MINUTES))
#define METER_COLUMNS (1U << COLUMN_LOAD | 1U << COLUMN_SOLAR)

/* A missing quote is MONEY_NONE. An ask that was not passed is the price, and beside any other
 * amount the rest are 0. The columns that order rows go to the timeline. */
typedef struct {
  Money at[COLUMNS];
} Row;

PER_ROW bool row_is_skipped(const Row *row) {
  return money_is_none(row->at[COLUMN_PRICE]) && money_is_none(row->at[COLUMN_ASK]);
}

typedef struct {
  Money fee, commission;
} Costs;

/* What one unit costs and fetches on a row; MONEY_NONE if it cannot be bought, or sold. */
typedef struct {
  Money buy, sell;
} Quote;

/* Every trade has one sale, so that is where a fee is taken. A battery pays it on each unit. */
PER_ROW Quote quote_after_fee(Quote quote, Money fee) {
  return (Quote){quote.buy,
                 RARELY(money_is_none(quote.sell)) ? MONEY_NONE : wide_subtract(quote.sell, fee)};
}

/* `on_price` and `on_ask` are the commission on each. */
PER_ROW Quote quote_after_commission(Money price, Money ask, Money on_price, Money on_ask) {
  return (Quote){wide_add(ask, on_ask), wide_subtract(price, on_price)};
}

PER_ROW Quote quote_after_costs(const Costs *costs, Money price, Money ask) {
  if (wide_is_zero(costs->commission))
    return quote_after_fee((Quote){ask, price}, costs->fee);
  Money on_price = money_is_none(price) ? MONEY_ZERO : money_share(price, costs->commission);
  Money on_ask = wide_equal(ask, price) ? on_price
                 : money_is_none(ask)   ? MONEY_ZERO
                                        : money_share(ask, costs->commission);
  return quote_after_fee(quote_after_commission(price, ask, on_price, on_ask), costs->fee);
}
