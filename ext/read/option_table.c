#include "option_table.h"

#include "../solve/rules.h"

static bool parse_amount(const Option *option, const Cell *cell, Setting *setting) {
  (void)option;
  Decimal decimal;
  if (cell->type == SQLITE_INTEGER) {
    setting->value = money_from_integer(cell->as.integer);
    return true;
  }
  if (cell->type == SQLITE_FLOAT) {
    setting->fractional = true;
    return money_from_real(cell->as.real, &setting->value);
  }
  if (!cell_to_decimal(cell, &decimal))
    return false;
  setting->fractional = decimal.fractional;
  return money_from_decimal(&decimal, &setting->value);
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

static bool parse_word(const Option *option, const Cell *cell, Setting *setting) {
  for (size_t i = 0; i < COUNT_OF(option->words) && option->words[i]; i++) {
    setting->value.low = i;
    if (cell->type == SQLITE_TEXT && text_is_word(cell->as.text, option->words[i]))
      return true;
  }
  return false;
}

/* The words of `dates` are in the order of DateOrder's bits. */
/* clang-format off */
static const Option OPTIONS[OPTION_COUNT] = {
    [OPTION_FEE] = {"fee", parse_amount, "a plain number of magnitude under 1e19", {NULL}, false},
    [OPTION_COMMISSION] = {"commission", parse_fraction,
                           "a fraction above -1 and below 1, such as 0.001", {NULL}, false},
    [OPTION_ASK] = {"ask", NULL, NULL, {NULL}, false},
    [OPTION_MAX_TRADES] = {"max_trades", parse_count, "an integer from 0", {NULL}, false},
    [OPTION_COOLDOWN] = {"cooldown", parse_count, "an integer from 0", {NULL}, false},
    [OPTION_SIDE] = {"side", parse_word, "'long', 'short', 'both' or 'reverse'",
                     {[SIDE_LONG] = "long", [SIDE_SHORT] = "short", [SIDE_BOTH] = "both",
                      [SIDE_REVERSE] = "reverse"}, false},
    [OPTION_DECIMAL] = {"decimal", parse_word, "'.' or ','", {".", ","}, false},
    [OPTION_DATES] = {"dates", parse_word, "'dmy', 'mdy' or 'ymd'", {"dmy", "mdy", "ymd"}, true},
    [OPTION_TIEBREAK] = {"tiebreak", NULL, NULL, {NULL}, true},
};
/* clang-format on */

const Option *option_at(OptionId id) {
  return &OPTIONS[id];
}

OptionId option_named(const Cell *name) {
  for (OptionId id = 0; id < OPTION_COUNT; id++) {
    if (name->type == SQLITE_TEXT && text_is_word(name->as.text, OPTIONS[id].name))
      return id;
  }
  return OPTION_COUNT;
}

bool option_parse(OptionId id, const Cell *cell, Setting *setting, Error *error) {
  const Option *option = &OPTIONS[id];
  *setting = (Setting){.given = cell->type != SQLITE_NULL};
  if (!setting->given || option->parse(option, cell, setting))
    return true;
  Shown shown;
  show_cell(cell, &shown);
  return fail(error, "option '%s' cannot be %s; pass %s", option->name, shown.text,
              option->expected);
}

bool fail_unknown_option(const Cell *name, bool has_day, Error *error) {
  char names[128] = "";
  for (OptionId id = 0; id < OPTION_COUNT; id++) {
    size_t used = strlen(names);
    if (has_day || !OPTIONS[id].needs_day)
      sqlite3_snprintf((int)(sizeof names - used), names + used, "%s%s", used ? ", " : "",
                       OPTIONS[id].name);
  }
  Shown shown;
  show_cell(name, &shown);
  return fail(error, "unknown option %s; use one of %s", shown.text, names);
}
