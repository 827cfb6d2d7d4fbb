/* A battery's solution as what happens on each row. */
#include "battery.h"

/* The change to show: none if it is within the tolerance, and one that ends on a round level if it
 * comes that near. */
static Energy shown_change(Dispatch *dispatch, Energy exact, Energy tolerance) {
  if (energy_is_zero(exact))
    return exact;
  dispatch->exact_level = energy_add(dispatch->exact_level, exact);
  Energy change = energy_subtract(dispatch->exact_level, dispatch->level);
  if (energy_is_within(change, tolerance))
    change = ENERGY_ZERO;
  for (size_t i = 0; i < COUNT_OF(dispatch->round_levels); i++) {
    if (energy_is_within(energy_subtract(dispatch->round_levels[i], dispatch->exact_level),
                         tolerance))
      change = energy_subtract(dispatch->round_levels[i], dispatch->level);
  }
  return energy_less(change, ENERGY_ZERO) == energy_less(exact, ENERGY_ZERO) ? change : ENERGY_ZERO;
}

void dispatch_next(Dispatch *dispatch, const BatteryProblem *problem,
                   const BatterySolution *solution, Flow *flow) {
  const BatteryRules *rules = problem->rules;
  if (dispatch->place == 0) {
    dispatch->level = dispatch->exact_level = energy_of_amount(rules->initial);
    dispatch->round_levels[1] = energy_of_amount(rules->capacity);
    dispatch->round_levels[2] = energy_of_amount(rules->final);
  }
  Energy tolerance = solution->tolerance;
  Period period = period_at(problem, dispatch->place);
  Quote quote = period.quote;
  Rates *rates = &dispatch->rates;
  if (!wide_equal(period.minutes, rates->minutes))
    rates_for_row(rates, rules, period.minutes);
  Energy change =
      shown_change(dispatch, ((const Energy *)solution->changes.items)[dispatch->place], tolerance);
  Energy out = energy_max(energy_negate(change), ENERGY_ZERO);
  Energy unused_in = energy_subtract(rates->most_in, change);
  /* It discharges for the part of the row in which it does not charge. */
  if (energy_less(tolerance, unused_in) &&
      !energy_is_within(energy_subtract(rates->most_out, out), tolerance) &&
      row_cycles(rules, &quote))
    out = energy_max(out, (Energy){money_times(unused_in.count, rates->out_share)});
  Energy in = energy_add(change, out);
  Product cash = {{0, 0}, {0, 0}};
  flow->bought = flow->sold = MONEY_ZERO;
  if (!energy_is_zero(in)) {
    Energy drawn = {product_divide(product_of(in.count, MONEY_ONE), rules->efficiency.low)};
    flow->bought = wide_equal(drawn.count, MONEY_MOST) ? MONEY_MOST : amount_of_energy(drawn);
    cash = worth_of(drawn, wide_negate_if(true, quote.buy));
  }
  if (!energy_is_zero(out)) {
    flow->sold = amount_of_energy(out);
    cash = product_add(cash, worth_of(out, quote.sell));
  }
  flow->cash = money_of_worth(cash, MONEY_ONE);
  dispatch->balance = product_add(dispatch->balance, cash);
  dispatch->level = energy_add(dispatch->level, change);
  flow->level = amount_of_energy(dispatch->level);
  Money price = series_price(problem->series, series_row(problem->series, dispatch->place++));
  flow->equity = MONEY_NONE;
  if (!money_is_none(price) || energy_is_zero(dispatch->level))
    flow->equity =
        money_of_worth(product_add(dispatch->balance, worth_of(dispatch->level, price)), MONEY_ONE);
}
