/* The fast ways to keep max_trades, against the search and the layers. The series have few distinct
 * prices, so that many numbers of trades tie under one penalty. */
#include "../../ext/max_profit.h"
#include "replay.h"

#include <math.h>

#define IN_ORDER " FROM (SELECT * FROM p ORDER BY day LIMIT -1)"
#define FEW_TRADES 16
#define TABLE_LIMIT 1000000000

/* `layers` has a linked-in build whose penalty solver gives up. There, a hold that cannot bind
 * leaves the layers as the only solver. */
static sqlite3 *db, *layers;
#define BY_LAYERS (market.max_hold ? "" : ", 'max_hold', 1000000")

static Market market;

static void draw_tied_rows(int step) {
  static const int ranges[] = {1, 2, 3, 5, 9, 40};
  int range = ANY_OF(ranges), low = market.measure == MONEY ? -range / 2 : 100;
  int odds = one_in(3) ? 12 : INT32_MAX, period = one_in(4) ? random_between(5, 30) : market.count;
  bool walks = one_in(3) && market.measure == MONEY;
  bool may_cross = one_in(2) && (market.sides != REVERSING || market.cooldown);
  for (int i = 0, price = 0; i < market.count; i++) {
    price = walks ? price + random_between(-range, range) : low + random_below(range + 1);
    int offer = price + (one_in(2) ? random_between(may_cross ? -range : 0, range / 3 + 1) : 0);
    Row *row = &market.rows[i];
    row->ask = row->price = one_in(odds) ? MISSING : price * step;
    if (market.has_ask)
      row->ask = one_in(odds) ? MISSING : offer * step;
    if (i >= period)
      *row = row[-period];
  }
}

/* Any rules under which a penalty follows ties, but no limit yet, and no reversal on crossed
 * quotes. */
static void draw_tied_market(int count, bool may_compound) {
  clear_market(&market);
  market.count = count;
  market.measure = may_compound && one_in(5) ? LOGARITHM : MONEY;
  market.sides = market.measure == MONEY ? (Sides)random_below(4) : LONG_ONLY;
  market.whole = one_in(2);
  market.has_ask = one_in(3);
  market.cooldown = one_in(3) ? random_between(1, 3) : 0;
  market.min_hold = one_in(3) ? random_between(2, 4) : 0;
  market.max_hold = one_in(3) ? market.min_hold + random_between(1, 6) : 0;
  int step = market.whole ? 100 : 1;
  market.fee = market.measure == MONEY && one_in(3) ? random_between(-2, 1) * step : 0;
  if (one_in(3))
    market.commission =
        market.measure == MONEY ? random_between(-2, 2) * 50 : random_between(-2, 2);
  /* A rebate on the commission puts the price of buying under that of selling. */
  if (market.sides == REVERSING && !market.cooldown)
    market.commission = abs(market.commission);
  draw_tied_rows(step);
}

static void set_limit(int max_trades) {
  market.max_trades = max_trades;
  market.options = (Text){"", 0};
  write_options(&market);
}

static int count_trades(sqlite3 *in, const char *table, const char *more_options) {
  Answer count = ask(in, "SELECT json_array_length(max_profit_trades(price, day%s%s)) FROM %s",
                     market.options.text, more_options, table);
  if (!expect(count.code == SQLITE_OK, "%s on %s", count.text, describe(&market)))
    exit(1); /* or the tests would draw for ever, in search of enough trades */
  return (int)count.integer;
}

static int unlimited_trades(const char *table) {
  set_limit(UNLIMITED);
  return count_trades(db, table, "");
}

static void store_in_both(void) {
  store_market(db, &market);
  store_market(layers, &market);
}

/* Stores the market and gives it a limit of many trades. False if none would bind. */
static bool store_with_binding_limit(void) {
  store_in_both();
  int most = unlimited_trades("p");
  if (most <= FEW_TRADES + 1)
    return false;
  set_limit(one_in(8) ? most - random_below(2) : random_between(FEW_TRADES + 1, most - 1));
  return true;
}

static void check_everything(Best best) {
  check_totals(db, &market, best);
  const List *list = check_trades(db, &market, best);
  if (list)
    check_plan(db, &market, list);
}

static void penalties_match_the_search(void) {
  for (int round = 0; round < 300;) {
    draw_tied_market(random_between(40, 130), true);
    if (market.measure != MONEY && one_in(2))
      market.measure = RETURN;
    if (!store_with_binding_limit())
      continue;
    check_everything(search(&market, market.rows, market.count));
    round++;
  }
}

static void penalties_match_the_layers(void) {
  for (int round = 0; round < 60;) {
    draw_tied_market(random_between(500, 1200), true);
    if (!store_with_binding_limit())
      continue;
    double total =
        ask(layers, "SELECT max_profit_by(price, day%s%s) FROM p", market.options.text, BY_LAYERS)
            .real;
    long double worth = market.measure == MONEY ? roundl(total * AMOUNT_UNIT) : expl(total);
    check_everything((Best){worth, count_trades(layers, "p", BY_LAYERS)});
    round++;
  }
}

/* A compounded short, under any other rules. Unless `tied`, no two prices are equal. */
static void draw_short_market(int count, bool tied) {
  static int ranks[MOST_ROWS];
  draw_tied_market(count, false);
  market.measure = one_in(2) ? LOGARITHM : RETURN;
  market.sides = (Sides)random_between(SHORT_ONLY, REVERSING);
  market.whole = false;
  market.fee = 0;
  market.commission = one_in(2) ? random_between(-1, 3) : 0;
  draw_tied_rows(1);
  shuffle(ranks, count);
  for (int i = 0; i < count && !tied; i++) {
    int price = 1000000 + 499 * ranks[i] + random_below(499);
    market.rows[i] = (Row){price, price + (market.has_ask ? random_between(-900, 9000) : 0)};
  }
}

/* The layers hold memory for each of their trades, and a penalty does not. */
static int most_allocations(sqlite3 *in, Answer *total) {
  int before = 0, now = 0, most = 0;
  sqlite3_status(SQLITE_STATUS_MALLOC_COUNT, &before, &most, true);
  *total = ask(in, "SELECT max_profit_by(price, day%s) FROM p", market.options.text);
  sqlite3_status(SQLITE_STATUS_MALLOC_COUNT, &now, &most, false);
  return most - before;
}

static void expect_bytes_of_the_layers(const char *function) {
  static const char sql[] = "SELECT hex(%s(price, day%s)) FROM p";
  sqlite3_stmt *fast = prepare(db, sql, function, market.options.text);
  sqlite3_stmt *general = prepare(layers, sql, function, market.options.text);
  expect(sqlite3_step(fast) == SQLITE_ROW && sqlite3_step(general) == SQLITE_ROW &&
             !strcmp((const char *)sqlite3_column_text(fast, 0),
                     (const char *)sqlite3_column_text(general, 0)),
         "%s differs on %s", function, describe(&market));
  sqlite3_finalize(fast);
  sqlite3_finalize(general);
}

/* Checks the stored market, and returns whether a penalty solved it. */
static bool check_short_market(bool tied) {
  Answer got, right;
  bool by_penalty = most_allocations(db, &got) + FEW_TRADES / 2 < most_allocations(layers, &right);
  long double worth = market.measure == RETURN ? 1.0L + right.real : expl(right.real);
  check_everything((Best){worth, count_trades(layers, "p", "")});
  expect(same_answer(&got, &right), "expected %s, got %s on %s", right.text, got.text,
         describe(&market));
  /* Among equal prices, several lists may be the best. */
  if (!tied) {
    expect_bytes_of_the_layers("max_profit_trades");
    expect_bytes_of_the_layers("max_profit_plan");
  }
  return by_penalty;
}

static void compounded_shorts_match_the_layers(void) {
  int rounds[2][9] = {{0}}; /* that fell back and that did not, for each rule below */
  for (int round = 0; round < 240;) {
    bool tied = round % 2;
    draw_short_market(random_between(150, 300), tied);
    if (!store_with_binding_limit())
      continue;
    const bool has[] = {
        market.sides == SHORT_ONLY, market.sides == BOTH_SIDES, market.sides == REVERSING,
        market.measure == RETURN,   market.commission != 0,     market.has_ask,
        market.cooldown > 0,        market.min_hold > 0,        market.max_hold > 0};
    bool by_penalty = check_short_market(tied);
    for (int rule = 0; rule < COUNT(has); rule++)
      rounds[by_penalty][rule] += has[rule];
    round++;
  }
  for (int rule = 0; rule < COUNT(rounds[0]); rule++)
    expect(rounds[true][rule] >= 5 && rounds[false][rule] >= 5,
           "under rule %d, a penalty solved %d rounds and left %d", rule, rounds[true][rule],
           rounds[false][rule]);
}

static void compounded_shorts_match_the_search(void) {
  for (int round = 0; round < 100;) {
    draw_short_market(random_between(60, 130), one_in(3));
    if (!store_with_binding_limit())
      continue;
    check_everything(search(&market, market.rows, market.count));
    round++;
  }
}

static void repeat_market(int times) {
  execute(db,
          "DROP TABLE IF EXISTS repeated; CREATE TABLE repeated AS WITH RECURSIVE n(i) AS"
          " (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i + 1 < %d)"
          " SELECT i * %d + day AS day, price, ask"
          " FROM n CROSS JOIN (SELECT * FROM p ORDER BY day LIMIT -1)",
          times, market.count);
}

/* The layers would refuse these lists, so each shows that the penalty found its schedule. */
static void ties_do_not_need_the_layers(void) {
  const int rows = 1000, times = 70, least = TABLE_LIMIT / (rows * times) + 1;
  for (int round = 0; round < 16;) {
    do
      draw_tied_market(rows, true);
    while (market.sides != (Sides)(round % 4) ||
           (round >= 8) != (market.min_hold || market.max_hold) ||
           !(market.cooldown || market.has_ask || round > 5));
    store_market(db, &market);
    int kept = (int)ask(db, "SELECT count(coalesce(price, ask)) FROM p").integer;
    int fewest = least * rows / (kept + 1) + 100, most = (unlimited_trades("p") - 2) * times;
    if (most <= fewest)
      continue;
    repeat_market(times);
    set_limit(random_between(fewest, most));
    int count = count_trades(db, "repeated", "");
    expect(count == market.max_trades || (market.measure != MONEY && count > 0), "%d trades on %s",
           count, describe(&market));
    round++;
  }
}

/* With 1 to 4 trades, one round of these rows earns 42, 83, 95 and 111. */
static void make_crossed_market(int rounds) {
  static const Row rows[] = {{15, 19}, {57, 40}, {38, 51}, {60, 23}, {40, 36}, {46, 18}};
  clear_market(&market);
  market.count = rounds * COUNT(rows);
  market.has_ask = true;
  market.sides = REVERSING;
  for (int i = 0; i < market.count; i++)
    market.rows[i] = rows[i % COUNT(rows)];
  store_market(db, &market);
}

/* No penalty makes a total that lies under the chord of its neighbours the best. */
static void reversals_on_crossed_quotes_match_the_search(void) {
  int dents = 0;
  make_crossed_market(10);
  long double last = 0, last_rise = INFINITY;
  for (int limit = FEW_TRADES + 1, most = unlimited_trades("p"); limit <= most; limit++) {
    set_limit(limit);
    Best best = search(&market, market.rows, market.count);
    check_everything(best);
    dents += best.worth - last > last_rise;
    last_rise = best.worth - last;
    last = best.worth;
  }
  expect(dents > 0, "the total is concave, so the layers were not needed");
  for (int round = 0; round < 100; round++) {
    make_crossed_market(random_between(6, 12));
    market.fee = random_between(-2, 4);
    market.commission = one_in(3) ? random_between(-3, 3) * 100 : 0;
    for (int i = 0, odds = random_between(1, 9); i < market.count; i++) {
      if (one_in(odds))
        market.rows[i] = (Row){random_below(7) * 10, one_in(9) ? MISSING : random_below(7) * 10};
    }
    if (store_with_binding_limit())
      check_everything(search(&market, market.rows, market.count));
  }
}

/* The unlimited total is on either side of 1e19, where the layers take over, and of the largest
 * total. */
static void huge_totals_match_the_layers(void) {
  static const char *const calls[] = {
      "max_profit_by(price || 'e%d', day%s%s)",
      "json_array_length(max_profit_trades(price || 'e%d', day%s%s))"};
  int huge = 0;
  for (int round = 0; round < 150; round++) {
    do
      draw_tied_market(random_between(60, 300), false);
    while (!market.whole || market.has_ask);
    if (!store_with_binding_limit())
      continue;
    int exponent = random_between(16, 18);
    for (int i = 0; i < COUNT(calls); i++) {
      char *fast = sqlite3_mprintf(calls[i], exponent, market.options.text, "");
      char *general = sqlite3_mprintf(calls[i], exponent, market.options.text, BY_LAYERS);
      Answer got = ask(db, "SELECT %s" IN_ORDER, fast),
             right = ask(layers, "SELECT %s" IN_ORDER, general);
      expect(same_answer(&got, &right), "%s on %s: expected %s, got %s", fast, describe(&market),
             right.text, got.text);
      huge += right.real >= 1e19;
      sqlite3_free(fast);
      sqlite3_free(general);
    }
  }
  expect(huge > 5, "only %d totals were 1e19 or more", huge);
}

/* Every row's total must be that of the general call over the same window. */
static void check_window(const char *function, const char *window) {
  static const char sql[] =
      "SELECT %s(price%s%s) OVER (%s), day FROM (SELECT * FROM p ORDER BY day LIMIT -1)";
  sqlite3_stmt *query = prepare(db, sql, function, market.options.text, "", window);
  sqlite3_stmt *general = prepare(layers, sql, function, market.options.text, BY_LAYERS, window);
  int answers = 0;
  for (; sqlite3_step(query) == SQLITE_ROW && sqlite3_step(general) == SQLITE_ROW; answers++) {
    if (sqlite3_column_type(query, 0) != sqlite3_column_type(general, 0) ||
        sqlite3_column_double(query, 0) != sqlite3_column_double(general, 0))
      expect(false, "%s, day %d of %s: expected %s, got %s", window, sqlite3_column_int(query, 1),
             describe(&market), column_answer(general, 0).text, column_answer(query, 0).text);
  }
  expect(answers == market.count, "%s: %s", window, sqlite3_errmsg(db));
  sqlite3_finalize(query);
  sqlite3_finalize(general);
}

static void rolling_matrices_match_the_layers(void) {
  for (int round = 0; round < 2 * (FEW_TRADES + 2); round++) {
    int width = random_between(60, 130), ahead = one_in(3) ? random_below(width) : 0;
    draw_tied_market(2 * width + 30, true);
    market.min_hold = market.max_hold = market.cooldown =
        0; /* which also leaves some reversals on crossed quotes */
    set_limit(round / 2);
    store_in_both();
    Text window = {"", 0};
    append(&window, "ORDER BY day ROWS BETWEEN %d PRECEDING AND %d FOLLOWING", width - ahead,
           ahead);
    check_window("max_profit_rolling", window.text);
  }
}

/* Large frames are solved from scratch and small ones by the layers, which must then catch up. */
static void check_growing_window(int kind) {
  Text window = {"", 0};
  int size = random_between(100, 300);
  if (kind == 0)
    append(&window, "ORDER BY day / %d", size);
  else if (kind == 1)
    append(&window, "ORDER BY day / %d", random_between(1, 4));
  else
    append(&window, "ORDER BY day / %d * %d + min(day %% %d, %d)", size, size, size,
           random_between(1, 12));
  check_window("max_profit", window.text);
}

static void growing_windows_match_the_layers(void) {
  for (int round = 0; round < 57; round++) {
    if (round < 45)
      draw_tied_market(random_between(600, 1000), true);
    else
      draw_short_market(random_between(600, 1000), round % 2);
    store_in_both();
    set_limit(FEW_TRADES + 1 + random_below(unlimited_trades("p") / 2 + 1));
    check_growing_window(round % 3);
  }
}

int main(int argc, char **argv) {
  harness_start(argc, argv);
  sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 1);
  db = open_database();
  sqlite3_open(":memory:", &layers);
  sqlite3_maxprofit_init(layers, NULL, NULL);
  RUN(penalties_match_the_search);
  RUN(penalties_match_the_layers);
  RUN(compounded_shorts_match_the_layers);
  RUN(compounded_shorts_match_the_search);
  RUN(ties_do_not_need_the_layers);
  RUN(reversals_on_crossed_quotes_match_the_search);
  RUN(huge_totals_match_the_layers);
  RUN(rolling_matrices_match_the_layers);
  RUN(growing_windows_match_the_layers);
  sqlite3_close(db);
  sqlite3_close(layers);
  return harness_status();
}
