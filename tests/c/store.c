#include "store.h"

void draw_store(Store *store) {
  static const double efficiencies[] = {1, 1, 0.5, 0.8, 0.863, 0.25};
  static const double sizes[] = {1, 1, 0.1, 2.5, 0.007, 300};
  static const double ticks[] = {60, 15, 5, 30, 0.5, 1200};
  store->has_ask = one_in(2);
  store->efficiency = ANY_OF(efficiencies);
  store->step = store->efficiency * ANY_OF(sizes);
  store->tick = ANY_OF(ticks);
  int capacity = random_between(1, one_in(2) ? 4 : 14);
  store->capacity = capacity;
  store->initial = one_in(2) ? 0 : random_below(capacity + 1);
  store->final = one_in(2) ? store->initial : random_below(capacity + 1);
  store->rise = random_between(1, 4);
  store->fall = one_in(2) ? store->rise : random_between(1, 4);
  store->commission = one_in(3) ? random_between(-5, 10) / 100.0 : 0;
  store->fee = one_in(3) ? random_between(-6, 8) / 2.0 : 0;
}

/* Narrow ranges make many ties. */
void draw_rows(Store *store, int count) {
  int range = one_in(2) ? 5 : 60, lowest = one_in(2) ? 0 : -range / 2;
  int least_spread = one_in(2) ? 0 : -3;
  bool has_gaps = one_in(3), is_even = one_in(2);
  store->count = count;
  for (Period *row = store->rows; row < store->rows + count; row++) {
    row->price = lowest + random_below(range + 1);
    row->ask = row->price + random_between(least_spread, 3);
    row->ticks = is_even ? 1 : random_between(1, 4);
    if (has_gaps && one_in(4))
      row->price = NAN;
    if (has_gaps && one_in(4))
      row->ask = NAN;
  }
}

double power_of(const Store *store) {
  return (double)store->rise * store->step / store->efficiency * 60 / store->tick;
}

double discharge_power_of(const Store *store) {
  return (double)store->fall * store->step * 60 / store->tick;
}

double hours_of(const Store *store, const Period *row) {
  return row->ticks * store->tick / 60;
}

static void append_option(Text *options, const char *name, double value, bool is_default) {
  if (!is_default || one_in(4))
    append(options, ", '%s', %.14g", name, value);
}

static void write_options(Store *store) {
  Text *options = &store->options;
  options->length = 0;
  append(options, ", 'minutes', minutes%s", store->has_ask ? ", 'ask', ask" : "");
  append_option(options, "capacity", (double)store->capacity * store->step, false);
  append_option(options, "power", power_of(store), false);
  append_option(options, "discharge_power", discharge_power_of(store),
                store->efficiency == 1 && store->rise == store->fall);
  append_option(options, "efficiency", store->efficiency, store->efficiency == 1);
  append_option(options, "initial", (double)store->initial * store->step, !store->initial);
  append_option(options, "final", (double)store->final * store->step,
                store->final == store->initial);
  append_option(options, "commission", store->commission, store->commission == 0);
  append_option(options, "fee", store->fee, store->fee == 0);
}

/* SQLite takes NAN as NULL, and NUMERIC makes the whole numbers INTEGER. */
void install_store(sqlite3 *db, Store *store) {
  write_options(store);
  execute(db, "BEGIN; CREATE TABLE IF NOT EXISTS p(day INTEGER PRIMARY KEY, price NUMERIC,"
              " ask NUMERIC, minutes NUMERIC); DELETE FROM p");
  sqlite3_stmt *insert = prepare(db, "INSERT INTO p VALUES (?, ?, ?, ?)");
  for (int day = 0; day < store->count; day++) {
    Period *row = &store->rows[day];
    if (!store->has_ask)
      row->ask = row->price;
    sqlite3_bind_int(insert, 1, day);
    sqlite3_bind_double(insert, 2, row->price);
    sqlite3_bind_double(insert, 3, row->ask);
    sqlite3_bind_double(insert, 4, row->ticks * store->tick);
    sqlite3_step(insert);
    sqlite3_reset(insert);
  }
  sqlite3_finalize(insert);
  execute(db, "COMMIT");
}

const char *describe_store(const Store *store) {
  static Text text;
  text.length = 0;
  append(&text, "%d rows of (price, ask, minutes)", store->count);
  for (int i = 0; i < store->count && i < 30; i++)
    append(&text, " (%.14g, %.14g, %.14g)", store->rows[i].price, store->rows[i].ask,
           store->rows[i].ticks * store->tick);
  append(&text, "%s", store->options.text);
  return text.text;
}

double cost_to_buy(const Store *store, const Period *row) {
  return row->ask + fabs(row->ask) * store->commission;
}

double gain_to_sell(const Store *store, const Period *row) {
  return row->price - fabs(row->price) * store->commission - store->fee;
}

bool is_skipped(const Period *row) {
  return isnan(row->price) && isnan(row->ask);
}

double cash_of_a_step(const Store *store) {
  double largest = fabs(store->fee);
  for (int i = 0; i < store->count; i++)
    largest = fmax(largest, fmax(fabs(store->rows[i].price), fabs(store->rows[i].ask)));
  return largest * store->step / store->efficiency;
}

/* No amount has more than 18 places. */
bool is_total(const Answer *answer, double total, double step_cash) {
  if (total == OUT_OF_REACH)
    return answer->code == SQLITE_ERROR && strstr(answer->text, "out of reach");
  return answer->type == SQLITE_FLOAT &&
         fabs(answer->real - total) <= 1e-9 * fabs(total) + 1e-12 * step_cash + 1e-18;
}
