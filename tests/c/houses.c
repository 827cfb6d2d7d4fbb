/* Small houses, solar farms and limits on cycles, against linear programs on their flows; and plain
 * inverters, against a simulation. Frames, arrival order and flat prices are here for every
 * battery. */
#include "house_reference.h"

/* In the units of the case as drawn: above the simplex's rounding, and far below any real flow. */
#define ROUNDING 1e-10

static sqlite3 *db;
static House house;

static double energy_unit(void) {
  return pow(10, house.energy_exponent);
}

static double money_unit(void) {
  return pow(10, house.energy_exponent + house.price_exponent);
}

/* No amount has more than 18 places. */
static bool is_money(double amount, double expected) {
  return fabs(amount / money_unit() - expected) <=
         1e-9 * fabs(expected) + ROUNDING + 1e-17 / money_unit();
}

/* With no rows the type is not promised. */
static bool is_saving(const Answer *answer, double saving) {
  if (saving == INFEASIBLE)
    return answer->code == SQLITE_ERROR && strstr(answer->text, "out of reach");
  return (answer->type == SQLITE_FLOAT || (answer->type == SQLITE_INTEGER && !answer->integer)) &&
         is_money(answer->real, saving);
}

static void expect_saving(const Answer *answer, double saving, const char *call) {
  if (!is_saving(answer, saving))
    expect(false, "%s: expected %.17g, got %s on %s", call, saving * money_unit(), answer->text,
           describe_house(db, &house));
}

static Answer total_by_day(void) {
  return ask(db, "SELECT max_profit_by(price, day%s) FROM p", house.options.text);
}

static void draw_either_control(void) {
  (one_in(4) ? draw_inverter : draw_house)(&house);
}

static const char *fault_in_inverter(const HouseRow *row, Action now, double level) {
  Action expected = inverter_action(&house, row, level);
  if (fabs(now.bought - expected.bought) > ROUNDING || fabs(now.sold - expected.sold) > ROUNDING)
    return "it does not follow the house";
  return is_money(now.cash, expected.cash) ? NULL : "the cash is not what that draw saves";
}

/* `so_far` has the level before the row, and the sums of the rest. */
static const char *fault_in_action(const HouseRow *row, Action now, Action so_far) {
  if (!(now.bought >= 0 && now.sold >= 0 && now.level >= 0 &&
        now.level <= house.capacity * (1 + 1e-15)))
    return "an amount is out of bounds";
  if (fabs(so_far.level + house.efficiency * now.bought - now.sold - now.level) > ROUNDING)
    return "the level does not follow";
  double saving = saving_of_flows(&house, row, now.bought, now.sold);
  if (saving == INFEASIBLE)
    return "the flows break a limit";
  if (now.bought == 0 && now.sold == 0 && house.standby == 0 && now.cash != 0)
    return "a battery at rest has cash";
  if (house.is_self_consuming)
    return fault_in_inverter(row, now, so_far.level);
  return is_money(now.cash, saving) ? NULL : "the cash is not what those flows save";
}

static const char *fault_in_row(sqlite3_stmt *plan, int day, Action *so_far) {
  const HouseRow *row = &house.rows[day];
  if (sqlite3_step(plan) != SQLITE_ROW || sqlite3_column_int(plan, 0) != day)
    return "a row is missing";
  Action now = {sqlite3_column_double(plan, 1) / energy_unit(),
                sqlite3_column_double(plan, 2) / energy_unit(),
                sqlite3_column_double(plan, 3) / energy_unit(), sqlite3_column_double(plan, 4)};
  const char *fault = fault_in_action(row, now, *so_far);
  *so_far = (Action){now.level, so_far->bought + now.bought, so_far->sold + now.sold,
                     so_far->cash + now.cash};
  if (!fault && !isnan(row->price) &&
      !is_money(sqlite3_column_double(plan, 5),
                so_far->cash / money_unit() + now.level * row->price))
    return "wrong equity";
  return fault;
}

static const char *fault_in_sums(Action sums, double saving) {
  if (!house.is_self_consuming && fabs(sums.level - house.final) > ROUNDING)
    return "it does not end on 'final'";
  if (sums.sold > house.max_cycles * house.capacity + ROUNDING)
    return "it delivers more than 'max_cycles'";
  return is_money(sums.cash, saving) ? NULL : "the cash is not the total";
}

/* Returns the last level and the sums. */
static Action replay_plan(double saving) {
  sqlite3_stmt *plan = prepare(db,
                               "SELECT day, position, bought, sold, cash, equity FROM"
                               " max_profit_each((SELECT max_profit_plan(price, day%s) FROM p))",
                               house.options.text);
  Action sums = {house.initial, 0, 0, 0};
  const char *fault = NULL;
  int day = 0, steps = 0;
  for (; day < house.count && !fault; day++) {
    steps += !has_no_quote(&house.rows[day]);
    fault = has_no_quote(&house.rows[day]) ? NULL : fault_in_row(plan, day, &sums);
  }
  if (!fault && sqlite3_step(plan) != SQLITE_DONE)
    fault = "it has a row too many";
  if (!fault && steps)
    fault = fault_in_sums(sums, saving);
  if (fault)
    expect(false, "day %d: %s (%s) on %s", day - 1, fault, sqlite3_errmsg(db),
           describe_house(db, &house));
  sqlite3_finalize(plan);
  return sums;
}

/* Checks the total and the plan, and returns the plan's sums. */
static Action check_house(double saving) {
  install_house(db, &house);
  Answer total = total_by_day();
  expect_saving(&total, saving, "max_profit_by");
  return saving == INFEASIBLE ? (Action){0, 0, 0, 0} : replay_plan(saving);
}

static void totals_and_plans_match_the_program(void) {
  int out_of_reach = 0, binding = 0, slack = 0;
  for (int round = 0; round < 4000; round++) {
    draw_house(&house);
    double saving = reference_saving(&house, 0, house.count), sold = check_house(saving).sold;
    out_of_reach += saving == INFEASIBLE;
    if (sold > 0 && house.max_cycles != UNLIMITED)
      ++*(sold > house.max_cycles * house.capacity - ROUNDING ? &binding : &slack);
  }
  expect(out_of_reach > 100 && out_of_reach < 1000 && binding > 200 && slack > 200,
         "%d were out of reach; 'max_cycles' bound %d and not %d", out_of_reach, binding, slack);
}

/* With foresight, a battery can end where the inverter did, and save no less. */
static void inverters_match_the_simulation_and_stay_under_the_ceiling(void) {
  int cycled = 0, lost = 0;
  for (int round = 0; round < 2000; round++) {
    draw_inverter(&house);
    double saving = reference_saving(&house, 0, house.count);
    Action sums = check_house(saving);
    cycled += sums.bought > 0 && sums.sold > 0;
    lost += saving < 0;
    house.is_self_consuming = false;
    house.final = nearbyint(sums.level * 1e9) / 1e9;
    install_house(db, &house);
    Answer ceiling = total_by_day();
    if (ceiling.code || ceiling.real < saving - ROUNDING)
      expect(false, "%s is under the inverter's %.17g on %s", ceiling.text, saving,
             describe_house(db, &house));
  }
  expect(cycled > 200 && lost > 200, "%d cycled, and %d lost money", cycled, lost);
}

/* Where it pays to cycle within a row, plans that tie may deliver different amounts. */
static void a_plan_that_delivered_less_would_save_less(void) {
  for (int round = 0; round < 1000; round++) {
    draw_house(&house);
    house.fee = fabs(house.fee);
    house.commission = fabs(house.commission);
    for (HouseRow *row = house.rows; row < house.rows + house.count; row++) {
      double spread = isnan(row->price) ? fabs(row->ask) : fabs(row->ask - row->price);
      row->price = fabs(row->price);
      row->ask = spread + (isnan(row->price) ? 0 : row->price);
    }
    double saving = reference_saving(&house, 0, house.count), sold = check_house(saving).sold;
    house.max_cycles = 0.99 * sold / house.capacity;
    if (sold > 0 && reference_saving(&house, 0, house.count) > saving - ROUNDING)
      expect(false, "it delivers %.17g, in part for nothing, on %s", sold,
             describe_house(db, &house));
  }
}

static void expect_rest(void) {
  Action sums = check_house(0);
  Answer total = total_by_day();
  if (total.real != 0 || signbit(total.real) || sums.bought != 0 || sums.sold != 0)
    expect(false, "it draws %g and delivers %g for %s on %s", sums.bought, sums.sold, total.text,
           describe_house(db, &house));
}

static void nothing_to_gain_gives_zero_and_no_trades(void) {
  for (int found = 0; found < 600;) {
    draw_house(&house);
    house.final = house.initial;
    house.standby = 0;
    if (reference_saving(&house, 0, house.count) < ROUNDING) {
      expect_rest();
      found++;
    }
  }
}

/* Under an export limit, a battery would gain by solar that is thrown away. Below zero, it would
 * gain by its losses, or by using an import limit that the house leaves idle. */
static void one_flat_price_gives_zero_and_no_trades(void) {
  for (int round = 0; round < 800; round++) {
    draw_house(&house);
    bool may_be_negative = house.efficiency == 1 && !house.has_load && !house.has_solar;
    double price = random_between(may_be_negative ? -3 : 0, 3) * 1.1;
    for (int day = 0; day < house.count; day++)
      house.rows[day].price = house.rows[day].ask = price;
    house.final = house.initial;
    house.commission = house.fee = house.standby = 0;
    house.export_limit = UNLIMITED;
    expect_rest();
  }
}

/* The saving is continuous in what is blurred, so it stays that of the round numbers. The
 * exception is a `final` that needs a speck of load or solar, at the cost of a whole row's trade
 * with the grid. */
static void near_ties_change_next_to_nothing(void) {
  for (int round = 0; round < 2000; round++) {
    draw_house(&house);
    for (HouseRow *row = house.rows; row < house.rows + house.count; row++) {
      if (house.has_load && house.has_solar && one_in(3))
        row->solar = row->load;
    }
    if (house.charges_from_solar || house.discharges_to_load)
      house.final = house.initial;
    house.is_blurred = true;
    check_house(reference_saving(&house, 0, house.count));
  }
}

static void units_only_scale_the_saving(void) {
  for (int round = 0; round < 1500; round++) {
    draw_either_control();
    house.energy_exponent = random_between(-6, 15);
    house.price_exponent =
        random_between(-6, house.energy_exponent > 0 ? 16 - house.energy_exponent : 16);
    check_house(reference_saving(&house, 0, house.count));
  }
}

/* An error under 1e-9 is let pass, whatever the total. */
static void extreme_units_give_the_saving_or_an_overflow(void) {
  int answered[2] = {0, 0};
  for (int round = 0; round < 3000; round++) {
    draw_either_control();
    house.energy_exponent = random_between(one_in(2) ? -15 : 9, 18);
    house.price_exponent = random_between(-15, one_in(2) ? 17 : -9);
    install_house(db, &house);
    Answer total = total_by_day();
    double saving = reference_saving(&house, 0, house.count);
    if (total.code ? !strstr(total.text, "overflow")
                   : fabs(total.real - saving * money_unit()) > 1e-9)
      expect_saving(&total, saving, "max_profit_by");
    answered[house.is_self_consuming] += !total.code && fabs(total.real) > 1e-6;
  }
  expect(answered[0] > 300 && answered[1] > 100, "only %d and %d gave a saving", answered[0],
         answered[1]);
}

static void every_form_and_order_gives_the_same_digits(void) {
  static const char *const sources[] = {"p ORDER BY day DESC", "p ORDER BY price",
                                        "p ORDER BY day * 3 % 7",
                                        "p UNION ALL SELECT * FROM p WHERE day % 2"};
  int answered = 0;
  for (int round = 0; round < 2000; round++) {
    draw_either_control();
    house.is_blurred = one_in(4);
    install_house(db, &house);
    const char *source = ANY_OF(sources), *options = house.options.text;
    const char *call = one_in(2) ? "(max_profit_by" : "hex(max_profit_plan";
    Answer in_order = ask(db, "SELECT %s(price, day%s)) FROM p", call, options);
    Answer mixed =
        ask(db, "SELECT %s(price, day%s)) FROM (SELECT * FROM %s LIMIT -1)", call, options, source);
    Answer sorted = total_by_day();
    Answer streamed =
        ask(db, "SELECT max_profit%s(price%s) FROM p", one_in(2) ? "" : "_rolling", options);
    if (!same_answer(&in_order, &mixed) || sorted.code != streamed.code ||
        sorted.real != streamed.real)
      expect(false, "%s, but %s from %s; or %s, but %s as a stream; on %s", in_order.text,
             mixed.text, source, sorted.text, streamed.text, describe_house(db, &house));
    answered += !in_order.code && !sorted.code;
  }
  expect(answered > 1600, "only %d were answered", answered);
}

/* The first frame from which `final` is out of reach ends the query. */
static void check_frames(const char *function, int behind, int ahead) {
  char start[16] = "UNBOUNDED";
  if (behind < MOST_HOUSE_ROWS)
    (void)snprintf(start, sizeof start, "%d", behind);
  sqlite3_stmt *query = prepare(
      db,
      "SELECT %s(price%s) OVER (ORDER BY day ROWS BETWEEN %s PRECEDING AND %d FOLLOWING) FROM p",
      function, house.options.text, start, ahead);
  Answer answer = {.code = SQLITE_OK};
  for (int day = 0; day < house.count && !answer.code; day++) {
    if (sqlite3_step(query) == SQLITE_ROW) {
      answer = column_answer(query, 0);
    } else {
      answer = (Answer){.code = sqlite3_errcode(db)};
      (void)snprintf(answer.text, sizeof answer.text, "%s", sqlite3_errmsg(db));
    }
    int end = day + ahead < house.count ? day + ahead + 1 : house.count;
    expect_saving(&answer, reference_saving(&house, day < behind ? 0 : day - behind, end),
                  function);
  }
  sqlite3_finalize(query);
}

static void frames_match_the_reference(void) {
  for (int round = 0; round < 900; round++) {
    draw_either_control();
    install_house(db, &house);
    check_frames("max_profit", MOST_HOUSE_ROWS, random_below(3));
    int behind = random_below(4);
    check_frames("max_profit_rolling", behind, random_below(3));
  }
}

int main(int argc, char **argv) {
  harness_start(argc, argv);
  db = open_database();
  RUN(totals_and_plans_match_the_program);
  RUN(inverters_match_the_simulation_and_stay_under_the_ceiling);
  RUN(a_plan_that_delivered_less_would_save_less);
  RUN(nothing_to_gain_gives_zero_and_no_trades);
  RUN(one_flat_price_gives_zero_and_no_trades);
  RUN(near_ties_change_next_to_nothing);
  RUN(units_only_scale_the_saving);
  RUN(extreme_units_give_the_saving_or_an_overflow);
  RUN(every_form_and_order_gives_the_same_digits);
  RUN(frames_match_the_reference);
  sqlite3_close(db);
  return harness_status();
}
