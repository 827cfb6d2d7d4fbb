/* Thousands of rows against the search, which takes n^2 steps. Random prices leave few shorts that
 * could still be the best, so these series have shapes that keep many alive. */
#include "replay.h"

#include <math.h>

static sqlite3 *db;
static Market market;

typedef enum { FALLING, CONVEX, CONCAVE, DECAYING, SAW, WAVES, WALK, SHAPES } Shape;

/* From 0 to 1, as `x` is. */
static double height(Shape shape, double x, double before) {
  switch (shape) {
  case FALLING:
    return 1 - x;
  case CONVEX:
    return (1 - x) * (1 - x);
  case CONCAVE:
    return 1 - x * x;
  case DECAYING:
    return exp(-8 * x);
  case SAW: /* each jump brings back shorts that the fall had left behind */
    return (1 - fmod(x * 4.5, 1)) * (1 - x / 2);
  case WAVES:
    return (1.2 + sin(x * 25)) * (1 - x) / 2.2;
  default:
    return fmin(1, before * (1 + random_between(-101, 100) / 1e4));
  }
}

static void draw_series(Shape shape, int count) {
  static const int noises[] = {0, 0, 3, 30, 300}, floors[] = {100, 100000, 5000000};
  clear_market(&market);
  market.count = count;
  market.has_ask = one_in(5);
  int noise = ANY_OF(noises), lowest = ANY_OF(floors), odds = one_in(4) ? 50 : INT32_MAX;
  double level = 0.5;
  for (int i = 0; i < count; i++) {
    level = height(shape, (double)i / count, level);
    int price = (int)((lowest + level * 1e7) * (1 + random_between(-noise, noise) / 1e4));
    Row *row = &market.rows[i];
    row->ask = row->price = one_in(odds) ? MISSING : price;
    if (market.has_ask)
      row->ask = one_in(odds) ? MISSING : price + price / 1000 * random_between(-1, 3);
  }
}

static void draw_rules(Measure measure) {
  static const int commissions[] = {0, 0, 1, 10, 50, -1, -5};
  market.measure = measure;
  market.sides = one_in(8) ? LONG_ONLY : (Sides)random_between(SHORT_ONLY, REVERSING);
  market.commission = ANY_OF(commissions);
  market.fee = measure == MONEY && one_in(2) ? random_between(-1000, 50000) : 0;
  market.cooldown = one_in(3) ? random_between(1, one_in(2) ? 5 : 300) : 0;
  market.min_hold = one_in(3) ? random_between(2, one_in(2) ? 10 : 300) : 0;
  market.max_trades = one_in(3) ? random_between(1, 4) : UNLIMITED;
}

static Measure either_compounding(void) {
  return one_in(2) ? RETURN : LOGARITHM;
}

static void check_market(void) {
  write_options(&market);
  store_market(db, &market);
  Best best = search(&market, market.rows, market.count);
  check_totals(db, &market, best);
  const List *list = check_trades(db, &market, best);
  if (list)
    check_plan(db, &market, list);
}

static void many_live_shorts_match_the_search(void) {
  for (int round = 0; round < 3 * SHAPES; round++) {
    draw_series((Shape)(round % SHAPES), random_between(1000, 2200));
    draw_rules(either_compounding());
    check_market();
  }
}

static void holding_periods_match_the_search(void) {
  for (int round = 0; round < 3 * SHAPES; round++) {
    draw_series((Shape)(round % SHAPES), random_between(1000, 2200));
    draw_rules(one_in(2) ? MONEY : either_compounding());
    market.max_hold = market.min_hold + random_between(1, one_in(2) ? 20 : 400);
    if (market.max_hold < 30 && one_in(2))
      market.max_trades = random_between(17, 60);
    check_market();
  }
}

/* The limit binds, and each reversal both closes a trade and counts as a new one. */
static void limited_reversals_match_the_search(void) {
  for (int round = 0; round < 12; round++) {
    draw_series((Shape)random_between(SAW, WALK), 1000);
    draw_rules(round % 3 ? either_compounding() : MONEY);
    market.sides = REVERSING;
    market.cooldown = 0;
    market.max_trades = random_between(2, 7);
    market.max_hold = round % 2 ? market.min_hold + random_between(100, 400) : 0;
    check_market();
  }
}

/* A count of rows that is stored in groups of 7 or 8 bits grows at these. */
static void long_holds_match_the_search(void) {
  static const int holds[] = {127, 128, 129, 256, 16383, 16384};
  for (int round = 0; round < 2 * COUNT(holds); round++) {
    int hold = holds[round / 2];
    draw_series((Shape)random_below(SHAPES), hold + 500);
    draw_rules(round % 2 ? MONEY : either_compounding());
    market.sides = one_in(2) ? BOTH_SIDES : REVERSING;
    market.min_hold = hold;
    market.max_hold = one_in(2) ? hold + random_below(3) : 0;
    check_market();
  }
}

/* A window is asked for its total on every row, which must not disturb the shorts that it keeps. */
static void long_frames_match_the_search(void) {
  for (int round = 0; round < 2 * SHAPES; round++) {
    draw_series((Shape)(round / 2), 1000);
    draw_rules(either_compounding());
    write_options(&market);
    store_market(db, &market);
    int width = round % 2 ? random_between(50, 200) : market.count;
    sqlite3_stmt *query =
        prepare(db, "SELECT %s(price%s) OVER (ORDER BY day ROWS %d PRECEDING) FROM p ORDER BY day",
                round % 2 ? "max_profit_rolling" : "max_profit", market.options.text, width - 1);
    int end = 1;
    for (; sqlite3_step(query) == SQLITE_ROW; end++) {
      int count = end < width ? end : width;
      Answer answer = column_answer(query, 0);
      if (end % 333 == 0)
        expect_total(&market, market.rows + end - count, count, &answer, sqlite3_sql(query));
    }
    expect(end > market.count, "%s: %s", sqlite3_sql(query), sqlite3_errmsg(db));
    sqlite3_finalize(query);
  }
}

int main(int argc, char **argv) {
  harness_start(argc, argv);
  db = open_database();
  RUN(many_live_shorts_match_the_search);
  RUN(holding_periods_match_the_search);
  RUN(limited_reversals_match_the_search);
  RUN(long_holds_match_the_search);
  RUN(long_frames_match_the_search);
  sqlite3_close(db);
  return harness_status();
}
