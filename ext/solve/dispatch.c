#include "dispatch.h"

/* The change to show: none for a speck, and one that ends on a mark if it comes within a speck. */
static Energy change_without_specks(Dispatch *dispatch, Energy exact, Energy speck) {
  if (wide_is_zero(exact))
    return exact;
  dispatch->exact_level = wide_add(dispatch->exact_level, exact);
  Energy change = wide_subtract(dispatch->exact_level, dispatch->level);
  if (is_speck(change, speck))
    change = MONEY_ZERO;
  for (size_t i = 0; i < COUNT_OF(dispatch->marks); i++) {
    if (is_speck(wide_subtract(dispatch->marks[i], dispatch->exact_level), speck))
      change = wide_subtract(dispatch->marks[i], dispatch->level);
  }
  return wide_is_negative(change) == wide_is_negative(exact) ? change : MONEY_ZERO;
}

void dispatch_next(Dispatch *dispatch, const Problem *problem, const Solution *solution,
                   Flow *flow) {
  const BatterySizes *sizes = &problem->rules->battery;
  if (dispatch->place == 0) {
    dispatch->level = dispatch->exact_level = energy_of_level(sizes->initial);
    dispatch->marks[1] = energy_of_level(sizes->capacity);
    dispatch->marks[2] = energy_of_level(sizes->final);
  }
  Energy speck = solution->speck;
  Quote quote = problem_quote(problem, dispatch->place);
  Rates *rates = &dispatch->rates;
  if (quote.minutes != rates->minutes)
    rates_for_row(rates, sizes, quote.minutes);
  Energy change = change_without_specks(
      dispatch, ((const Energy *)solution->changes.items)[dispatch->place], speck);
  Energy out = wide_max(wide_negate_if(true, change), MONEY_ZERO);
  Energy unused_in = wide_subtract(rates->most_in, change);
  /* It discharges for the part of the row in which it does not charge. */
  if (wide_less(speck, unused_in) && !is_speck(wide_subtract(rates->most_out, out), speck) &&
      row_cycles(sizes, &quote))
    out = wide_max(out, product_divide(product_of(unused_in, rates->out_share), MONEY_UNIT));
  Energy in = wide_add(change, out);
  Product cash = {{0, 0}, {0, 0}};
  flow->bought = flow->sold = MONEY_ZERO;
  if (!wide_is_zero(in)) {
    Energy drawn = product_divide(product_of(in, MONEY_ONE), sizes->efficiency.low);
    flow->bought = wide_equal(drawn, MONEY_MOST) ? MONEY_MOST : level_of_energy(drawn);
    cash = product_of(drawn, wide_negate_if(true, quote.buy));
  }
  if (!wide_is_zero(out)) {
    flow->sold = level_of_energy(out);
    cash = product_add(cash, product_of(out, quote.sell));
  }
  flow->cash = money_of_worth(cash, MONEY_ONE);
  dispatch->balance = product_add(dispatch->balance, cash);
  dispatch->level = wide_add(dispatch->level, change);
  flow->level = level_of_energy(dispatch->level);
  Money price = series_price(problem->series, series_row(problem->series, dispatch->place++));
  flow->equity = MONEY_NONE;
  if (!money_is_none(price) || wide_is_zero(dispatch->level))
    flow->equity = money_of_worth(
        product_add(dispatch->balance, product_of(dispatch->level, price)), MONEY_ONE);
}
