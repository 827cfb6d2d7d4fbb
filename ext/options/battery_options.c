/* The options of a battery and its site. */
#include "groups.h"

static bool parse_level(Setting *setting) {
  return parse_amount(setting) && !wide_is_negative(setting->value);
}

static bool parse_size(Setting *setting) {
  return parse_level(setting) && !wide_is_zero(setting->value);
}

static bool parse_efficiency(Setting *setting) {
  return parse_size(setting) && !wide_less(MONEY_ONE, setting->value);
}

enum {
  BATTERY_CAPACITY,
  BATTERY_POWER,
  BATTERY_MINUTES,
  BATTERY_DISCHARGE_POWER,
  BATTERY_EFFICIENCY,
  BATTERY_INITIAL,
  BATTERY_FINAL,
  BATTERY_LOAD,
  BATTERY_SOLAR,
  BATTERY_IMPORT_LIMIT,
  BATTERY_EXPORT_LIMIT,
  BATTERY_CHARGE_FROM,
  BATTERY_DISCHARGE_TO,
  BATTERY_MAX_CYCLES,
  BATTERY_STANDBY,
  BATTERY_CONTROL,
  BATTERY_OPTIONS
};

#define FROM_ZERO "a plain number from 0 and under 1e19"
#define A_LEVEL "a plain number from 0 to the capacity"

/* clang-format off */
static const Option BATTERY_TABLE[BATTERY_OPTIONS] = {
    [BATTERY_CAPACITY] = {"capacity", parse_size, A_SIZE, .rules = RULE_BATTERY},
    [BATTERY_POWER] = {"power", parse_size, A_SIZE, .rules = RULE_BATTERY},
    [BATTERY_MINUTES] = {"minutes", .rules = RULE_BATTERY, .column = COLUMN_MINUTES,
                         .plural = "values of 'minutes'", .scope = FOR_ALL},
    [BATTERY_DISCHARGE_POWER] = {"discharge_power", parse_size, A_SIZE, .rules = RULE_BATTERY},
    [BATTERY_EFFICIENCY] = {"efficiency", parse_efficiency,
                            "a fraction above 0 and up to 1, such as 0.88", .rules = RULE_BATTERY},
    [BATTERY_INITIAL] = {"initial", parse_level, A_LEVEL, .rules = RULE_BATTERY},
    [BATTERY_FINAL] = {"final", parse_level, A_LEVEL, .rules = RULE_BATTERY},
    [BATTERY_LOAD] = {"load", .rules = RULES_OF_SITE, .column = COLUMN_LOAD, .plural = "loads"},
    [BATTERY_SOLAR] = {"solar", .rules = RULES_OF_SITE, .column = COLUMN_SOLAR,
                       .plural = "values of 'solar'"},
    [BATTERY_IMPORT_LIMIT] = {"import_limit", parse_level, FROM_ZERO, .rules = RULES_OF_SITE},
    [BATTERY_EXPORT_LIMIT] = {"export_limit", parse_level, FROM_ZERO, .rules = RULES_OF_SITE},
    [BATTERY_CHARGE_FROM] = {"charge_from", parse_choice, "'grid' or 'solar'", {"grid", "solar"},
                             .rules = RULES_OF_SITE},
    [BATTERY_DISCHARGE_TO] = {"discharge_to", parse_choice, "'grid' or 'load'", {"grid", "load"},
                              .rules = RULES_OF_SITE},
    [BATTERY_MAX_CYCLES] = {"max_cycles", parse_level, FROM_ZERO,
                            .rules = RULE_BATTERY | RULE_MAX_CYCLES},
    [BATTERY_STANDBY] = {"standby", parse_level, FROM_ZERO, .rules = RULES_OF_SITE},
    [BATTERY_CONTROL] = {"control", parse_choice, "'best' or 'self_consumption'",
                         {"best", "self_consumption"}, .rules = RULE_BATTERY},
};
/* clang-format on */

static Money value_or(const Setting *setting, Money otherwise) {
  return setting->given ? setting->value : otherwise;
}

static void apply_battery(const Setting *settings, Options *options) {
  Money power = settings[BATTERY_POWER].value, initial = settings[BATTERY_INITIAL].value;
  options->rules.battery =
      (BatteryRules){.costs = options->rules.trade.costs,
                     .capacity = settings[BATTERY_CAPACITY].value,
                     .power = power,
                     .discharge_power = value_or(&settings[BATTERY_DISCHARGE_POWER], power),
                     .efficiency = value_or(&settings[BATTERY_EFFICIENCY], MONEY_ONE),
                     .initial = initial,
                     .final = value_or(&settings[BATTERY_FINAL], initial),
                     .limits_cycles = settings[BATTERY_MAX_CYCLES].given,
                     .max_cycles = settings[BATTERY_MAX_CYCLES].value,
                     .has_site = options->rules.in_use & RULE_SITE,
                     .import_limit = value_or(&settings[BATTERY_IMPORT_LIMIT], MONEY_MOST),
                     .export_limit = value_or(&settings[BATTERY_EXPORT_LIMIT], MONEY_MOST),
                     .standby = settings[BATTERY_STANDBY].value,
                     .has_house = settings[BATTERY_LOAD].given || settings[BATTERY_SOLAR].given,
                     .follows_house = !wide_is_zero(settings[BATTERY_CONTROL].value),
                     .charges_from_solar = !wide_is_zero(settings[BATTERY_CHARGE_FROM].value),
                     .discharges_to_load = !wide_is_zero(settings[BATTERY_DISCHARGE_TO].value)};
  Wide packed = money_pack(options->rules.battery.efficiency);
  options->rules.battery.efficiency_billionths = packed.high ? 0 : packed.low;
  options->pays_on_every_row = !wide_is_zero(options->rules.battery.standby);
  if (settings[BATTERY_CAPACITY].given) {
    options->notation |= HAS_FRACTION;
    options->needs_lengths = true;
  }
}

static Status check_words(const Setting *settings, const BatteryRules *rules, Error *error) {
  static const int words[] = {BATTERY_CHARGE_FROM, BATTERY_DISCHARGE_TO, BATTERY_CONTROL};
  for (size_t i = 0; i < COUNT_OF(words) && !rules->has_house; i++) {
    if (wide_is_zero(settings[words[i]].value))
      continue;
    error_write(error, "option ");
    append_setting(&settings[words[i]], error);
    error_append(error, " needs 'load' or 'solar'; pass what the site uses or makes on each row");
    return STATUS_REFUSED;
  }
  const Setting *aim =
      &settings[settings[BATTERY_FINAL].given ? BATTERY_FINAL : BATTERY_MAX_CYCLES];
  if (!rules->follows_house || !aim->given)
    return STATUS_OK;
  error_write(error, "option ");
  append_setting(aim, error);
  error_append(error, " does not combine with 'control', 'self_consumption', which has no "
                      "foresight; leave one out");
  return STATUS_REFUSED;
}

static Status check_battery(const Setting *settings, Task task, const Options *options,
                            Error *error) {
  if (!(options->rules.in_use & RULE_BATTERY) || task == TASK_TIMES)
    return STATUS_OK;
  for (int needed = BATTERY_CAPACITY; needed <= BATTERY_POWER; needed++) {
    if (!settings[needed].given)
      return REFUSE(error, "option '%s' needs '%s'; a battery takes 'capacity' and 'power'",
                    setting_behind(settings, RULE_BATTERY)->option->name,
                    BATTERY_TABLE[needed].name);
  }
  if (!task_has_day(task) && !settings[BATTERY_MINUTES].given)
    return REFUSE(error, "option 'capacity' needs 'minutes', which is how long a row lasts; pass "
                         "it, or call max_profit_by(price, day, ...) to read it from the days");
  TRY(check_words(settings, &options->rules.battery, error));
  for (int level = BATTERY_INITIAL; level <= BATTERY_FINAL; level++) {
    if (wide_less(settings[BATTERY_CAPACITY].value, settings[level].value))
      return refuse_above(&settings[level], &settings[BATTERY_CAPACITY], error);
  }
  if (task == TASK_TRADES)
    return REFUSE(
        error,
        "option 'capacity' makes a battery, which has no list of trades; call max_profit_plan");
  return STATUS_OK;
}

const OptionGroup *battery_options(void) {
  static const OptionGroup group = {BATTERY_TABLE, BATTERY_OPTIONS, apply_battery, check_battery};
  return &group;
}
