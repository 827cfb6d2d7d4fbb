/* A battery and its prices, as the tests of batteries draw them and put them in table p. */
#ifndef BATTERY_CASE_H
#define BATTERY_CASE_H

#include "harness.h"

#include <math.h>

#define OUT_OF_REACH (-HUGE_VAL)

typedef struct {
  double price; /* this and the next are NAN where missing */
  double ask;
  int ticks; /* how long it lasts */
} PricedPeriod;

/* Levels and rates are whole steps, so some best plan keeps to whole steps too. */
typedef struct {
  PricedPeriod *rows;
  int count;
  bool has_ask;
  double step; /* in energy */
  double tick; /* in minutes */
  int64_t capacity, initial, final;
  int64_t rise, fall; /* the most in a tick */
  double efficiency, commission, fee;
  Text options;
} BatteryCase;

/* Draws all but the rows, which the caller owns and draw_rows fills. */
void draw_battery(BatteryCase *battery);
void draw_rows(BatteryCase *battery, int count);

/* Writes the options, and makes p(day, price, ask, minutes) with its rows in day order. */
void install_battery(sqlite3 *db, BatteryCase *battery);
const char *describe_battery(const BatteryCase *battery);

double power_of(const BatteryCase *battery);
double discharge_power_of(const BatteryCase *battery);
double hours_of(const BatteryCase *battery, const PricedPeriod *row);

/* For a unit at the meter, after costs. */
double cost_to_buy(const BatteryCase *battery, const PricedPeriod *row);
double gain_to_sell(const BatteryCase *battery, const PricedPeriod *row);

bool is_skipped(const PricedPeriod *row);

/* The cash of a step at the largest quote: what the references' own rounding is measured by. */
double cash_of_a_step(const BatteryCase *battery);

/* Whether it is that REAL to one part in 10^9, or the error for OUT_OF_REACH. */
bool is_total(const Answer *answer, double total, double step_cash);

#endif
