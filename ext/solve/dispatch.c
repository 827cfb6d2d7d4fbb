#include "dispatch.h"

void dispatch_next(Dispatch *dispatch, const Problem *problem, const Solution *solution,
                   Flow *flow) {
  const BatterySizes *sizes = &problem->rules->battery;
  if (dispatch->place == 0)
    dispatch->level = energy_of_level(sizes->initial);
  Quote quote = problem_quote(problem, dispatch->place);
  Energy change = ((const Energy *)solution->changes.items)[dispatch->place];
  Energy out = wide_max(wide_negate_if(true, change), MONEY_ZERO);
  Rates *rates = &dispatch->rates;
  rates_update(rates, sizes, quote.minutes);
  /* It discharges for the part of the row in which it does not charge. */
  if (row_cycles(sizes, &quote) && !wide_equal(out, rates->most_out))
    out = wide_max(
        out, product_divide(product_of(wide_subtract(rates->most_in, change), rates->out_share),
                            MONEY_UNIT));
  Energy drawn = wide_add(change, out);
  flow->bought = flow->sold = flow->cash = MONEY_ZERO;
  if (!wide_is_zero(drawn) || !wide_is_zero(out)) {
    if (!wide_is_zero(drawn))
      drawn = product_divide(product_of(drawn, MONEY_ONE), sizes->efficiency.low);
    bool is_vast = wide_equal(drawn, MONEY_MOST);
    Product cash =
        product_add(product_of(out, quote.sell), product_negate(product_of(drawn, quote.buy)));
    dispatch->balance = product_add(dispatch->balance, cash);
    flow->bought = is_vast ? MONEY_MOST : level_of_energy(drawn);
    flow->sold = level_of_energy(out);
    flow->cash = money_of_worth(cash, MONEY_ONE);
  }
  dispatch->level = wide_add(dispatch->level, change);
  flow->level = level_of_energy(dispatch->level);
  Money price = series_price(problem->series, series_row(problem->series, dispatch->place++));
  flow->equity = MONEY_NONE;
  if (!money_is_none(price) || wide_is_zero(dispatch->level))
    flow->equity = money_of_worth(
        product_add(dispatch->balance, product_of(dispatch->level, price)), MONEY_ONE);
}
