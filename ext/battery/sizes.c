#include "sizes.h"

/* Above any sum of a load and a draw. */
#define UNLIMITED_ENERGY ((Energy){{0, UINT64_C(1) << 62}})

static Energy energy_of_limit(Money limit, Money minutes) {
  return energy_min((Energy){wide_equal(limit, MONEY_MOST) ? limit : money_times(limit, minutes)},
                    UNLIMITED_ENERGY);
}

void rates_for_row(Rates *rates, const BatteryRules *rules, Money minutes) {
  Money charging = after_losses(rules, rules->power);
  Money both = wide_add(charging, rules->discharge_power);
  int excess = bit_length(both.high);
  rates->minutes = minutes;
  rates->most_drawn = energy_of_power(rules->power, minutes);
  rates->most_in = energy_of_power(charging, minutes);
  rates->most_out = energy_of_power(rules->discharge_power, minutes);
  rates->most_imported = energy_of_limit(rules->import_limit, minutes);
  rates->most_exported = energy_of_limit(rules->export_limit, minutes);
  rates->out_share =
      product_divide(product_of(wide_shift_right(rules->discharge_power, excess), MONEY_ONE),
                     wide_shift_right(both, excess).low);
  rates->standby = energy_of_power(rules->standby, minutes);
  rates->fault = energy_equal(rates->standby, ENERGY_MOST) ? STATUS_STANDBY_OVERFLOW : STATUS_OK;
  if (!rates->fault && (is_imprecise(rates->most_in.count) || is_imprecise(rates->most_out.count) ||
                        (is_imprecise(charging) && !wide_equal(charging, rules->power))))
    rates->fault = STATUS_IMPRECISE;
}
