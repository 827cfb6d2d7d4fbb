#include "house_case.h"

static double halves(int least, int most) {
  return random_between(least, most) / 2.0;
}

static void draw_sizes(House *house) {
  static const double efficiencies[] = {1, 1, 0.5, 0.8, 0.9, 0.25};
  int capacity = random_between(1, 10);
  house->capacity = capacity / 2.0;
  house->power = halves(1, 8);
  house->discharge_power = one_in(2) ? house->power : halves(1, 8);
  house->efficiency = ANY_OF(efficiencies);
  house->initial = one_in(2) ? 0 : halves(0, capacity);
  house->final = one_in(3) ? halves(0, capacity) : house->initial;
  house->commission = one_in(4) ? random_between(-2, 4) / 20.0 : 0;
  house->fee = one_in(3) ? halves(-4, 6) : 0;
}

static void draw_limits(House *house) {
  bool has_house = house->has_load || house->has_solar;
  bool has_site = has_house || one_in(2);
  house->import_limit = has_site && one_in(3) ? halves(0, 6) : UNLIMITED;
  house->export_limit = has_site && one_in(3) ? halves(0, 6) : UNLIMITED;
  house->standby = has_site && one_in(4) ? random_between(1, 15) / 10.0 : 0;
  house->max_cycles = one_in(2) ? random_below(one_in(4) ? 40 : 10) / 10.0 : UNLIMITED;
  house->charges_from_solar = has_house && one_in(4);
  house->discharges_to_load = has_house && one_in(4);
}

static void draw_readings(House *house) {
  static const double hours[] = {1, 1, 0.5, 0.25, 2, 1.5};
  int range = one_in(2) ? 4 : 30, lowest = one_in(2) ? 0 : -range / 2;
  int least_spread = one_in(2) ? 0 : -range / 2, least_reading = one_in(4) ? -4 : 0;
  bool has_gaps = one_in(4), is_even = one_in(2);
  bool needs_both_quotes = house->has_load || house->has_solar || house->standby > 0;
  house->count = random_between(1, MOST_HOUSE_ROWS);
  for (HouseRow *row = house->rows; row < house->rows + house->count; row++) {
    row->price = lowest + random_below(range + 1);
    row->ask = row->price + random_between(least_spread, range / 2);
    row->load = house->has_load && !one_in(5) ? halves(least_reading, 6) : 0;
    row->solar = house->has_solar && !one_in(3) ? halves(least_reading, 10) : 0;
    row->hours = is_even ? 1 : ANY_OF(hours);
    if (has_gaps && one_in(4))
      row->price = NAN;
    if (!house->has_ask || (needs_both_quotes && isnan(row->price)))
      row->ask = row->price;
    else if (has_gaps && !needs_both_quotes && one_in(4))
      row->ask = NAN;
  }
}

static void draw_site(House *house, bool has_house) {
  house->has_ask = !one_in(4);
  house->has_load = has_house && !one_in(5);
  house->has_solar = has_house && (!house->has_load || !one_in(5));
  house->energy_exponent = house->price_exponent = 0;
  house->is_blurred = house->is_self_consuming = false;
  draw_sizes(house);
  draw_limits(house);
  draw_readings(house);
}

void draw_house(House *house) {
  draw_site(house, !one_in(3));
}

void draw_inverter(House *house) {
  draw_site(house, true);
  house->is_self_consuming = true;
  house->final = house->initial;
  house->max_cycles = UNLIMITED;
}

/* As SQL. A blurred number is text, which keeps more digits than a REAL. */
static void append_number(Text *text, double value, int exponent, bool is_blurred) {
  static const int blurs[] = {0, 0, 1, 3, 1000};
  if (isnan(value))
    append(text, "NULL");
  else if (is_blurred)
    append(text, "'%llde-18'",
           llround(value * 10) * 100000000000000000 + (one_in(2) ? 1 : -1) * ANY_OF(blurs));
  else if (exponent)
    append(text, "%.14ge%d", value, exponent);
  else
    append(text, "%.14g", value);
}

/* Only what is under 9 has room for 18 places in 64 bits. */
static void append_amount(Text *text, const House *house, double value, int exponent) {
  append(text, ", ");
  append_number(text, value, exponent, house->is_blurred && fabs(value) < 9);
}

static void append_option(House *house, const char *name, double value, int exponent,
                          bool is_default) {
  if (is_default && !one_in(4))
    return;
  append(&house->options, ", '%s', ", name);
  append_number(&house->options, value == UNLIMITED ? NAN : value, exponent, false);
}

static void append_limit(House *house, const char *name, double limit, int exponent) {
  if (limit == 0 || limit == UNLIMITED) {
    append_option(house, name, limit, 0, limit == UNLIMITED);
  } else {
    append(&house->options, ", '%s'", name);
    append_amount(&house->options, house, limit, exponent);
  }
}

static void write_options(House *house) {
  Text *options = &house->options;
  int energy = house->energy_exponent;
  options->length = 0;
  append(options, ", 'minutes', minutes%s%s%s", house->has_ask ? ", 'ask', ask" : "",
         house->has_load ? ", 'load', load" : "", house->has_solar ? ", 'solar', solar" : "");
  append_option(house, "capacity", house->capacity, energy, false);
  append_option(house, "power", house->power, energy, false);
  append_option(house, "discharge_power", house->discharge_power, energy,
                house->discharge_power == house->power);
  append_option(house, "efficiency", house->efficiency, 0, house->efficiency == 1);
  append_option(house, "initial", house->initial, energy, house->initial == 0);
  if (!house->is_self_consuming)
    append_option(house, "final", house->final, energy, house->final == house->initial);
  append_option(house, "commission", house->commission, 0, house->commission == 0);
  append_option(house, "fee", house->fee, house->price_exponent, house->fee == 0);
  append_limit(house, "import_limit", house->import_limit, energy);
  append_limit(house, "export_limit", house->export_limit, energy);
  append_limit(house, "max_cycles", house->max_cycles, 0);
  append_limit(house, "standby", house->standby, energy);
  if (house->is_self_consuming || one_in(8))
    append(options, ", 'control', '%s'", house->is_self_consuming ? "self_consumption" : "best");
  if (house->charges_from_solar || one_in(8))
    append(options, ", 'charge_from', '%s'", house->charges_from_solar ? "solar" : "grid");
  if (house->discharges_to_load || one_in(8))
    append(options, ", 'discharge_to', '%s'", house->discharges_to_load ? "load" : "grid");
}

void install_house(sqlite3 *db, House *house) {
  Text values = {"", 0};
  write_options(house);
  for (int day = 0; day < house->count; day++) {
    const HouseRow *row = &house->rows[day];
    append(&values, "%s(%d", day ? ", " : "", day);
    append_amount(&values, house, row->price, house->price_exponent);
    append_amount(&values, house, row->ask, house->price_exponent);
    append_amount(&values, house, row->load, house->energy_exponent);
    append_amount(&values, house, row->solar, house->energy_exponent);
    append(&values, ", %g)", 60 * row->hours);
  }
  execute(db,
          "CREATE TABLE IF NOT EXISTS p(day INTEGER PRIMARY KEY, price, ask, load, solar, minutes);"
          " DELETE FROM p; INSERT INTO p VALUES %s",
          values.text);
}

const char *describe_house(sqlite3 *db, const House *house) {
  static Text text;
  Answer rows = ask(db, "SELECT group_concat(printf('(%%s, %%s, %%s, %%s, %%s)', quote(price),"
                        " quote(ask), quote(load), quote(solar), minutes), ', ') FROM p");
  text.length = 0;
  append(&text, "(price, ask, load, solar, minutes) of %s%s", rows.text, house->options.text);
  return text.text;
}

bool has_no_quote(const HouseRow *row) {
  return isnan(row->price) && isnan(row->ask);
}
