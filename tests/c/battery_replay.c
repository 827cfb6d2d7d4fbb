#include "battery_replay.h"

enum { STEP, DAY, PRICE, POSITION, BOUGHT, SOLD, CASH, EQUITY };

typedef struct {
  const BatteryCase *battery;
  sqlite3_stmt *plan;
  double step_cash, capacity;
  int steps;
  Action last;
  double cash;
} Replay;

/* NAN for NULL, and infinite for any other type but REAL. */
static double real_in(const Replay *replay, int column) {
  int type = sqlite3_column_type(replay->plan, column);
  if (type == SQLITE_FLOAT)
    return sqlite3_column_double(replay->plan, column);
  return type == SQLITE_NULL ? NAN : HUGE_VAL;
}

static bool is_near(double a, double b, double scale) {
  return fabs(a - b) <= 1e-12 * scale + 1e-17;
}

static bool is_dust(const BatteryCase *battery, double energy) {
  return energy != 0 && energy < 1e-6 * battery->step;
}

static const char *fault_in_energy(const Replay *replay, const PricedPeriod *row, Action now) {
  const BatteryCase *battery = replay->battery;
  double stored = battery->efficiency * now.bought;
  if (!(now.bought >= 0 && now.sold >= 0 && now.level >= 0 && now.level <= replay->capacity))
    return "an amount is out of bounds";
  if (is_dust(battery, now.level) || is_dust(battery, replay->capacity - now.level) ||
      is_dust(battery, now.bought) || is_dust(battery, now.sold))
    return "an amount is dust";
  if ((now.bought > 0 && isnan(row->ask)) || (now.sold > 0 && isnan(row->price)))
    return "it trades with no quote";
  if (now.bought / power_of(battery) + now.sold / discharge_power_of(battery) >
      hours_of(battery, row) * (1 + 1e-9))
    return "it exceeds its power";
  if (!is_near(now.level, replay->last.level + stored - now.sold, now.level + stored + now.sold))
    return "the level does not follow";
  return NULL;
}

static const char *fault_in_money(Replay *replay, const PricedPeriod *row, Action now) {
  const BatteryCase *battery = replay->battery;
  double cash = (now.sold > 0 ? now.sold * gain_to_sell(battery, row) : 0) -
                (now.bought > 0 ? now.bought * cost_to_buy(battery, row) : 0);
  double scale = replay->step_cash * (1 + (now.bought + now.sold) / battery->step);
  if (!is_near(real_in(replay, CASH), cash, scale))
    return "wrong cash";
  replay->cash += cash;
  double held = now.level > 0 ? now.level * row->price : 0, equity = real_in(replay, EQUITY);
  if (isnan(held)
          ? !isnan(equity)
          : !is_near(equity, replay->cash + held, 100 * (scale + fabs(replay->cash) + fabs(held))))
    return "wrong equity";
  return NULL;
}

static const char *fault_in_row(Replay *replay, int day) {
  const PricedPeriod *row = &replay->battery->rows[day];
  if (sqlite3_step(replay->plan) != SQLITE_ROW)
    return "no row";
  if (sqlite3_column_int(replay->plan, STEP) != replay->steps++ ||
      sqlite3_column_int(replay->plan, DAY) != day)
    return "wrong step or day";
  if (isnan(row->price)
          ? sqlite3_column_type(replay->plan, PRICE) != SQLITE_NULL
          : !is_near(sqlite3_column_double(replay->plan, PRICE), row->price, fabs(row->price)))
    return "wrong price";
  Action now = {real_in(replay, POSITION), real_in(replay, BOUGHT), real_in(replay, SOLD)};
  const char *fault = fault_in_energy(replay, row, now);
  replay->last = now;
  return fault ? fault : fault_in_money(replay, row, now);
}

/* The REAL nearest the decimal that the options give. */
static double level_as_given(const BatteryCase *battery, int64_t steps) {
  char text[32];
  (void)snprintf(text, sizeof text, "%.14g", (double)steps * battery->step);
  return strtod(text, NULL);
}

static const char *fault_at_end(const Replay *replay, double total) {
  Answer cash = {.type = SQLITE_FLOAT, .real = replay->cash};
  if (sqlite3_step(replay->plan) != SQLITE_DONE)
    return "no end";
  if (replay->steps &&
      replay->last.level != level_as_given(replay->battery, replay->battery->final))
    return "it does not end on 'final'";
  return is_total(&cash, total, replay->step_cash) ? NULL : "the cash is not the total";
}

bool replay_dispatch(sqlite3 *db, const BatteryCase *battery, double total, Action *actions) {
  Replay replay = {.battery = battery,
                   .step_cash = cash_of_a_step(battery),
                   .capacity = level_as_given(battery, battery->capacity),
                   .last = {level_as_given(battery, battery->initial), 0, 0}};
  replay.plan = prepare(db,
                        "SELECT step, day, price, position, bought, sold, cash, equity FROM"
                        " max_profit_each((SELECT max_profit_plan(price, day%s) FROM p))",
                        battery->options.text);
  const char *fault = NULL;
  int day = 0;
  if (total == OUT_OF_REACH) {
    Answer answer = answer_of(replay.plan);
    fault = is_total(&answer, total, 0) ? NULL : "'final' is out of reach";
  } else {
    for (; day < battery->count && !fault; day++) {
      replay.last.bought = replay.last.sold = 0;
      if (!is_skipped(&battery->rows[day]))
        fault = fault_in_row(&replay, day);
      if (actions)
        actions[day] = replay.last;
    }
    if (!fault)
      fault = fault_at_end(&replay, total);
  }
  if (fault)
    expect(false, "day %d: %s (level %.17g, bought %.17g, sold %.17g; %s) on %s", day - 1, fault,
           replay.last.level, replay.last.bought, replay.last.sold, sqlite3_errmsg(db),
           describe_battery(battery));
  sqlite3_finalize(replay.plan);
  return !fault;
}
