/* Random series under random rules, and the best that can be earned from them, found by trying
 * every trade. It shares nothing with the solvers, and counts in plain integers. */
#ifndef MARKET_H
#define MARKET_H

#include "harness.h"

#define MOST_ROWS 160
#define MISSING INT32_MIN
#define UNLIMITED (-1)

/* Prices and fees are in cents and commissions in thousandths, so amounts are in 10^-5. */
#define AMOUNT_UNIT 100000

typedef enum { LONG_ONLY, SHORT_ONLY, BOTH_SIDES, REVERSING } Sides;

typedef struct {
  int price;
  int ask; /* the price, without the option */
} Row;

typedef struct {
  Row rows[MOST_ROWS];
  int count;
  bool whole; /* every price and the fee are whole, and are passed as INTEGER */
  bool has_ask;
  int fee, commission, max_trades, cooldown;
  Sides sides;
  Text options; /* as SQL arguments, each after a comma */
} Market;

typedef struct {
  int64_t total;
  int trades;
} Best;

void draw_market(Market *market, int most_rows);

/* Fills p(day, price, ask, part, peer), in a random order, with each row's index as its day. */
void store_market(sqlite3 *db, const Market *market);

bool is_skipped(Row row);

/* False if a quote is missing. */
bool trade_earns(const Market *market, bool is_long, Row open, Row close, int64_t *profit);

/* The best total of `rows`, and the fewest trades that earn it. */
Best search(const Market *market, const Row *rows, int count);

/* Checks the value and its type. */
bool expect_total(const Market *market, const Row *rows, int count, const Answer *answer,
                  const char *query);

const char *describe(const Market *market);

#endif
