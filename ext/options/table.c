#include "table.h"

static bool parse_amount(Setting *setting) {
  return cell_to_money(&setting->cell, &setting->value, &setting->fractional);
}

static bool parse_fraction(Setting *setting) {
  return parse_amount(setting) && money_is_under(setting->value, MONEY_ONE);
}

static bool parse_level(Setting *setting) {
  return parse_amount(setting) && !wide_is_negative(setting->value);
}

static bool parse_size(Setting *setting) {
  return parse_level(setting) && !wide_is_zero(setting->value);
}

static bool parse_efficiency(Setting *setting) {
  return parse_size(setting) && !wide_less(MONEY_ONE, setting->value);
}

static bool parse_count(Setting *setting) {
  Key key;
  if (!cell_to_key(&setting->cell, &key) || !key_is_whole(key) || key_to_real(key) < 0)
    return false;
  /* No series is long enough to tell a larger count from this one. */
  int64_t count = INT64_MAX;
  (void)key_to_integer(key, &count);
  setting->value.low = (uint64_t)count;
  return true;
}

/* Every trade is held for 1 row, so that is the default. */
static bool parse_min_hold(Setting *setting) {
  bool is_count = parse_count(setting);
  setting->value.low -= setting->value.low == 1;
  return is_count;
}

static bool parse_max_hold(Setting *setting) {
  return parse_count(setting) && setting->value.low > 0;
}

static bool parse_choice(Setting *setting) {
  for (size_t i = 0; i < COUNT_OF(setting->option->choices) && setting->option->choices[i]; i++) {
    setting->value.low = i;
    if (setting->cell.type == CELL_TEXT &&
        text_is(setting->cell.as.text, setting->option->choices[i]))
      return true;
  }
  return false;
}

static bool parse_mark(Setting *setting) {
  bool is_mark = parse_choice(setting);
  setting->value.low = (uint64_t)*setting->option->choices[setting->value.low];
  return is_mark;
}

static bool parse_date_order(Setting *setting) {
  bool is_order = parse_choice(setting);
  setting->value.low = UINT64_C(1) << setting->value.low;
  return is_order;
}

static bool parse_zone(Setting *setting) {
  setting->value.low =
      cell_is_short_text(&setting->cell) ? (uint64_t)zone_number(setting->cell.as.text) : 0;
  return setting->value.low;
}

#define OPTION(name) #name, offsetof(Settings, name)
#define A_COUNT parse_count, .expected = "an integer from 0"
#define A_LEVEL parse_level, .expected = "a plain number from 0 to the capacity"
#define A_LIMIT parse_level, .expected = "a plain number from 0 and under 1e19"

static const Option OPTIONS[] = {
    {OPTION(fee), RULES_OF_FEE, parse_amount, .expected = "a plain number of magnitude under 1e19"},
    {OPTION(commission), RULE_COMMISSION, parse_fraction,
     .expected = "a fraction above -1 and below 1, such as 0.001"},
    {OPTION(ask), RULE_ASK, .column = COLUMN_ASK, .plural = "asks"},
    {OPTION(max_trades), RULES_OF_LIMIT, A_COUNT},
    {OPTION(cooldown), RULE_COOLDOWN, A_COUNT},
    {OPTION(side), RULES_OF_SIDE, parse_choice, "'long', 'short', 'both' or 'reverse'",
     .choices = {SIDE_NAMES}},
    {OPTION(min_hold), RULE_MIN_HOLD, parse_min_hold, .expected = "an integer from 0"},
    {OPTION(max_hold), RULE_MAX_HOLD, parse_max_hold, .expected = "an integer from 1"},
    {OPTION(measure), RULE_COMPOUND, parse_choice, "'money', 'return' or 'log'",
     .choices = {MEASURE_NAMES}},

    {OPTION(capacity), RULE_BATTERY, parse_size, .expected = A_SIZE},
    {OPTION(power), RULE_BATTERY, parse_size, .expected = A_SIZE},
    {OPTION(minutes), RULE_BATTERY, .scope = FOR_ALL, COLUMN_MINUTES, "values of 'minutes'"},
    {OPTION(discharge_power), RULE_BATTERY, parse_size, .expected = A_SIZE},
    {OPTION(efficiency), RULE_BATTERY, parse_efficiency,
     .expected = "a fraction above 0 and up to 1, such as 0.88"},
    {OPTION(initial), RULE_BATTERY, A_LEVEL},
    {OPTION(final), RULE_BATTERY, A_LEVEL},
    {OPTION(load), RULES_OF_SITE, .column = COLUMN_LOAD, .plural = "loads"},
    {OPTION(solar), RULES_OF_SITE, .column = COLUMN_SOLAR, .plural = "values of 'solar'"},
    {OPTION(import_limit), RULES_OF_SITE, A_LIMIT},
    {OPTION(export_limit), RULES_OF_SITE, A_LIMIT},
    {OPTION(charge_from), RULES_OF_SITE, parse_choice, "'grid' or 'solar'",
     .choices = {"grid", "solar"}},
    {OPTION(discharge_to), RULES_OF_SITE, parse_choice, "'grid' or 'load'",
     .choices = {"grid", "load"}},
    {OPTION(max_cycles), RULE_BATTERY | RULE_MAX_CYCLES, A_LIMIT},
    {OPTION(standby), RULES_OF_SITE, A_LIMIT},
    {OPTION(control), RULE_BATTERY, parse_choice, "'best' or 'self_consumption'",
     .choices = {"best", "self_consumption"}},

    {OPTION(decimal), 0, parse_mark, "'.' or ','", .choices = {".", ","}},
    {OPTION(dates),
     0,
     parse_date_order,
     "'dmy', 'mdy', 'ymd' or 'unix'",
     {DATE_ORDER_NAMES},
     .scope = FOR_DAYS},
    {OPTION(tiebreak), .scope = FOR_DAYS, .column = COLUMN_TIEBREAK},
    {OPTION(file_order), .scope = FOR_DAYS, .column = COLUMN_FILE_ORDER},
    {OPTION(zone), 0, parse_zone,
     "a name such as 'Europe/Berlin' or 'UTC', or an offset such as '+10:00'", .scope = FOR_DAYS},
    {OPTION(stamps), 0, parse_choice, "'start' or 'end'", {"start", "end"}, .scope = FOR_TIMES},
    {.name = NULL}};

const Option *all_options(void) {
  return OPTIONS;
}

const Option *option_at(size_t offset) {
  ASSERT(OPTIONS[offset / sizeof(Setting)].offset == offset);
  return &OPTIONS[offset / sizeof(Setting)];
}

const Option *column_option(Column column) {
  static const Option price = {"price", .plural = "prices"};
  const Option *option = column == COLUMN_PRICE ? &price : OPTIONS;
  while (option->column != column)
    option++;
  return option;
}

Status read_setting(const Option *option, sqlite3_value *value, Setting *setting, Error *error) {
  const Cell *cell = &setting->cell;
  *setting = (Setting){.option = option};
  if (option->parse)
    TRY(read_cell(value, &setting->cell));
  setting->given = cell->type != CELL_NULL;
  if (!option->parse || !setting->given || option->parse(setting))
    return STATUS_OK;
  if (cell_length(cell) > TEXT_LIMIT) {
    error_write(error, "option '%s', %s", option->name, show_cell(cell, SHOWN));
    return refuse_for_length_or(error, cell, "");
  }
  return REFUSE(error, "option '%s' cannot be %s; pass %s", option->name,
                show_cell_at(cell, cell_number_stop(cell), SHOWN), option->expected);
}
