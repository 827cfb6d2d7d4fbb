/* Refuses options that are each fine but do not go together, and names both sides. */
#include "../solve/choose.h"
#include "option_table.h"

/* As the user wrote it: 'fee', 2. */
static void append_pair(const Pairs *pairs, OptionId id, Error *error) {
  error_append(error, "'%s'", option_at(id)->name);
  if (id < CONSTANT_OPTIONS)
    error_append(error, ", %s", show_cell(&pairs->cells[pairs->value_at[id]], &(Shown){""}));
}

/* The first option given that may put one of those rules in use. */
static OptionId option_behind(const Pairs *pairs, RuleSet rules) {
  OptionId ids[OPTION_COUNT] = {0}, *id = ids;
  list_options(ids);
  while (!pairs->settings[*id].given || !(option_at(*id)->rules & rules))
    id++;
  return *id;
}

/* Names the options that put those rules in use. */
static void append_sides(const Pairs *pairs, RuleSet rules, const char *between, Error *error) {
  for (const char *lead = "option "; rules; lead = between) {
    OptionId id = option_behind(pairs, rules);
    error_append(error, "%s", lead);
    append_pair(pairs, id, error);
    rules &= ~option_at(id)->rules;
  }
}

static Status refuse_conflict(const Pairs *pairs, Task task, RuleSet conflict, Error *error) {
  *error->text = '\0';
  if (!choose_solver(TASK_TOTAL, conflict)) {
    append_sides(pairs, conflict, " does not combine with ", error);
    error_append(error, "; %s",
                 conflict & RULES_OF_FEE
                     ? "give the cost as a share of the price, with 'commission'"
                     : "leave one out");
  } else if (task == TASK_PART) {
    error_append(error, "a part cannot hold ");
    append_sides(pairs, conflict, " with ", error);
    if (conflict & RULE_MANY_TRADES)
      error_append(error, ", which is above %d", FEW_TRADES);
    error_append(error, "; call max_profit_by on all the rows");
  } else {
    ASSERT(task == TASK_TRADES && conflict == RULE_BATTERY);
    error_append(
        error,
        "option 'capacity' makes a battery, which has no list of trades; call max_profit_plan");
  }
  return STATUS_REFUSED;
}

static Status refuse_above(const Pairs *pairs, OptionId above, OptionId below, Error *error) {
  error_write(error, "option ");
  append_pair(pairs, above, error);
  error_append(error, " is above ");
  append_pair(pairs, below, error);
  error_append(error, "; lower the one or raise the other");
  return STATUS_REFUSED;
}

static Status check_battery(const Pairs *pairs, Task task, const BatteryRules *sizes,
                            Error *error) {
  for (OptionId needed = OPTION_CAPACITY; needed <= OPTION_POWER; needed++) {
    if (!pairs->settings[needed].given)
      return REFUSE(error, "option '%s' needs '%s'; a battery takes 'capacity' and 'power'",
                    option_at(option_behind(pairs, RULE_BATTERY))->name, option_at(needed)->name);
  }
  if (!task_has_day(task) && !pairs->settings[option_of_column(COLUMN_MINUTES)].given)
    return REFUSE(error, "option 'capacity' needs 'minutes', which is how long a row lasts; pass "
                         "it, or call max_profit_by(price, day, ...) to read it from the days");
  bool has_house = pairs->settings[option_of_column(COLUMN_LOAD)].given ||
                   pairs->settings[option_of_column(COLUMN_SOLAR)].given;
  if (!has_house && (sizes->charges_from_solar || sizes->discharges_to_load)) {
    error_write(error, "option ");
    append_pair(pairs, sizes->charges_from_solar ? OPTION_CHARGE_FROM : OPTION_DISCHARGE_TO, error);
    error_append(error, " needs 'load' or 'solar'; pass what the site uses or makes on each row");
    return STATUS_REFUSED;
  }
  for (OptionId level = OPTION_INITIAL; level <= OPTION_FINAL; level++) {
    if (wide_less(sizes->capacity, pairs->settings[level].value))
      return refuse_above(pairs, level, OPTION_CAPACITY, error);
  }
  return STATUS_OK;
}

Status check_combination(const Pairs *pairs, Task task, const Rules *rules, Error *error) {
  if (rules->in_use & RULE_BATTERY)
    TRY(check_battery(pairs, task, &rules->battery, error));
  if (pairs->settings[option_of_column(COLUMN_TIEBREAK)].given &&
      pairs->settings[option_of_column(COLUMN_FILE_ORDER)].given)
    return REFUSE(error, "option 'tiebreak' does not combine with 'file_order'; keep 'tiebreak' if "
                         "it holds the time or the period, and otherwise 'file_order'");
  RuleSet conflict = conflict_among(task, rules->in_use);
  if (conflict)
    return refuse_conflict(pairs, task, conflict, error);
  if (rules->in_use & RULE_MAX_HOLD && rules->trade.min_hold > rules->trade.max_hold)
    return refuse_above(pairs, OPTION_MIN_HOLD, OPTION_MAX_HOLD, error);
  return STATUS_OK;
}
