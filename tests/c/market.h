/* Random series under random rules, and the best that can be earned from them, found by trying
 * every trade. It shares nothing with the solvers: it adds whole amounts, and multiplies stakes
 * where they add logarithms. */
#ifndef MARKET_H
#define MARKET_H

#include "harness.h"

#define MOST_ROWS 20000
#define MISSING INT32_MIN
#define UNLIMITED (-1)

/* Prices and fees are in cents and commissions in thousandths, so amounts are in 10^-5. */
#define AMOUNT_UNIT 100000

typedef enum { LONG_ONLY, SHORT_ONLY, BOTH_SIDES, REVERSING } Sides;
typedef enum { MONEY, RETURN, LOGARITHM } Measure;

typedef struct {
  int price;
  int ask; /* the price, without the option */
} Row;

typedef struct {
  int count;
  bool whole; /* every price and the fee are whole, and are passed as INTEGER */
  bool has_ask;
  int fee, commission, max_trades, cooldown;
  int min_hold, max_hold; /* 0 is not given */
  Sides sides;
  Measure measure;
  Text options; /* as SQL arguments, each after a comma */
  Row rows[MOST_ROWS];
} Market;

typedef struct {
  long double worth; /* an amount, always whole and so exact; or the stake, when compounding */
  int trades;
} Best;

/* No rows and no rules. */
void clear_market(Market *market);

/* Spells the rules, once they are set. */
void write_options(Market *market);

void draw_market(Market *market, int most_rows);

/* Fills p(day, price, ask, part, peer), in a random order, with each row's index as its day. */
void store_market(sqlite3 *db, const Market *market);

bool is_skipped(Row row);

/* What one unit bought or sold at a quote brings in, after commission. */
int64_t proceeds(const Market *market, bool is_sale, int cents);

/* What one unit earns, as an amount. False if a quote is missing. */
bool trade_earns(const Market *market, bool is_long, Row open, Row close, int64_t *profit);

/* The worth of no trades, of one trade that earns `profit` on a unit, and of two lists in turn. */
long double idle_worth(const Market *market);
long double trade_worth(const Market *market, bool is_long, Row open, int64_t profit);
long double joint_worth(const Market *market, long double first, long double second);

/* Whether `real` is `worth` in the market's measure: exactly for money, else but for rounding. */
bool shows_worth(const Market *market, double real, long double worth);
double in_measure(const Market *market, long double worth);

/* The best worth of `rows`, and in money the fewest trades that earn it. */
Best search(const Market *market, const Row *rows, int count);

int total_type(const Market *market, const Row *rows, int count);

/* Checks the value and its type. */
bool expect_worth(const Market *market, long double worth, int type, const Answer *answer,
                  const char *query);
bool expect_total(const Market *market, const Row *rows, int count, const Answer *answer,
                  const char *query);

/* Checks each aggregate that gives a total, on the stored market. */
void check_totals(sqlite3 *db, const Market *market, Best best);

const char *describe(const Market *market);

#endif
