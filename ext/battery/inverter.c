/* A plain inverter, which has no foresight and ignores prices. It stores the solar beyond the load,
 * and delivers the load beyond the solar. A row costs O(1). */
#include "battery.h"

InverterStep follow_house(const BatteryRules *rules, const Rates *rates, const Period *period,
                          Energy level) {
  const Site site = site_of(rates, period, rates->standby);
  const Quote *quote = &period->quote;
  Energy out =
      energy_min(energy_min(energy_max(site.net_load, ENERGY_ZERO), rates->most_out), level);
  Energy drawn =
      energy_min(energy_max(energy_negate(site.net_load), ENERGY_ZERO), rates->most_drawn);
  Energy in = {after_losses(rules, drawn.count)}, room = energy_subtract(rules->full, level);
  if (energy_less(room, in))
    drawn = energy_min(before_losses(rules, room), drawn);
  Energy draw = energy_subtract(drawn, out);
  Product saved = paid_between(quote, best_grid(rules, quote, &site, draw),
                               grid_with_no_battery(rules, rates, period));
  level = energy_add(energy_subtract(level, out), energy_min(in, room));
  return (InverterStep){draw, level, product_subtract(saved, worth_of(out, rules->costs.fee))};
}
