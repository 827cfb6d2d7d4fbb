/* Small batteries, in every function, against the search over whole levels. */
#include "battery_reference.h"
#include "battery_replay.h"

#define MOST_ROWS 40

static sqlite3 *db;
static PricedPeriod rows[MOST_ROWS];
static BatteryCase battery = {.rows = rows};

static void draw(void) {
  draw_battery(&battery);
  draw_rows(&battery, random_between(1, one_in(8) ? MOST_ROWS : 10));
  install_battery(db, &battery);
}

/* With no rows there is no battery, and the type is not promised. */
static void expect_searched(const Answer *answer, int first, int end, const char *call) {
  double total = search_levels(&battery, first, end);
  while (first < end && is_skipped(&rows[first]))
    first++;
  if (first >= end ? answer->code || answer->type == SQLITE_NULL || answer->real != 0
                   : !is_total(answer, total, cash_of_a_step(&battery)))
    expect(false, "%s, before day %d: expected %.17g, got %s on %s", call, end, total, answer->text,
           describe_battery(&battery));
}

static void totals_match_the_search(void) {
  int out_of_reach = 0;
  for (int round = 0; round < 5000; round++) {
    draw();
    Answer streamed = ask(db, "SELECT max_profit(price%s) FROM p", battery.options.text);
    Answer sorted = ask(db, "SELECT max_profit_by(price, day%s) FROM p", battery.options.text);
    expect_searched(&streamed, 0, battery.count, "max_profit");
    expect_searched(&sorted, 0, battery.count, "max_profit_by");
    expect(streamed.real == sorted.real, "%s, but %s", streamed.text, sorted.text);
    out_of_reach += sorted.code != SQLITE_OK;
  }
  expect(out_of_reach > 50 && out_of_reach < 1000, "%d were out of reach", out_of_reach);
}

static void the_reference_for_large_batteries_matches_the_search(void) {
  for (int round = 0; round < 2000; round++) {
    double totals[MOST_ROWS];
    draw();
    follow_slopes(&battery, MOST_ROWS, totals);
    double total = search_levels(&battery, 0, battery.count), other = totals[battery.count - 1];
    if (other != total && !(fabs(other - total) <= 1e-11 * cash_of_a_step(&battery)))
      expect(false, "%.17g, but %.17g on %s", total, other, describe_battery(&battery));
  }
}

/* The first frame from which `final` is out of reach ends the query. */
static void check_frames(const char *function, int behind, int ahead) {
  char start[16] = "UNBOUNDED";
  if (behind < MOST_ROWS)
    (void)snprintf(start, sizeof start, "%d", behind);
  sqlite3_stmt *query = prepare(
      db,
      "SELECT %s(price%s) OVER (ORDER BY day ROWS BETWEEN %s PRECEDING AND %d FOLLOWING) FROM p",
      function, battery.options.text, start, ahead);
  Answer answer = {.code = SQLITE_OK};
  for (int day = 0; day < battery.count && !answer.code; day++) {
    if (sqlite3_step(query) == SQLITE_ROW) {
      answer = column_answer(query, 0);
    } else {
      answer = (Answer){.code = sqlite3_errcode(db)};
      (void)snprintf(answer.text, sizeof answer.text, "%s", sqlite3_errmsg(db));
    }
    expect_searched(&answer, day < behind ? 0 : day - behind,
                    day + ahead < battery.count ? day + ahead + 1 : battery.count, function);
  }
  sqlite3_finalize(query);
}

static void growing_frames_match_the_search(void) {
  for (int round = 0; round < 1200; round++) {
    draw();
    check_frames("max_profit", MOST_ROWS, random_below(4));
  }
}

static void rolling_frames_match_the_search(void) {
  for (int round = 0; round < 1200; round++) {
    draw();
    check_frames("max_profit_rolling", one_in(8) ? MOST_ROWS : random_below(8), random_below(4));
  }
}

static void totals_and_plans_ignore_arrival_order(void) {
  static const char *const sources[] = {"p ORDER BY day DESC", "p ORDER BY price",
                                        "p ORDER BY day * 17 % 41",
                                        "p UNION ALL SELECT * FROM p WHERE day % 2"};
  for (int round = 0; round < 1500; round++) {
    draw();
    const char *source = ANY_OF(sources), *options = battery.options.text;
    const char *call = one_in(2) ? "(max_profit_by" : "hex(max_profit_plan";
    Answer in_order = ask(db, "SELECT %s(price, day%s)) FROM p", call, options);
    Answer mixed =
        ask(db, "SELECT %s(price, day%s)) FROM (SELECT * FROM %s LIMIT -1)", call, options, source);
    if (!same_answer(&in_order, &mixed))
      expect(false, "%s, but %s from %s on %s", in_order.text, mixed.text, source,
             describe_battery(&battery));
  }
}

/* Whether a little of a sale and of the purchase that balances it could both be left out. */
static bool can_be_undone(const Action *actions, int sale, int purchase) {
  if (actions[sale].sold == 0 || actions[purchase].bought == 0)
    return false;
  for (int day = sale; day < purchase; day++) {
    if (actions[day].level > ((double)battery.capacity - 1e-6) * battery.step)
      return false;
  }
  for (int day = purchase; day < sale; day++) {
    if (actions[day].level == 0)
      return false;
  }
  return true;
}

static void plans_replay_and_every_trade_gains(void) {
  for (int round = 0; round < 8000; round++) {
    Action actions[MOST_ROWS];
    draw();
    double total = search_levels(&battery, 0, battery.count);
    if (!replay_dispatch(db, &battery, total, actions) || total == OUT_OF_REACH)
      continue;
    for (int sale = 0; sale < battery.count; sale++) {
      for (int purchase = 0; purchase < battery.count; purchase++) {
        double gain = gain_to_sell(&battery, &rows[sale]) * battery.efficiency -
                      cost_to_buy(&battery, &rows[purchase]);
        if (gain < 1e-9 && can_be_undone(actions, sale, purchase))
          expect(false, "buying on day %d to sell on day %d gains nothing on %s", purchase, sale,
                 describe_battery(&battery));
      }
    }
  }
}

static void flat_prices_give_no_trades(void) {
  for (int round = 0; round < 500; round++) {
    draw_battery(&battery);
    draw_rows(&battery, random_between(1, MOST_ROWS));
    double price = random_between(battery.efficiency == 1 ? -3 : 0, 3) * 1.1;
    for (int day = 0; day < battery.count; day++)
      rows[day].price = rows[day].ask = price;
    battery.final = battery.initial;
    battery.commission = battery.fee = 0;
    install_battery(db, &battery);
    Answer resting = ask(db,
                         "SELECT sum(bought = 0 AND sold = 0) FROM"
                         " max_profit_each((SELECT max_profit_plan(price, day%s) FROM p))",
                         battery.options.text);
    if (resting.integer != battery.count)
      expect(false, "%s rows rest on %s", resting.text, describe_battery(&battery));
  }
}

int main(int argc, char **argv) {
  harness_start(argc, argv);
  db = open_database();
  RUN(totals_match_the_search);
  RUN(the_reference_for_large_batteries_matches_the_search);
  RUN(growing_frames_match_the_search);
  RUN(rolling_frames_match_the_search);
  RUN(totals_and_plans_ignore_arrival_order);
  RUN(plans_replay_and_every_trade_gains);
  RUN(flat_prices_give_no_trades);
  sqlite3_close(db);
  return harness_status();
}
