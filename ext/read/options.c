#include "options.h"

static Status check_name(const Cell *name, OptionId id, bool has_day, int at, int argc,
                         Error *error) {
  if (id == OPTION_COUNT && at == 1 && argc % 2 == 0) {
    Shown shown;
    show_cell(name, &shown);
    return REFUSE(error,
                  "the second argument, %s, is not an option name; to order by a day, call "
                  "max_profit_by(price, day)",
                  shown.text);
  }
  if (id == OPTION_COUNT)
    return refuse_unknown_option(name, has_day, error);
  if (option_at(id)->needs_day && !has_day)
    return REFUSE(error, "option '%s' needs a day; call max_profit_by(price, day, '%s', ...)",
                  option_at(id)->name, option_at(id)->name);
  if (at + 1 == argc)
    return REFUSE(error, "option '%s' has no value; pass names and values in pairs",
                  option_at(id)->name);
  return STATUS_OK;
}

static Status read_pairs(Pairs *pairs, bool has_day, int argc, sqlite3_value **argv, Error *error) {
  memset(pairs, 0, sizeof *pairs);
  for (int at = 1 + has_day; at < argc; at += 2) {
    Cell name;
    TRY(read_cell(argv[at], &name));
    OptionId id = option_named(&name);
    TRY(check_name(&name, id, has_day, at, argc, error));
    if (pairs->value_at[id])
      return REFUSE(error, "option '%s' is given twice; keep one", option_at(id)->name);
    pairs->cells[at] = name;
    pairs->value_at[id] = at + 1;
    Cell *value = &pairs->cells[at + 1];
    if (option_at(id)->parse) {
      TRY(read_cell(argv[at + 1], value));
      TRY(option_parse(id, value, &pairs->settings[id], error));
    } else {
      pairs->settings[id].given = true;
    }
  }
  return STATUS_OK;
}

static bool makes_result_real(const Pairs *pairs) {
  return pairs->settings[OPTION_FEE].fractional || pairs->settings[OPTION_COMMISSION].fractional ||
         pairs->settings[OPTION_MEASURE].value.low != MEASURE_MONEY ||
         pairs->settings[OPTION_CAPACITY].given;
}

static Costs costs_of(const Setting *settings) {
  return (Costs){settings[OPTION_FEE].value, settings[OPTION_COMMISSION].value};
}

static TradeRules trade_rules(const Setting *settings) {
  return (TradeRules){.costs = costs_of(settings),
                      .is_limited = settings[OPTION_MAX_TRADES].given,
                      .max_trades = settings[OPTION_MAX_TRADES].value.low,
                      .cooldown = settings[OPTION_COOLDOWN].value.low,
                      .min_hold = settings[OPTION_MIN_HOLD].value.low,
                      .max_hold = settings[OPTION_MAX_HOLD].value.low,
                      .side = (Side)settings[OPTION_SIDE].value.low,
                      .measure = (Measure)settings[OPTION_MEASURE].value.low};
}

static Money value_or(const Setting *setting, Money otherwise) {
  return setting->given ? setting->value : otherwise;
}

static BatteryRules battery_rules(const Setting *settings) {
  Money power = settings[OPTION_POWER].value, initial = settings[OPTION_INITIAL].value;
  return (BatteryRules){.costs = costs_of(settings),
                        .capacity = settings[OPTION_CAPACITY].value,
                        .power = power,
                        .discharge_power = value_or(&settings[OPTION_DISCHARGE_POWER], power),
                        .efficiency = value_or(&settings[OPTION_EFFICIENCY], MONEY_ONE),
                        .initial = initial,
                        .final = value_or(&settings[OPTION_FINAL], initial),
                        .max_cycles = settings[OPTION_MAX_CYCLES].value,
                        .import_limit = value_or(&settings[OPTION_IMPORT_LIMIT], MONEY_MOST),
                        .export_limit = value_or(&settings[OPTION_EXPORT_LIMIT], MONEY_MOST),
                        .charges_from_solar = !wide_is_zero(settings[OPTION_CHARGE_FROM].value),
                        .discharges_to_load = !wide_is_zero(settings[OPTION_DISCHARGE_TO].value)};
}

static void apply(Options *options, const Pairs *pairs) {
  const Setting *settings = pairs->settings;
  RuleSet given = 0;
  for (OptionId id = 0; id < OPTION_COUNT; id++)
    given |= settings[id].given ? option_at(id)->rules : 0;
  options->rules = (Rules){0, trade_rules(settings), battery_rules(settings)};
  rules_complete(&options->rules, given);
  if (settings[OPTION_DECIMAL].given)
    options->decimal = *option_at(OPTION_DECIMAL)->choices[settings[OPTION_DECIMAL].value.low];
  if (settings[OPTION_DATES].given)
    options->dates = (DateOrder)(1U << settings[OPTION_DATES].value.low);
  for (Column column = COLUMN_PRICE + 1; column < COLUMNS; column++) {
    options->column_at[column] = pairs->value_at[option_of_column(column)];
    options->columns |= options->column_at[column] ? 1U << column : 0;
  }
}

/* Copies those of the cells that have a type, and points them at the copies of their texts. */
static Status constants_copy(Constants *constants, Cell *cells, int count, int first_name) {
  uint64_t items = 0, text_bytes = 0;
  for (int at = 0; at < count; at++) {
    items += cells[at].type != 0;
    text_bytes += cell_length(&cells[at]) + 1;
  }
  constants->items = constants->end = host_resize(NULL, items * sizeof(Constant) + text_bytes);
  if (!constants->items)
    return STATUS_NO_MEMORY;
  char *texts = (char *)(constants->items + items);
  for (int at = 0; at < count; at++) {
    size_t length = cell_length(&cells[at]);
    if (cells[at].type == CELL_TEXT) {
      memcpy(texts, cells[at].as.text.at, length);
      texts[length] = '\0';
      cells[at].as.text = (Scan){texts, texts + length};
      texts += length + 1;
    }
  }
  for (int first = first_name; first <= first_name + 1; first++) {
    constants->values = constants->end;
    for (int at = first; at < count; at += 2) {
      if (cells[at].type)
        *constants->end++ = (Constant){at, (int)cell_length(&cells[at]), cells[at]};
    }
  }
  return STATUS_OK;
}

static Status keep_first_row(Options *options, Pairs *pairs, bool has_day) {
  options->first_pairs = host_resize(NULL, sizeof *pairs);
  if (!options->first_pairs)
    return STATUS_NO_MEMORY;
  TRY(constants_copy(&options->constants, pairs->cells, MOST_ARGUMENTS, 1 + has_day));
  *options->first_pairs = *pairs;
  options->first_notation = options->notation;
  return STATUS_OK;
}

/* Other spellings of the first row's values are fine: 2, 2.0 and '2' are one fee. */
static Status check_same_meaning(const Pairs *first, const Pairs *pairs, Error *error) {
  if (memcmp(first->value_at, pairs->value_at, sizeof first->value_at) != 0)
    return REFUSE(error, "the option names differ between rows; pass them as constants");
  for (OptionId id = 0; id < OPTION_COUNT; id++) {
    const Setting *was = &first->settings[id], *is = &pairs->settings[id];
    if (was->given == is->given && wide_equal(was->value, is->value))
      continue;
    Shown shown[2];
    show_cell(&first->cells[first->value_at[id]], &shown[0]);
    show_cell(&pairs->cells[first->value_at[id]], &shown[1]);
    return REFUSE(
        error,
        "option '%s' is %s on one row and %s on another; pass the same value on every row "
        "of a series",
        option_at(id)->name, shown[0].text, shown[1].text);
  }
  return STATUS_OK;
}

Status read_options_anew(Options *options, Task task, int argc, sqlite3_value **argv,
                         Error *error) {
  bool has_day = task_has_day(task);
  if (argc <= has_day)
    return REFUSE(error, "too few arguments; pass %s, then any options",
                  has_day ? "a price and a day" : "a price");
  Pairs pairs;
  TRY(read_pairs(&pairs, has_day, argc, argv, error));
  options->notation = makes_result_real(&pairs) ? HAS_FRACTION : 0;
  if (options->constants.items)
    return check_same_meaning(options->first_pairs, &pairs, error);
  apply(options, &pairs);
  TRY(check_combination(&pairs, task, &options->rules, error));
  return keep_first_row(options, &pairs, has_day);
}

Status read_one_option(Options *options, OptionId id, sqlite3_value *value, Error *error) {
  Pairs pairs;
  Cell cell;
  memset(&pairs, 0, sizeof pairs);
  TRY(read_cell(value, &cell));
  TRY(option_parse(id, &cell, &pairs.settings[id], error));
  apply(options, &pairs);
  return STATUS_OK;
}

void options_free(Options *options) {
  host_free(options->first_pairs);
  host_free(options->constants.items);
}
