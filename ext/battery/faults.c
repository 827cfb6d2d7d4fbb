/* The wording of what a battery cannot do. */
#include "battery.h"

static Status refuse_energy_of(const char *option, Money size, const char *fault, Error *error) {
  return REFUSE(error, "overflow: '%s', %s %s; use larger units", option, show_money(size, SHOWN),
                fault);
}

Status explain_battery_fault(Status status, const BatteryRules *rules, Error *error) {
  bool has_limits = rules->has_site || rules->limits_cycles;
  switch (status) {
  case STATUS_OUT_OF_REACH:
    return REFUSE(
        error,
        "option 'final', %s is out of reach from 'initial', %s in these rows%s; bring the two "
        "closer, or give more rows or power%s",
        show_money(rules->final, SHOWN), show_money(rules->initial, SHOWN),
        has_limits ? " and under these limits" : "", has_limits ? ", or loosen a limit" : "");
  case STATUS_IMPRECISE:
    return REFUSE(error, "overflow: the battery needs more than 18 decimal places; use units that "
                         "bring its powers and prices nearer to 1");
  case STATUS_OVERFLOW:
    return REFUSE(error, "overflow: the result is 1e20 or more; use larger units");
  case STATUS_CAPACITY_OVERFLOW:
    return refuse_energy_of("capacity", rules->capacity, "is an energy above 3e17", error);
  case STATUS_POWER_OVERFLOW:
    return refuse_energy_of(wide_less(rules->power, rules->discharge_power) ? "discharge_power"
                                                                            : "power",
                            wide_max(rules->power, rules->discharge_power),
                            "moves an energy above 3e17 in these 'minutes'", error);
  case STATUS_STANDBY_OVERFLOW:
    return refuse_energy_of("standby", rules->standby,
                            "draws an energy above 3e17 in these 'minutes'", error);
  default:
    return status;
  }
}

Status check_row_lengths(const BatteryRules *rules, const Timeline *timeline, Error *error) {
  const Step *steps = timeline->steps.items;
  for (size_t i = 0; i < timeline->steps.count && rules->has_house; i++) {
    if (wide_less(money_from_integer(MINUTES_PER_HOUR), steps[i].minutes))
      return REFUSE(
          error,
          "the rows from day %s on last %.10g minutes, and load and solar cancel within a row; use "
          "readings of an hour or less, or pass 'minutes' if both are steady for that long",
          show_day(timeline->days.style, timeline_clock(timeline, steps[i].day), SHOWN),
          money_to_real(steps[i].minutes));
  }
  return STATUS_OK;
}
