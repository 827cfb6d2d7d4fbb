/* Small batteries against the search over whole levels, and limits on cycles on longer series than
 * houses.c can solve. */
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
static void expect_searched(const Answer *answer, const char *call) {
  double total = search_levels(&battery, 0, battery.count);
  int first = 0;
  while (first < battery.count && is_skipped(&rows[first]))
    first++;
  if (first == battery.count ? answer->code || answer->type == SQLITE_NULL || answer->real != 0
                             : !is_total(answer, total, cash_of_a_step(&battery)))
    expect(false, "%s: expected %.17g, got %s on %s", call, total, answer->text,
           describe_battery(&battery));
}

static void totals_match_the_search(void) {
  int out_of_reach = 0;
  for (int round = 0; round < 5000; round++) {
    draw();
    Answer streamed = ask(db, "SELECT max_profit(price%s) FROM p", battery.options.text);
    Answer sorted = ask(db, "SELECT max_profit_by(price, day%s) FROM p", battery.options.text);
    expect_searched(&streamed, "max_profit");
    expect_searched(&sorted, "max_profit_by");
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

/* Some of a site's options, at times. They need both quotes on a row, or neither. */
static void install_with_site(void) {
  bool has_site = one_in(2);
  for (int day = 0; day < battery.count && has_site; day++)
    rows[day].ask =
        isnan(rows[day].price) || isnan(rows[day].ask) ? rows[day].price : rows[day].ask;
  install_battery(db, &battery);
  if (has_site)
    append(&battery.options, ", 'load', day %% 3 * %g, 'solar', day * day %% 5 * %g, 'standby', %g",
           battery.step, battery.step, one_in(2) ? 0 : power_of(&battery) / 8);
}

/* The most that the plan of any frame delivers with no limit, in cycles. */
static double most_cycles_used(void) {
  double most = 0;
  for (int day = 0; day < battery.count; day++)
    most = fmax(most, ask(db,
                          "SELECT total(sold) FROM max_profit_each((SELECT"
                          " max_profit_plan(price, day%s) FROM p WHERE day <= %d))",
                          battery.options.text, day)
                          .real);
  return most / ((double)battery.capacity * battery.step);
}

/* Returns on how many frames the limit lowers the total. */
static int check_frames_under(double cycles) {
  Text limited = battery.options;
  append(&limited, ", 'max_cycles', %.14g", cycles);
  sqlite3_stmt *window =
      prepare(db,
              "SELECT max_profit(price%s) OVER growing, max_profit(price%s) OVER growing FROM p"
              " WINDOW growing AS (ORDER BY day)",
              limited.text, battery.options.text);
  sqlite3_stmt *aggregate =
      prepare(db, "SELECT max_profit_by(price, day%s) FROM p WHERE day <= ?", limited.text);
  int day = 0, lowered = 0;
  for (; sqlite3_step(window) == SQLITE_ROW; day++) {
    sqlite3_bind_int(aggregate, 1, day);
    Answer frame = column_answer(window, 0), whole = answer_of(aggregate);
    if (whole.code || frame.real != whole.real)
      expect(false, "day %d, under %.14g cycles: %s, but the aggregate gives %s on %s", day, cycles,
             frame.text, whole.text, describe_battery(&battery));
    lowered += frame.real < sqlite3_column_double(window, 1) - 1e-9 * cash_of_a_step(&battery);
  }
  expect(day == battery.count, "%s", sqlite3_errmsg(db));
  sqlite3_finalize(window);
  sqlite3_finalize(aggregate);
  return lowered;
}

/* A growing window streams until the limit may bind, and then solves each frame anew. */
static void growing_frames_under_a_limit_equal_the_aggregate(void) {
  int from_midway = 0;
  for (int round = 0; round < 150; round++) {
    draw_battery(&battery);
    draw_rows(&battery, random_between(2, MOST_ROWS));
    battery.final = battery.initial;
    install_with_site();
    double used = most_cycles_used(), possible = 0;
    for (int day = 0; day < battery.count; day++)
      possible += (double)(battery.fall * rows[day].ticks) / (double)battery.capacity;
    const double slack[] = {possible + 1, (possible + used) / 2, used + 0.25, used};
    for (int i = 0; i < COUNT(slack); i++)
      expect(check_frames_under(slack[i]) == 0, "%.14g cycles bind on %s", slack[i],
             describe_battery(&battery));
    int lowered = check_frames_under(used * random_between(1, 9) / 10);
    from_midway += lowered > 0 && lowered < battery.count - 3;
  }
  expect(from_midway > 75, "only %d limits began to bind midway", from_midway);
}

static int by_falling_value(const void *a, const void *b) {
  return *(const int *)b - *(const int *)a;
}

/* Each cycle buys at 0 and sells at `base` and a little, so the limit keeps the highest sales. The
 * larger the base, the nearer is any choice of them to the best, and the longer must the search
 * go on. */
static void a_limit_tells_nearly_equal_cycles_apart(void) {
  for (int round = 0; round < 500; round++) {
    int extras[MOST_ROWS] = {0}, cycles = random_between(3, MOST_ROWS);
    long long base = 1LL << random_below(36);
    Text prices = {"", 0};
    for (int i = 0; i < cycles; i++) {
      extras[i] = random_below(100);
      append(&prices, "%s(0), (%lld)", i ? ", " : "", base + extras[i]);
    }
    qsort(extras, (size_t)cycles, sizeof extras[0], by_falling_value);
    int quarters = random_between(1, 4 * cycles - 1);
    double total = 0;
    for (int quarter = 0; quarter < quarters; quarter++) {
      long long sale = base + extras[quarter / 4];
      total += (double)sale / 4;
    }
    Answer answer = ask(db,
                        "SELECT max_profit(column1, 'capacity', 1, 'power', 1, 'minutes', 60,"
                        " 'max_cycles', %d / 4.0) FROM (VALUES %s)",
                        quarters, prices.text);
    expect(is_total(&answer, total, 0), "%d quarters of a cycle: expected %.17g, got %s on %s",
           quarters, total, answer.text, prices.text);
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

int main(int argc, char **argv) {
  harness_start(argc, argv);
  db = open_database();
  RUN(totals_match_the_search);
  RUN(the_reference_for_large_batteries_matches_the_search);
  RUN(growing_frames_under_a_limit_equal_the_aggregate);
  RUN(a_limit_tells_nearly_equal_cycles_apart);
  RUN(plans_replay_and_every_trade_gains);
  sqlite3_close(db);
  return harness_status();
}
