/* What a call's settings come to, and the errors for those that do not go together. */
#include "options.h"

static Money value_or(const Setting *setting, Money otherwise) {
  return setting->given ? setting->value : otherwise;
}

static TradeRules trade_rules(const Settings *given) {
  return (TradeRules){.costs = {given->fee.value, given->commission.value},
                      .is_limited = given->max_trades.given,
                      .max_trades = given->max_trades.value.low,
                      .cooldown = given->cooldown.value.low,
                      .min_hold = given->min_hold.value.low,
                      .max_hold = given->max_hold.value.low,
                      .side = (Side)given->side.value.low,
                      .measure = (Measure)given->measure.value.low};
}

static BatteryRules battery_rules(const Settings *given, RuleSet in_use) {
  Money efficiency = value_or(&given->efficiency, MONEY_ONE), packed = money_pack(efficiency);
  Money capacity = given->capacity.value, power = given->power.value;
  Money initial = given->initial.value, final = value_or(&given->final, initial);
  return (BatteryRules){{given->fee.value, given->commission.value},
                        capacity,
                        initial,
                        final,
                        power,
                        .discharge_power = value_or(&given->discharge_power, power),
                        .efficiency = efficiency,
                        .efficiency_billionths = packed.high ? 0 : packed.low,
                        .full = energy_of_amount(capacity),
                        .first_level = energy_of_amount(initial),
                        .last_level = energy_of_amount(final),
                        .limits_cycles = given->max_cycles.given,
                        .allowed = energy_of_amount(money_times(capacity, given->max_cycles.value)),
                        .has_site = in_use & RULE_SITE,
                        .import_limit = value_or(&given->import_limit, MONEY_MOST),
                        .export_limit = value_or(&given->export_limit, MONEY_MOST),
                        .standby = given->standby.value,
                        .has_house = given->load.given || given->solar.given,
                        .follows_house = given->control.value.low,
                        .charges_from_solar = given->charge_from.value.low,
                        .discharges_to_load = given->discharge_to.value.low};
}

static TimeRules time_rules(const Settings *given) {
  return (TimeRules){.dates = (DateOrder)given->dates.value.low,
                     .zone = zone_of_number((int)given->zone.value.low),
                     .ordering = given->tiebreak.given     ? ORDERING_TIEBREAK
                                 : given->file_order.given ? ORDERING_FILE
                                                           : ORDERING_NONE,
                     .stamps_end = given->stamps.value.low};
}

/* As the user wrote it, between two texts: 'fee', 2. */
static Status append_setting(const char *before, const Setting *setting, const char *after,
                             Error *error) {
  bool has_value = setting->option->parse;
  return REFUSE_ADDING(error, "%s'%s'%s%s%s", before, setting->option->name, has_value ? ", " : "",
                       has_value ? show_cell(&setting->cell, SHOWN) : "", after);
}

static Status check_not_above(const Setting *low, const Setting *high, Error *error) {
  if (!high->given || !wide_less(high->value, low->value))
    return STATUS_OK;
  append_setting("option ", low, " is above ", error);
  return append_setting("", high, "; lower the one or raise the other", error);
}

/* The first option given that may put one of those rules in use. There must be one. */
static const Setting *setting_behind(const Settings *given, RuleSet rules) {
  const Option *option = all_options();
  while (!setting_of(given, option)->given || !(option->rules & rules))
    option++;
  return setting_of(given, option);
}

static Status check_battery(const Settings *given, Task task, Error *error) {
  if (!given->capacity.given || !given->power.given)
    return REFUSE(error, "option '%s' needs '%s'; a battery takes 'capacity' and 'power'",
                  setting_behind(given, RULE_BATTERY)->option->name,
                  given->capacity.given ? "power" : "capacity");
  if (!task_has_day(task) && !given->minutes.given)
    return REFUSE(error, "option 'capacity' needs 'minutes', which is how long a row lasts; pass "
                         "it, or call max_profit_by(price, day, ...) to read it from the days");
  const Setting *word = given->charge_from.value.low    ? &given->charge_from
                        : given->discharge_to.value.low ? &given->discharge_to
                                                        : &given->control;
  if (word->value.low && !given->load.given && !given->solar.given)
    return append_setting("option ", word,
                          " needs 'load' or 'solar'; pass what the site uses or makes on each row",
                          error);
  const Setting *aim = given->final.given ? &given->final : &given->max_cycles;
  if (given->control.value.low && aim->given)
    return append_setting("option ", aim,
                          " does not combine with 'control', 'self_consumption', which has no "
                          "foresight; leave one out",
                          error);
  TRY(check_not_above(&given->initial, &given->capacity, error));
  TRY(check_not_above(&given->final, &given->capacity, error));
  if (task == TASK_TRADES)
    return REFUSE(error, "option 'capacity' makes a battery, which has no list of trades; "
                         "call max_profit_plan");
  return STATUS_OK;
}

/* Names the options behind rules that no solver serves together. */
static Status refuse_conflict(const Settings *given, RuleSet conflict, Error *error) {
  bool is_of_part = choose_solver(TASK_TOTAL, conflict);
  const char *lead = is_of_part ? "a part cannot hold option " : "option ";
  for (RuleSet left = conflict; left; lead = is_of_part ? " with " : " does not combine with ") {
    const Setting *setting = setting_behind(given, left);
    append_setting(lead, setting, "", error);
    left &= ~setting->option->rules;
  }
  if (is_of_part && conflict & RULE_MANY_TRADES)
    error_append(error, ", which is above %d", FEW_TRADES);
  return REFUSE_ADDING(error, "; %s",
                       is_of_part ? "call max_profit_by on all the rows"
                       : conflict & RULES_OF_FEE
                           ? "give the cost as a share of the price, with 'commission'"
                           : "leave one out");
}

Status apply_settings(const Settings *given, Task task, Options *options, Error *error) {
  RuleSet in_use = 0;
  for (const Option *option = all_options(); option->name; option++) {
    const Setting *setting = setting_of(given, option);
    in_use |= setting->given ? option->rules : 0;
    if (setting->given && option->column != COLUMN_PRICE) {
      options->column_at[option->column] = setting->at;
      options->columns |= 1U << option->column;
    }
  }
  options->rules.trade = trade_rules(given);
  if (in_use & RULE_BATTERY)
    options->rules.battery = battery_rules(given, in_use);
  rules_complete(&options->rules, in_use);
  options->time = time_rules(given);
  options->decimal = (char)given->decimal.value.low;
  options->pays_on_every_row = !wide_is_zero(given->standby.value);
  options->needs_lengths = given->capacity.given;

  *error->text = '\0';
  TRY(check_not_above(&given->min_hold, &given->max_hold, error));
  if (in_use & RULE_BATTERY && task != TASK_TIMES)
    TRY(check_battery(given, task, error));
  if (given->tiebreak.given && given->file_order.given)
    return REFUSE(error, "option 'tiebreak' does not combine with 'file_order'; keep 'tiebreak' if "
                         "it holds the time or the period, and otherwise 'file_order'");
  RuleSet conflict = task == TASK_TIMES ? 0 : conflict_among(task, options->rules.in_use);
  return conflict ? refuse_conflict(given, conflict, error) : STATUS_OK;
}
