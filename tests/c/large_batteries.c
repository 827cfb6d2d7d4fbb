/* Seasonal batteries and long series, against the sorted array of slopes. */
#include "battery_reference.h"
#include "battery_replay.h"

#define TEN_YEARS (3653 * 288)
#define SEASONAL_ROWS 24000
#define STRIDE 13

/* More than two levels of the solver's tree can hold. */
#define MANY_SLOPES (64 * 64)

static sqlite3 *db;
static PricedPeriod rows[TEN_YEARS];
static double totals[TEN_YEARS];
static BatteryCase battery = {.rows = rows};

static void check_totals_and_plan(void) {
  static const char *const calls[] = {"max_profit(price", "max_profit_by(price, day"};
  double total = totals[battery.count - 1];
  for (int i = 0; i < COUNT(calls); i++) {
    Answer answer = ask(db, "SELECT %s%s) FROM p", calls[i], battery.options.text);
    expect(total != OUT_OF_REACH && is_total(&answer, total, 0), "%s%s): expected %.17g, got %s",
           calls[i], battery.options.text, total, answer.text);
  }
  replay_dispatch(db, &battery, total, NULL);
}

static void check_growing_frames(void) {
  sqlite3_stmt *query =
      prepare(db, "SELECT max_profit(price%s) OVER (ORDER BY day) FROM p", battery.options.text);
  double step_cash = cash_of_a_step(&battery) * (double)battery.capacity;
  int day = 0;
  for (; sqlite3_step(query) == SQLITE_ROW; day++) {
    if (day % STRIDE)
      continue;
    Answer answer = column_answer(query, 0);
    expect(is_total(&answer, totals[day], step_cash), "day %d%s: expected %.17g, got %s", day,
           battery.options.text, totals[day], answer.text);
  }
  expect(day == battery.count, "%s", sqlite3_errmsg(db));
  sqlite3_finalize(query);
}

typedef enum { NOISE, FEW_PRICES, RISING, FALLING, SEASONS, SHAPES } Shape;

static double price_in_shape(Shape shape, int day) {
  double noise = random_between(-2000, 8000) / 100.0;
  switch (shape) {
  case FEW_PRICES:
    return random_between(-1, 4);
  case RISING:
    return day - 3000;
  case FALLING:
    return 20000 - day;
  case SEASONS:
    return noise + abs(day % 9000 - 4500) / 10.0;
  default:
    return noise;
  }
}

/* Late in the series come rows long enough to push out most of the slopes, or all. */
static void draw_seasonal_battery(Shape shape) {
  draw_battery(&battery);
  draw_rows(&battery, SEASONAL_ROWS);
  battery.capacity = 6000 * (battery.rise + battery.fall) * (shape == NOISE ? 2 : 3);
  battery.initial = battery.final = battery.capacity * random_between(3, 7) / 10;
  for (int day = 0; day < battery.count; day++) {
    PricedPeriod *row = &rows[day];
    double price = price_in_shape(shape, day);
    row->ask = day && one_in(20) ? NAN : price + random_between(-1, 6) / 4.0;
    row->price = day && one_in(20) ? NAN : price;
    row->ticks = random_between(2, 4);
    if (day > 12000 && day % 3000 == 0) {
      row->price = row->ask = one_in(2) ? price : random_between(-1, 1) * 30000;
      row->ticks = random_between(4000, 40000);
    }
  }
}

static void thousands_of_slopes_match_the_array(void) {
  for (int round = 0; round < 2 * SHAPES; round++) {
    draw_seasonal_battery((Shape)(round % SHAPES));
    bool returns = round < SHAPES;
    if (!returns)
      battery.final = battery.capacity * random_below(5) / 4;
    install_battery(db, &battery);
    int most = follow_slopes(&battery, returns ? STRIDE : battery.count, totals);
    expect(most > MANY_SLOPES, "round %d has only %d slopes", round, most);
    check_totals_and_plan();
    if (returns)
      check_growing_frames();
  }
}

/* 193.5 MWh, 100 MW and 86.3%: five minutes move whole steps of 1/120 MWh. */
static void ten_years_of_five_minutes_stay_accurate(void) {
  battery = (BatteryCase){.rows = rows,
                          .count = TEN_YEARS,
                          .step = 1.0 / 120,
                          .tick = 5,
                          .capacity = 23220,
                          .initial = 6000,
                          .final = 12000,
                          .rise = 863,
                          .fall = 1000,
                          .efficiency = 0.863,
                          .commission = 0.001,
                          .fee = 1.5};
  for (int day = 0; day < battery.count; day++) {
    int cents = abs(day % 288 - 144) * 70 + random_between(-3000, 3000);
    rows[day] = (PricedPeriod){(one_in(5000) ? cents * 100 : cents) / 100.0, 0, 1};
  }
  install_battery(db, &battery);
  follow_slopes(&battery, battery.count, totals);
  check_totals_and_plan();
}

int main(int argc, char **argv) {
  harness_start(argc, argv);
  db = open_database();
  RUN(thousands_of_slopes_match_the_array);
  RUN(ten_years_of_five_minutes_stay_accurate);
  sqlite3_close(db);
  return harness_status();
}
