/* Every aggregate against the exhaustive search, and every trade list replayed. */
#include "market.h"

#include <math.h>

static sqlite3 *db;
static Market market;

static void check_total(const char *format) {
  char *query = sqlite3_mprintf(format, market.options.text);
  Answer answer = ask(db, "%s", query);
  expect_total(&market, market.rows, market.count, &answer, query);
  sqlite3_free(query);
}

static int rows_between(int first, int last) {
  int count = 0;
  for (int row = first + 1; row < last; row++)
    count += !is_skipped(market.rows[row]);
  return count;
}

typedef struct {
  bool is_long;
  int open, close;
} Listed;

static bool may_follow(Listed earlier, Listed trade) {
  if (trade.open == earlier.close)
    return market.sides == REVERSING && !market.cooldown && trade.is_long != earlier.is_long;
  return trade.open > earlier.close && rows_between(earlier.close, trade.open) >= market.cooldown;
}

static int64_t amount_in(sqlite3_stmt *list, int column) {
  return llround(sqlite3_column_double(list, column) * AMOUNT_UNIT);
}

/* Reads one trade, and checks what can be checked of it alone. */
static bool read_trade(sqlite3_stmt *list, Listed *trade, int64_t *profit) {
  bool is_long = sqlite3_column_int(list, 0);
  int buy = sqlite3_column_int(list, 1), sell = sqlite3_column_int(list, 2);
  *trade = (Listed){is_long, is_long ? buy : sell, is_long ? sell : buy};
  return trade->open >= 0 && trade->open < trade->close && trade->close < market.count &&
         market.sides != (is_long ? SHORT_ONLY : LONG_ONLY) &&
         trade_earns(&market, is_long, market.rows[trade->open], market.rows[trade->close],
                     profit) &&
         amount_in(list, 3) == market.rows[buy].ask * (int64_t)1000 &&
         amount_in(list, 4) == market.rows[sell].price * (int64_t)1000 &&
         amount_in(list, 5) == *profit && *profit > 0;
}

static void check_trades(void) {
  sqlite3_stmt *list =
      prepare(db,
              "SELECT json_extract(value, '$.side') = 'long', json_extract(value, '$.buy_day'),"
              " json_extract(value, '$.sell_day'), json_extract(value, '$.buy_price'),"
              " json_extract(value, '$.sell_price'), json_extract(value, '$.profit'), value"
              " FROM json_each((SELECT max_profit_trades(price, day%s) FROM p))",
              market.options.text);
  Best listed = {0, 0}, best = search(&market, market.rows, market.count);
  Listed trade = {false, 0, 0}, earlier = trade;
  for (; sqlite3_step(list) == SQLITE_ROW; earlier = trade, listed.trades++) {
    int64_t profit = 0;
    if (!read_trade(list, &trade, &profit) || (listed.trades && !may_follow(earlier, trade)))
      expect(false, "illegal trade %s on %s", sqlite3_column_text(list, 6), describe(&market));
    listed.total += profit;
  }
  if (sqlite3_finalize(list) != SQLITE_OK || listed.total != best.total ||
      listed.trades != best.trades)
    expect(false, "on %s: expected %lld in %d trades, got %lld in %d", describe(&market),
           (long long)best.total, best.trades, (long long)listed.total, listed.trades);
}

static void check_markets(int rounds, int most_rows) {
  while (rounds--) {
    draw_market(&market, most_rows);
    store_market(db, &market);
    check_total("SELECT max_profit(price%s) FROM (SELECT * FROM p ORDER BY day LIMIT -1)");
    check_total("SELECT max_profit_rolling(price%s) FROM (SELECT * FROM p ORDER BY day LIMIT -1)");
    check_total("SELECT max_profit_by(price, day%s) FROM p");
    check_total(
        "SELECT max_profit_by(price, day%s) FROM (SELECT * FROM p UNION ALL SELECT * FROM p)");
    check_trades();
  }
}

static void short_series_match_the_search(void) {
  check_markets(6000, 10);
}

static void long_series_match_the_search(void) {
  check_markets(600, MOST_ROWS);
}

static void the_order_by_form_matches_the_search(void) {
  for (int round = 0; round < 2000; round++) {
    draw_market(&market, 12);
    store_market(db, &market);
    check_total("SELECT max_profit(price%s ORDER BY day) FROM p");
  }
}

static void trades_ignore_arrival_order(void) {
  for (int round = 0; round < 1000; round++) {
    Answer lists[2];
    draw_market(&market, 14);
    for (int i = 0; i < 2; i++) {
      store_market(db, &market);
      lists[i] = ask(db, "SELECT max_profit_trades(price, day%s) FROM p", market.options.text);
    }
    expect(lists[0].type == SQLITE_TEXT && same_answer(&lists[0], &lists[1]), "%s, then %s",
           lists[0].text, lists[1].text);
  }
}

static void plain_trades_are_the_rising_runs(void) {
  for (int round = 0; round < 2000; round++) {
    market = (Market){.count = random_below(16), .whole = true};
    for (int i = 0; i < market.count; i++)
      market.rows[i].price = random_below(4) * 100;
    Text runs = {"", 0};
    for (int row = 0, buy = -1; row < market.count; row++) {
      int change =
          row + 1 < market.count ? market.rows[row + 1].price - market.rows[row].price : -1;
      if (change > 0 && buy < 0)
        buy = row;
      if (change < 0 && buy >= 0) {
        append(&runs, "%s[%d,%d]", runs.length ? "," : "", buy, row);
        buy = -1;
      }
    }
    store_market(db, &market);
    Answer answer = ask(db, "SELECT group_concat(json_extract(value, '$.buy_day', '$.sell_day'))"
                            " FROM json_each((SELECT max_profit_trades(price, day) FROM p))");
    expect(!strcmp(answer.text, runs.text), "expected %s, got %s", runs.text, answer.text);
  }
}

int main(int argc, char **argv) {
  harness_start(argc, argv);
  db = open_database();
  RUN(short_series_match_the_search);
  RUN(long_series_match_the_search);
  RUN_FROM(3044000, the_order_by_form_matches_the_search);
  RUN(trades_ignore_arrival_order);
  RUN(plain_trades_are_the_rising_runs);
  sqlite3_close(db);
  return harness_status();
}
