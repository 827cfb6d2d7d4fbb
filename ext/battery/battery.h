/* A battery, which fills and empties at a limited rate: its sizes, its solver and its dispatch. */
#ifndef MAX_PROFIT_BATTERY_H
#define MAX_PROFIT_BATTERY_H

#include "../series/series.h"
#include "pieces.h"

/* As the options give them. */
typedef struct {
  Costs costs;
  Money capacity;
  Money power;
  Money discharge_power;
  Money efficiency;
  Money initial;
  Money final;
} BatteryRules;

/* A row, as a battery sees it. */
typedef struct {
  Quote quote;
  Money minutes;
} Period;

PER_ROW Period period_of_row(const BatteryRules *rules, const Row *row) {
  return (Period){quote_after_costs(&rules->costs, row->at[COLUMN_PRICE], row->at[COLUMN_ASK]),
                  row->at[COLUMN_MINUTES]};
}

/* The rows are those of an arranged series or, if that is NULL, an array of periods. */
typedef struct {
  const BatteryRules *rules;
  const Series *series;
  const Period *periods;
  size_t rows;
  bool wants_plan;
  Host *host;
} BatteryProblem;

PER_ROW Period period_at(const BatteryProblem *problem, size_t place) {
  const Series *series = problem->series;
  if (!series)
    return problem->periods[place];
  size_t index = series_row_in_turn(series, place);
  Row row;
  UNROLLED
  for (Column column = 0; column < COLUMN_TIEBREAK; column++)
    row.at[column] =
        column == COLUMN_ASK ? series_ask(series, index) : series_amount(series, column, index);
  return period_of_row(problem->rules, &row);
}

typedef struct {
  Money total;
  Array changes;    /* for a plan, of Energy: in the level, by row */
  Energy tolerance; /* how small a change is only rounding */
} BatterySolution;

INTERNAL Status battery_solve(const BatteryProblem *problem, BatterySolution *solution);

/* What a row can do. Zeroed memory is ready for the first. */
typedef struct {
  Money minutes;
  Energy most_in; /* as it raises the level */
  Energy most_out;
  Money out_share; /* of the two together */
  bool are_imprecise;
  bool shares_are_imprecise;
} Rates;

INTERNAL void rates_for_row(Rates *rates, const BatteryRules *rules, Money minutes);

/* Whether it pays to charge for part of the row and discharge for the rest. It then never rests,
 * and its two pieces are one, which joins their ends. */
INTERNAL bool row_cycles(const BatteryRules *rules, const Quote *quote);

/* The solver between two rows. Zeroed memory is a battery that has seen none. */
typedef struct {
  Pieces pieces;
  Rates rates;
  Energy capacity;
  Energy tolerance; /* a trillionth of the capacity, or a millionth of the shortest row */
  Energy lowest;    /* the levels that it can be at */
  Energy highest;
  Product value; /* at the lowest */
  bool overflowed;
  bool is_imprecise;
  Energy rounded; /* the length of the pieces with an imprecise cost */
  uint32_t rows;
  Energy *changes; /* if wanted: of the level, by row */
} Battery;

INTERNAL Status battery_add(Battery *battery, const BatteryRules *rules, const Period *period,
                            Host *host);
INTERNAL Status battery_total(Battery *battery, const BatteryRules *rules, Host *host,
                              Money *total);
INTERNAL void battery_free(Battery *battery);

/* What a solution does on one row, in the user's units. An amount that is too large is MONEY_MOST.
 */
typedef struct {
  Money level;
  Money bought;
  Money sold;
  Money cash;
  Money equity; /* MONEY_NONE if there is energy and no price */
} Flow;

/* Zeroed memory is ready for the first row. */
typedef struct {
  size_t place;
  Rates rates;
  Energy round_levels[3]; /* empty, full and final */
  Energy exact_level;
  Energy level; /* as shown */
  Product balance;
} Dispatch;

INTERNAL void dispatch_next(Dispatch *dispatch, const BatteryProblem *problem,
                            const BatterySolution *solution, Flow *flow);

#endif
