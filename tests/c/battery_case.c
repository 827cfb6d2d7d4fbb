#include "battery_case.h"

void draw_battery(BatteryCase *battery) {
  static const double efficiencies[] = {1, 1, 0.5, 0.8, 0.863, 0.25};
  static const double sizes[] = {1, 1, 0.1, 2.5, 0.007, 300};
  static const double ticks[] = {60, 15, 5, 30, 0.5, 1200};
  battery->has_ask = one_in(2);
  battery->efficiency = ANY_OF(efficiencies);
  battery->step = battery->efficiency * ANY_OF(sizes);
  battery->tick = ANY_OF(ticks);
  int capacity = random_between(1, one_in(2) ? 4 : 14);
  battery->capacity = capacity;
  battery->initial = one_in(2) ? 0 : random_below(capacity + 1);
  battery->final = one_in(2) ? battery->initial : random_below(capacity + 1);
  battery->rise = random_between(1, 4);
  battery->fall = one_in(2) ? battery->rise : random_between(1, 4);
  battery->commission = one_in(3) ? random_between(-5, 10) / 100.0 : 0;
  battery->fee = one_in(3) ? random_between(-6, 8) / 2.0 : 0;
}

/* Narrow ranges make many ties. */
void draw_rows(BatteryCase *battery, int count) {
  int range = one_in(2) ? 5 : 60, lowest = one_in(2) ? 0 : -range / 2;
  int least_spread = one_in(2) ? 0 : -3;
  bool has_gaps = one_in(3), is_even = one_in(2);
  battery->count = count;
  for (PricedPeriod *row = battery->rows; row < battery->rows + count; row++) {
    row->price = lowest + random_below(range + 1);
    row->ask = row->price + random_between(least_spread, 3);
    row->ticks = is_even ? 1 : random_between(1, 4);
    if (has_gaps && one_in(4))
      row->price = NAN;
    if (has_gaps && one_in(4))
      row->ask = NAN;
  }
}

double power_of(const BatteryCase *battery) {
  return (double)battery->rise * battery->step / battery->efficiency * 60 / battery->tick;
}

double discharge_power_of(const BatteryCase *battery) {
  return (double)battery->fall * battery->step * 60 / battery->tick;
}

double hours_of(const BatteryCase *battery, const PricedPeriod *row) {
  return row->ticks * battery->tick / 60;
}

static void append_option(Text *options, const char *name, double value, bool is_default) {
  if (!is_default || one_in(4))
    append(options, ", '%s', %.14g", name, value);
}

static void write_options(BatteryCase *battery) {
  Text *options = &battery->options;
  options->length = 0;
  append(options, ", 'minutes', minutes%s", battery->has_ask ? ", 'ask', ask" : "");
  append_option(options, "capacity", (double)battery->capacity * battery->step, false);
  append_option(options, "power", power_of(battery), false);
  append_option(options, "discharge_power", discharge_power_of(battery),
                battery->efficiency == 1 && battery->rise == battery->fall);
  append_option(options, "efficiency", battery->efficiency, battery->efficiency == 1);
  append_option(options, "initial", (double)battery->initial * battery->step, !battery->initial);
  append_option(options, "final", (double)battery->final * battery->step,
                battery->final == battery->initial);
  append_option(options, "commission", battery->commission, battery->commission == 0);
  append_option(options, "fee", battery->fee, battery->fee == 0);
}

/* SQLite takes NAN as NULL, and NUMERIC makes the whole numbers INTEGER. */
void install_battery(sqlite3 *db, BatteryCase *battery) {
  write_options(battery);
  execute(db, "BEGIN; CREATE TABLE IF NOT EXISTS p(day INTEGER PRIMARY KEY, price NUMERIC,"
              " ask NUMERIC, minutes NUMERIC); DELETE FROM p");
  sqlite3_stmt *insert = prepare(db, "INSERT INTO p VALUES (?, ?, ?, ?)");
  for (int day = 0; day < battery->count; day++) {
    PricedPeriod *row = &battery->rows[day];
    if (!battery->has_ask)
      row->ask = row->price;
    sqlite3_bind_int(insert, 1, day);
    sqlite3_bind_double(insert, 2, row->price);
    sqlite3_bind_double(insert, 3, row->ask);
    sqlite3_bind_double(insert, 4, row->ticks * battery->tick);
    sqlite3_step(insert);
    sqlite3_reset(insert);
  }
  sqlite3_finalize(insert);
  execute(db, "COMMIT");
}

const char *describe_battery(const BatteryCase *battery) {
  static Text text;
  text.length = 0;
  append(&text, "%d rows of (price, ask, minutes)", battery->count);
  for (int i = 0; i < battery->count && i < 30; i++)
    append(&text, " (%.14g, %.14g, %.14g)", battery->rows[i].price, battery->rows[i].ask,
           battery->rows[i].ticks * battery->tick);
  append(&text, "%s", battery->options.text);
  return text.text;
}

double cost_to_buy(const BatteryCase *battery, const PricedPeriod *row) {
  return row->ask + fabs(row->ask) * battery->commission;
}

double gain_to_sell(const BatteryCase *battery, const PricedPeriod *row) {
  return row->price - fabs(row->price) * battery->commission - battery->fee;
}

bool is_skipped(const PricedPeriod *row) {
  return isnan(row->price) && isnan(row->ask);
}

double cash_of_a_step(const BatteryCase *battery) {
  double largest = fabs(battery->fee);
  for (int i = 0; i < battery->count; i++)
    largest = fmax(largest, fmax(fabs(battery->rows[i].price), fabs(battery->rows[i].ask)));
  return largest * battery->step / battery->efficiency;
}

/* No amount has more than 18 places. */
bool is_total(const Answer *answer, double total, double step_cash) {
  if (total == OUT_OF_REACH)
    return answer->code == SQLITE_ERROR && strstr(answer->text, "out of reach");
  return answer->type == SQLITE_FLOAT &&
         fabs(answer->real - total) <= 1e-9 * fabs(total) + 1e-12 * step_cash + 1e-18;
}
