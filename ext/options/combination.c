/* Refuses rules that are each fine but do not go together, and names both sides. */
#include "../solve/choose.h"
#include "groups.h"

/* Names the options that put those rules in use. */
static void append_sides(const Setting *settings, RuleSet rules, const char *between,
                         Error *error) {
  for (const char *lead = "option "; rules; lead = between) {
    const Setting *setting = setting_behind(settings, rules);
    error_append(error, "%s", lead);
    append_setting(setting, error);
    rules &= ~setting->option->rules;
  }
}

Status check_combination(const Setting *settings, Task task, RuleSet rules, Error *error) {
  RuleSet conflict = conflict_among(task, rules);
  if (!conflict)
    return STATUS_OK;
  *error->text = '\0';
  if (!choose_solver(TASK_TOTAL, conflict)) {
    append_sides(settings, conflict, " does not combine with ", error);
    error_append(error, "; %s",
                 conflict & RULES_OF_FEE
                     ? "give the cost as a share of the price, with 'commission'"
                     : "leave one out");
    return STATUS_REFUSED;
  }
  ASSERT(task == TASK_PART);
  error_append(error, "a part cannot hold ");
  append_sides(settings, conflict, " with ", error);
  if (conflict & RULE_MANY_TRADES)
    error_append(error, ", which is above %d", FEW_TRADES);
  error_append(error, "; call max_profit_by on all the rows");
  return STATUS_REFUSED;
}
