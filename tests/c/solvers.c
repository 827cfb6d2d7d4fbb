/* Every aggregate against the exhaustive search, and every trade list replayed. */
#include "replay.h"

static sqlite3 *db;
static Market market;

static void check_markets(int rounds, int most_rows) {
  while (rounds--) {
    draw_market(&market, most_rows);
    store_market(db, &market);
    Best best = search(&market, market.rows, market.count);
    check_totals(db, &market, best);
    check_trades(db, &market, best);
  }
}

static void short_series_match_the_search(void) {
  check_markets(6000, 10);
}

static void long_series_match_the_search(void) {
  check_markets(600, 160);
}

static void the_order_by_form_matches_the_search(void) {
  for (int round = 0; round < 2000; round++) {
    draw_market(&market, 12);
    store_market(db, &market);
    Answer answer = ask(db, "SELECT max_profit(price%s ORDER BY day) FROM p", market.options.text);
    expect_total(&market, market.rows, market.count, &answer, "ORDER BY day");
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

static void totals_keep_their_digits_in_any_arrival_order(void) {
  for (int round = 0; round < 1000; round++) {
    Answer totals[2];
    draw_market(&market, 40);
    store_market(db, &market);
    for (int i = 0; i < 2; i++)
      totals[i] =
          ask(db, "SELECT max_profit_by(price, day%s) FROM (SELECT * FROM p ORDER BY %s LIMIT -1)",
              market.options.text, i ? "day" : "rowid");
    expect(totals[0].code == SQLITE_OK && same_answer(&totals[0], &totals[1]), "%s, then %s",
           totals[0].text, totals[1].text);
  }
}

static void plain_trades_are_the_rising_runs(void) {
  for (int round = 0; round < 2000; round++) {
    clear_market(&market);
    market.count = random_below(16);
    market.whole = true;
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
  RUN(totals_keep_their_digits_in_any_arrival_order);
  RUN(plain_trades_are_the_rising_runs);
  sqlite3_close(db);
  return harness_status();
}
