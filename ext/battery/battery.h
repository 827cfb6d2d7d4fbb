/* A battery, which fills and empties at a limited rate: its solvers and its dispatch. */
#pragma once

#include "../series/series.h"
#include "moves.h"
#include "pieces.h"

PER_ROW Quote quote_before_fee(const BatteryRules *rules, Money price, Money ask) {
  return quote_after_costs(&(Costs){MONEY_ZERO, rules->costs.commission}, price, ask);
}

PER_ROW Period period_of_row(const BatteryRules *rules, const Row *row) {
  return (Period){quote_before_fee(rules, row->at[COLUMN_PRICE], row->at[COLUMN_ASK]),
                  row->at[COLUMN_MINUTES], row->at[COLUMN_LOAD], row->at[COLUMN_SOLAR]};
}

PER_ROW void fetch_period(const Problem *problem, size_t rank, Period *period) {
  const Series *series = problem->series;
  if (!series) {
    *period = ((const Period *)problem->buffer)[rank];
    return;
  }
  size_t row = series_row_in_turn(series, rank);
  period->quote =
      quote_before_fee(problem->battery, series_price(series, row), series_ask(series, row));
  period->minutes = minutes_of_row(&series->timeline, &series->columns[COLUMN_MINUTES], row);
  if (problem->battery->has_site) {
    period->load = series_amount(series, COLUMN_LOAD, row);
    period->solar = series_amount(series, COLUMN_SOLAR, row);
  }
}

/* The best that can be done under a penalty on delivering. */
typedef struct {
  Money penalty;
  Array changes;    /* of Energy: in the level, by rank */
  Energy tolerance; /* how small a change is only rounding */
  Energy delivered;
  Product worth; /* without the penalty, and counted as the pieces' costs are */
  Energy rounded;
} Schedule;

/* For one that has its penalty. Only `in_full` does it get its changes, and what they deliver. */
INTERNAL Status find_schedule(const Problem *problem, bool in_full, Schedule *schedule);

/* `rounded` is the length of the pieces with an imprecise cost. */
INTERNAL Status total_of_worth(const BatteryRules *rules, Product worth, Energy rounded,
                               Money *total);

/* The plan is a blend of two schedules, or just the first. Zeroed memory is the start. */
typedef struct {
  Money total;
  Schedule schedules[2];
  Money second_share;
} BatterySolution;

INTERNAL Status battery_solve(const Problem *problem, BatterySolution *solution);

/* The same under max_cycles. */
INTERNAL Status cycles_solve(const Problem *problem, BatterySolution *solution);

/* For lengths that were measured. */
INTERNAL Status check_row_lengths(const BatteryRules *rules, const Timeline *timeline,
                                  Error *error);

/* Passes on any other status. */
INTERNAL Status explain_battery_fault(Status status, const BatteryRules *rules, Error *error);

/* The solver between two rows. Zeroed memory is a battery that has seen none. */
typedef struct {
  const BatteryRules *rules;
  Pieces pieces;
  Rates rates;
  Money penalty;
  Energy tolerance; /* a trillionth of the capacity, or a millionth of the shortest row */
  Energy lowest;    /* the levels that it can be at */
  Energy highest;
  Product value; /* at the lowest */
  Status fault;  /* which spoils every total from here on */
  Energy rounded;
  uint32_t rows;
  bool counts_deliveries;
  Energy most_delivered; /* then: the best schedule so far delivers no more */
  Energy *changes;       /* if wanted: of the level, by rank */
  Array both_ways_rows;  /* with those: the rows that both charge and discharge */
} Battery;

INTERNAL Status battery_add(Battery *battery, const BatteryRules *rules, const Period *period,
                            Host *host);

/* Under max_cycles it is STATUS_UNPROVEN, unless the best schedule surely keeps the limit. */
INTERNAL Status battery_total(Battery *battery, Host *host, Money *total);
INTERNAL void battery_free(Battery *battery);

/* What a plain inverter does on one row: see inverter.c. */
typedef struct {
  Energy draw; /* below 0 if it delivers */
  Energy level;
  Product saved;
} InverterStep;

INTERNAL InverterStep follow_house(const BatteryRules *rules, const Rates *rates,
                                   const Period *period, Energy level);

/* What a solution does on one row, in the user's units; MONEY_MOST where that is too large. */
typedef struct {
  Money level, bought, sold, cash;
  Money equity; /* MONEY_NONE if there is energy and no price */
} Flow;

/* How far one schedule has come. */
typedef struct {
  Energy exact_level;
  Energy level; /* as shown */
  Product balance;
} Progress;

/* Zeroed memory is ready for the first row. */
typedef struct {
  size_t rank;
  Rates rates;
  Progress progress[2];
} Dispatch;

INTERNAL void dispatch_next(Dispatch *dispatch, const Problem *problem,
                            const BatterySolution *solution, Flow *flow);
