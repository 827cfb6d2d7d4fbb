/* Sizes, prices and minutes from 1e-9 to 9e18 give the right value or an overflow error. */
#include "battery_reference.h"

static sqlite3 *db;
static int answered[3]; /* by each of the calls */

static double power_of_ten(int lowest, int highest) {
  return pow(10, random_between(lowest, highest));
}

static double draw_size(void) {
  static const double digits[] = {1, 1, 3, 9, 1.7, 8.63};
  double digit = ANY_OF(digits);
  if (one_in(4))
    return digit * (one_in(2) ? 1e-9 : 1e18);
  return digit * (one_in(2) ? power_of_ten(-2, 3) : power_of_ten(-9, 18));
}

static double draw_efficiency(void) {
  static const double efficiencies[] = {1, 1, 0.5, 0.863, 0.999999999, 0.0013, 1.7e-9};
  return ANY_OF(efficiencies);
}

typedef struct {
  double total;
  double step_cash;
  bool ends_empty;      /* so the plan's last equity is the total */
  bool has_tiny_prices; /* at 18 places, they may put a total off by 1e-9 */
  double ask;           /* a plan pays it on an amount of 18 places */
} Expected;

static bool is_expected(const Answer *answer, Expected expected, bool is_plan) {
  double slack =
      (expected.has_tiny_prices ? 1.1e-9 : 0) + (is_plan ? 1e-20 * fabs(expected.ask) : 0);
  return is_total(answer, expected.total, expected.step_cash) ||
         (answer->type == SQLITE_FLOAT && fabs(answer->real - expected.total) < slack);
}

static void check_calls(const char *rows, const char *options, Expected expected) {
  static const char *const queries[] = {
      "%s SELECT max_profit(price%s) FROM p", "%s SELECT max_profit_by(price, day%s) FROM p",
      ("%s SELECT equity FROM max_profit_each((SELECT max_profit_plan(price, day%s) FROM p))"
       " ORDER BY step DESC")};
  for (int i = 0; i < COUNT(queries) - !expected.ends_empty; i++) {
    Answer answer = ask(db, queries[i], rows, options);
    bool overflows = answer.code == SQLITE_ERROR && strstr(answer.text, "overflow");
    answered[i] += answer.code == SQLITE_OK;
    if (!overflows && !is_expected(&answer, expected, i == 2)) {
      expect(false, "call %d: expected %.17g, got %s on %s%s", i, expected.total, answer.text, rows,
             options);
      return;
    }
  }
}

static void expect_answers(int totals, int plans) {
  expect(answered[0] > totals && answered[1] > totals && answered[2] > plans,
         "only %d, %d and %d were answered", answered[0], answered[1], answered[2]);
  memset(answered, 0, sizeof answered);
}

typedef struct {
  double capacity, power, discharge_power, efficiency;
} Sizes;

static Sizes draw_sizes(Text *options) {
  Sizes sizes;
  sizes.capacity = draw_size();
  sizes.power = draw_size();
  sizes.discharge_power = one_in(2) ? sizes.power : draw_size();
  sizes.efficiency = draw_efficiency();
  append(options,
         ", 'ask', ask, 'minutes', minutes, 'capacity', '%.14g', 'power', '%.14g',"
         " 'discharge_power', '%.14g', 'efficiency', '%.14g'",
         sizes.capacity, sizes.power, sizes.discharge_power, sizes.efficiency);
  return sizes;
}

/* A cost and a gain for a unit sold, far enough apart for doubles to subtract them. */
static double draw_margin(double efficiency, double *price, double *ask) {
  for (;;) {
    *price = draw_size();
    *price *= one_in(4) ? -1 : 1;
    *ask = draw_size();
    *ask *= one_in(2) ? -1 : 1;
    double margin = *price - *ask / efficiency;
    if (fabs(margin) > 1e-3 * fabs(*price))
      return fmax(margin, 0);
  }
}

static void one_purchase_and_one_sale(void) {
  for (int round = 0; round < 4000; round++) {
    Text rows = {"", 0}, options = {"", 0};
    Sizes sizes = draw_sizes(&options);
    double price = 0, offer = 0, margin = draw_margin(sizes.efficiency, &price, &offer);
    double charging = draw_size(), discharging = draw_size();
    double sold = fmin(sizes.capacity, fmin(sizes.efficiency * sizes.power * charging / 60,
                                            sizes.discharge_power * discharging / 60));
    append(&rows,
           "WITH p(day, price, ask, minutes) AS"
           " (VALUES (0, NULL, '%.14g', '%.14g'), (1, '%.14g', NULL, '%.14g'))",
           offer, charging, price, discharging);
    check_calls(rows.text, options.text,
                (Expected){sold * margin, 0, true, fabs(price) * sizes.efficiency < 1e-8, offer});
  }
  expect_answers(2000, 2000);
}

static void one_row_shared_between_charging_and_discharging(void) {
  for (int round = 0; round < 4000; round++) {
    Text rows = {"", 0}, options = {"", 0};
    Sizes sizes = draw_sizes(&options);
    double price = 0, offer = 0, margin = draw_margin(sizes.efficiency, &price, &offer);
    double minutes = draw_size();
    double sold = minutes / 60 / (1 / (sizes.efficiency * sizes.power) + 1 / sizes.discharge_power);
    append(&rows, "WITH p(day, price, ask, minutes) AS (VALUES (0, '%.14g', '%.14g', '%.14g'))",
           price, offer, minutes);
    double ratio = sizes.efficiency * sizes.power / sizes.discharge_power;
    double least = fmin(fabs(price), margin / (1 + fmax(ratio, 1 / ratio))) * sizes.efficiency;
    check_calls(rows.text, options.text, (Expected){sold * margin, 0, true, least < 1e-8, offer});
  }
  expect_answers(1500, 1500);
}

static bool is_in_range(double size) {
  return size >= 1e-9 && size <= 9e18;
}

/* A change of units leaves the search as exact as it was. */
static void searched_batteries_in_other_units(void) {
  PricedPeriod rows[10];
  for (int round = 0; round < 3000; round++) {
    BatteryCase battery = {.rows = rows};
    do {
      draw_battery(&battery);
      battery.step *= power_of_ten(-9, 18);
      battery.tick *= power_of_ten(-9, 18);
    } while (!is_in_range(battery.step) || !is_in_range(battery.step * MOST_SEARCHED_LEVEL) ||
             !is_in_range(battery.tick) || !is_in_range(battery.tick * 4) ||
             !is_in_range(power_of(&battery)) || !is_in_range(discharge_power_of(&battery)));
    draw_rows(&battery, random_between(1, COUNT(rows)));
    rows[0].price = rows[0].ask = 1;
    double currency = power_of_ten(-9, 17);
    battery.fee *= currency;
    for (int day = 0; day < battery.count; day++) {
      rows[day].price *= currency;
      rows[day].ask *= currency;
    }
    install_battery(db, &battery);
    check_calls("", battery.options.text,
                (Expected){search_levels(&battery, 0, battery.count), cash_of_a_step(&battery),
                           battery.final == 0, currency < 1e-6, 0});
  }
  expect_answers(1600, 600);
}

int main(int argc, char **argv) {
  harness_start(argc, argv);
  db = open_database();
  RUN(one_purchase_and_one_sale);
  RUN(one_row_shared_between_charging_and_discharging);
  RUN(searched_batteries_in_other_units);
  sqlite3_close(db);
  return harness_status();
}
