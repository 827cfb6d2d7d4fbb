/* Plans against the trade list, with every column worked out again. */
#include "replay.h"

static sqlite3 *db;
static Market market;

static void check_market(void) {
  store_market(db, &market);
  const List *list = check_trades(db, &market, search(&market, market.rows, market.count));
  if (list)
    check_plan(db, &market, list);
}

static void plans_replay(void) {
  for (int round = 0; round < 8000; round++) {
    draw_market(&market, one_in(10) ? 100 : 12);
    check_market();
  }
}

/* The best short seldom sits through a rise that takes its whole stake, unless it has to. */
static void a_short_may_lose_its_whole_stake_on_the_way(void) {
  for (int round = 0; round < 1000; round++) {
    clear_market(&market);
    market.count = random_between(4, 16);
    for (int i = 0; i < market.count; i++)
      market.rows[i].ask = market.rows[i].price = random_between(1, 9) * 7;
    market.measure = one_in(2) ? RETURN : LOGARITHM;
    market.sides = one_in(2) ? SHORT_ONLY : REVERSING;
    market.commission = one_in(2) ? random_between(-2, 2) * 100 : 0;
    market.min_hold = random_between(2, 6);
    write_options(&market);
    check_market();
  }
}

static void plans_ignore_arrival_order(void) {
  static const char *const orders[] = {"day", "day DESC", "rowid DESC", "price"};
  static const char *const keys[] = {"day", "date(2451545 + day)", "peer, 'tiebreak', day"};
  for (int round = 0; round < 2000; round++) {
    draw_market(&market, one_in(10) ? 100 : 14);
    store_market(db, &market);
    const char *key = ANY_OF(keys), *order = ANY_OF(orders), *options = market.options.text;
    Answer same = ask(db,
                      "SELECT typeof(max_profit_plan(price, %s%s)) = 'blob' AND"
                      " max_profit_plan(price, %s%s) = (SELECT max_profit_plan(price, %s%s)"
                      " FROM (SELECT * FROM p ORDER BY %s LIMIT -1)) FROM p",
                      key, options, key, options, key, options, order);
    if (same.integer != 1)
      expect(false, "by %s on %s: %s", order, describe(&market), same.text);
  }
}

int main(int argc, char **argv) {
  harness_start(argc, argv);
  db = open_database();
  RUN(plans_replay);
  RUN(a_short_may_lose_its_whole_stake_on_the_way);
  RUN(plans_ignore_arrival_order);
  sqlite3_close(db);
  return harness_status();
}
