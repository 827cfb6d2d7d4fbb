#include "option_table.h"

static bool parse_amount(const Option *option, const Cell *cell, Setting *setting) {
  (void)option;
  return cell_to_money(cell, &setting->value, &setting->fractional);
}

static bool parse_level(const Option *option, const Cell *cell, Setting *setting) {
  return parse_amount(option, cell, setting) && !wide_is_negative(setting->value);
}

static bool parse_size(const Option *option, const Cell *cell, Setting *setting) {
  return parse_level(option, cell, setting) && !wide_is_zero(setting->value);
}

static bool parse_efficiency(const Option *option, const Cell *cell, Setting *setting) {
  return parse_size(option, cell, setting) && !wide_less(MONEY_ONE, setting->value);
}

static bool parse_fraction(const Option *option, const Cell *cell, Setting *setting) {
  if (!parse_amount(option, cell, setting))
    return false;
  setting->fractional = !wide_is_zero(setting->value);
  return wide_less(wide_magnitude(setting->value), MONEY_ONE);
}

static bool parse_count(const Option *option, const Cell *cell, Setting *setting) {
  (void)option;
  Key key;
  if (!cell_to_key(cell, &key) || !key_is_whole(key) || key_to_real(key) < 0)
    return false;
  /* No series is long enough to tell a larger count from this one. */
  int64_t count = INT64_MAX;
  (void)key_to_integer(key, &count);
  setting->value.low = (uint64_t)count;
  return true;
}

static bool parse_min_hold(const Option *option, const Cell *cell, Setting *setting) {
  if (!parse_count(option, cell, setting))
    return false;
  if (setting->value.low == 1) /* as every trade is held */
    setting->value.low = 0;
  return true;
}

static bool parse_max_hold(const Option *option, const Cell *cell, Setting *setting) {
  return parse_count(option, cell, setting) && setting->value.low > 0;
}

static bool parse_choice(const Option *option, const Cell *cell, Setting *setting) {
  for (size_t i = 0; i < COUNT_OF(option->choices) && option->choices[i]; i++) {
    setting->value.low = i;
    if (cell->type == CELL_TEXT && text_is(cell->as.text, option->choices[i]))
      return true;
  }
  return false;
}

#define FROM_ZERO "a plain number from 0 and under 1e19"
#define A_LEVEL "a plain number from 0 to the capacity"

/* The choices of `dates` are in the order of DateOrder's bits. */
/* clang-format off */
static const Option OPTIONS[CONSTANT_OPTIONS] = {
    [OPTION_FEE] = {"fee", parse_amount, "a plain number of magnitude under 1e19",
                    .rules = RULES_OF_FEE},
    [OPTION_COMMISSION] = {"commission", parse_fraction,
                           "a fraction above -1 and below 1, such as 0.001",
                           .rules = RULE_COMMISSION},
    [OPTION_MAX_TRADES] = {"max_trades", parse_count, "an integer from 0", .rules = RULES_OF_LIMIT},
    [OPTION_COOLDOWN] = {"cooldown", parse_count, "an integer from 0", .rules = RULE_COOLDOWN},
    [OPTION_SIDE] = {"side", parse_choice, "'long', 'short', 'both' or 'reverse'",
                     {[SIDE_LONG] = "long", [SIDE_SHORT] = "short", [SIDE_BOTH] = "both",
                      [SIDE_REVERSE] = "reverse"}, .rules = RULES_OF_SIDE},
    [OPTION_MIN_HOLD] = {"min_hold", parse_min_hold, "an integer from 0", .rules = RULE_MIN_HOLD},
    [OPTION_MAX_HOLD] = {"max_hold", parse_max_hold, "an integer from 1", .rules = RULE_MAX_HOLD},
    [OPTION_MEASURE] = {"measure", parse_choice, "'money', 'return' or 'log'",
                        {[MEASURE_MONEY] = "money", [MEASURE_RETURN] = "return",
                         [MEASURE_LOG] = "log"}, .rules = RULE_COMPOUND},
    [OPTION_CAPACITY] = {"capacity", parse_size, A_SIZE, .rules = RULE_BATTERY},
    [OPTION_POWER] = {"power", parse_size, A_SIZE, .rules = RULE_BATTERY},
    [OPTION_DISCHARGE_POWER] = {"discharge_power", parse_size, A_SIZE, .rules = RULE_BATTERY},
    [OPTION_EFFICIENCY] = {"efficiency", parse_efficiency,
                           "a fraction above 0 and up to 1, such as 0.88", .rules = RULE_BATTERY},
    [OPTION_INITIAL] = {"initial", parse_level, A_LEVEL, .rules = RULE_BATTERY},
    [OPTION_FINAL] = {"final", parse_level, A_LEVEL, .rules = RULE_BATTERY},
    [OPTION_IMPORT_LIMIT] = {"import_limit", parse_level, FROM_ZERO, .rules = RULES_OF_SITE},
    [OPTION_EXPORT_LIMIT] = {"export_limit", parse_level, FROM_ZERO, .rules = RULES_OF_SITE},
    [OPTION_CHARGE_FROM] = {"charge_from", parse_choice, "'grid' or 'solar'", {"grid", "solar"},
                            .rules = RULES_OF_SITE},
    [OPTION_DISCHARGE_TO] = {"discharge_to", parse_choice, "'grid' or 'load'", {"grid", "load"},
                             .rules = RULES_OF_SITE},
    [OPTION_MAX_CYCLES] = {"max_cycles", parse_level, FROM_ZERO,
                           .rules = RULE_BATTERY | RULE_MAX_CYCLES},
    [OPTION_DECIMAL] = {"decimal", parse_choice, "'.' or ','", .choices = {".", ","}},
    [OPTION_DATES] = {"dates", parse_choice, "'dmy', 'mdy', 'ymd' or 'unix'",
                      {"dmy", "mdy", "ymd", "unix"}, .needs_day = true},
};
/* clang-format on */

const Option *option_at(OptionId id) {
  return id < CONSTANT_OPTIONS ? &OPTIONS[id] : column_option((Column)(id - CONSTANT_OPTIONS + 1));
}

void list_options(OptionId ids[OPTION_COUNT]) {
  for (OptionId constant = 0; constant < CONSTANT_OPTIONS; constant++) {
    *ids++ = constant;
    for (OptionId column = CONSTANT_OPTIONS; column < OPTION_COUNT; column++) {
      if (option_at(column)->listed_after == constant)
        *ids++ = column;
    }
  }
}

OptionId option_named(const Cell *name) {
  for (OptionId id = 0; id < OPTION_COUNT; id++) {
    if (name->type == CELL_TEXT && text_is(name->as.text, option_at(id)->name))
      return id;
  }
  return OPTION_COUNT;
}

Status option_parse(OptionId id, const Cell *cell, Setting *setting, Error *error) {
  const Option *option = &OPTIONS[id];
  *setting = (Setting){.given = cell->type != CELL_NULL};
  if (!setting->given || option->parse(option, cell, setting))
    return STATUS_OK;
  if (cell_length(cell) > TEXT_LIMIT) {
    error_write(error, "option '%s', %s", option->name, show_cell(cell, &(Shown){""}));
    return refuse_for_length_or(error, cell, "");
  }
  return REFUSE(error, "option '%s' cannot be %s; pass %s", option->name,
                show_cell_at(cell, cell_number_stop(cell), &(Shown){""}), option->expected);
}

Status refuse_unknown_option(const Cell *name, bool has_day, Error *error) {
  const char *lead = "; use one of ";
  error_write(error, "unknown option %s", show_cell(name, &(Shown){""}));
  OptionId ids[OPTION_COUNT];
  list_options(ids);
  for (int i = 0; i < OPTION_COUNT; i++) {
    if (option_at(ids[i])->needs_day && !has_day)
      continue;
    error_append(error, "%s%s", lead, option_at(ids[i])->name);
    lead = ", ";
  }
  return STATUS_REFUSED;
}
