#include "inverter.h"

/* Returns what it draws, which is below 0 if it delivers. */
static Energy follow_house(Inverter *inverter, const BatteryRules *rules, Energy net_load) {
  const Rates *rates = &inverter->rates;
  if (energy_is_positive(net_load)) {
    Energy out = energy_min(energy_min(net_load, rates->most_out), inverter->level);
    inverter->level = energy_subtract(inverter->level, out);
    return energy_negate(out);
  }
  Energy draw = energy_min(energy_negate(net_load), rates->most_drawn);
  Energy in = {after_losses(rules, draw.count)},
         room = energy_subtract(inverter->capacity, inverter->level);
  inverter->level = energy_add(inverter->level, energy_min(in, room));
  return energy_less(room, in) ? energy_min(before_losses(rules, room), draw) : draw;
}

void inverter_add(Inverter *inverter, const BatteryRules *rules, const Period *period, Money price,
                  Flow *flow) {
  Rates *rates = &inverter->rates;
  if (energy_is_zero(inverter->capacity)) {
    inverter->capacity = energy_of_amount(rules->capacity);
    inverter->level = energy_of_amount(rules->initial);
  }
  if (!wide_equal(period->minutes, rates->minutes))
    rates_for_row(rates, rules, period->minutes);
  note_fault(&inverter->fault, rates->fault);
  const Energy before = inverter->level;
  const Site site = site_of(rates, period, rates->standby);
  const Quote *quote = &period->quote;
  Energy draw = follow_house(inverter, rules, site.net_load),
         out = energy_max(energy_negate(draw), ENERGY_ZERO);
  Product paid = product_add(paid_for(quote, best_grid(rules, quote, &site, draw)),
                             worth_of(out, rules->costs.fee));
  Product saved =
      product_subtract(paid_for(quote, grid_with_no_battery(rules, rates, period)), paid);
  inverter->saved = product_add(inverter->saved, saved);
  note_fault(&inverter->fault,
             product_is_near_overflow(inverter->saved) ? STATUS_OVERFLOW : STATUS_OK);
  note_fault(&inverter->fault, energy_equal(energy_max(before, inverter->level), ENERGY_MOST)
                                   ? STATUS_CAPACITY_OVERFLOW
                                   : STATUS_OK);
  if (flow)
    *flow = (Flow){
        amount_of_energy(inverter->level), amount_of_energy(energy_max(draw, ENERGY_ZERO)),
        amount_of_energy(out), money_of_worth(saved, MONEY_ONE),
        money_of_worth(product_add(inverter->saved, worth_of(inverter->level, price)), MONEY_ONE)};
}

Status inverter_total(const Inverter *inverter, Money *total) {
  TRY(inverter->fault);
  *total = money_of_worth(inverter->saved, MONEY_ONE);
  return wide_less(*total, MONEY_TOTAL_LIMIT) ? STATUS_OK : STATUS_OVERFLOW;
}
