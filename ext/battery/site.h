/* The site around a battery: its load, its solar and its bill. */
#pragma once

#include "sizes.h"

PER_ROW Product paid_for(const Quote *quote, Energy grid) {
  return energy_is_negative(grid) ? worth_of(energy_negate(grid), wide_negate(quote->sell))
                                  : worth_of(grid, quote->buy);
}

/* What the site pays more by taking `to` from the grid, in place of `from`. */
static inline Product paid_between(const Quote *quote, Energy from, Energy to) {
  return product_subtract(paid_for(quote, to), paid_for(quote, from));
}

/* Over one row. */
typedef struct {
  Energy load;
  Energy net_load; /* less all the solar */
  Energy most_imported, most_exported;
  bool may_curtail; /* a quote is below 0, so using less solar can pay */
} Site;

PER_ROW Energy energy_from_zero(Money amount) {
  return wide_less(MONEY_ZERO, amount) ? energy_of_amount(amount) : ENERGY_ZERO;
}

/* A negative load counts as solar, and the other way about. A missing quote is a limit of 0. */
PER_ROW Site site_of(const Rates *rates, const Period *period, Energy standby) {
  const Quote *quote = &period->quote;
  Energy load =
      energy_add(energy_from_zero(period->load), energy_from_zero(wide_negate(period->solar)));
  load = energy_add(load, standby);
  Energy solar =
      energy_add(energy_from_zero(period->solar), energy_from_zero(wide_negate(period->load)));
  Energy net_load = energy_subtract(load, solar);
  return (Site){load, net_load,
                money_is_none(quote->buy) ? ENERGY_ZERO
                                          : energy_max(rates->most_imported, net_load),
                money_is_none(quote->sell) ? ENERGY_ZERO : rates->most_exported,
                wide_is_negative(quote->buy) || wide_is_negative(quote->sell)};
}

/* What the site best takes from the grid while the battery draws that much. */
PER_ROW Energy best_grid(const BatteryRules *rules, const Quote *quote, const Site *site,
                         Energy draw) {
  bool may_export = !(rules->discharges_to_load && energy_is_negative(draw));
  Energy grid = energy_max(energy_add(site->net_load, draw),
                           may_export ? energy_negate(site->most_exported) : ENERGY_ZERO);
  if (!site->may_curtail)
    return grid;
  bool may_import = !(rules->charges_from_solar && energy_is_positive(draw));
  Energy most =
      energy_min(energy_add(site->load, draw), may_import ? site->most_imported : ENERGY_ZERO);
  if (wide_is_negative(quote->sell))
    grid = energy_max(grid, energy_min(most, ENERGY_ZERO));
  bool importing_pays =
      wide_is_negative(quote->buy) && product_less(paid_for(quote, most), paid_for(quote, grid));
  return importing_pays ? most : grid;
}

/* The saving is against this, which has no `standby`. */
static inline Energy grid_with_no_battery(const BatteryRules *rules, const Rates *rates,
                                          const Period *period) {
  Site site = site_of(rates, period, ENERGY_ZERO);
  return best_grid(rules, &period->quote, &site, ENERGY_ZERO);
}
