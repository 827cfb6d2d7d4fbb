/* A battery and its prices, as the tests of batteries draw them and put them in table p. */
#ifndef STORE_H
#define STORE_H

#include "harness.h"

#include <math.h>

#define OUT_OF_REACH (-HUGE_VAL)

typedef struct {
  double price; /* this and the next are NAN where missing */
  double ask;
  int ticks; /* how long it lasts */
} Period;

/* Levels and rates are whole steps, so some best plan keeps to whole steps too. */
typedef struct {
  Period *rows;
  int count;
  bool has_ask;
  double step; /* in energy */
  double tick; /* in minutes */
  int64_t capacity, initial, final;
  int64_t rise, fall; /* the most in a tick */
  double efficiency, commission, fee;
  Text options;
} Store;

/* Draws all but the rows, which the caller owns and draw_rows fills. */
void draw_store(Store *store);
void draw_rows(Store *store, int count);

/* Writes the options, and makes p(day, price, ask, minutes) with its rows in day order. */
void install_store(sqlite3 *db, Store *store);
const char *describe_store(const Store *store);

double power_of(const Store *store);
double discharge_power_of(const Store *store);
double hours_of(const Store *store, const Period *row);

/* For a unit at the meter, after costs. */
double cost_to_buy(const Store *store, const Period *row);
double gain_to_sell(const Store *store, const Period *row);

bool is_skipped(const Period *row);

/* The cash of a step at the largest quote: what the references' own rounding is measured by. */
double cash_of_a_step(const Store *store);

/* Whether it is that REAL to one part in 10^9, or the error for OUT_OF_REACH. */
bool is_total(const Answer *answer, double total, double step_cash);

#endif
