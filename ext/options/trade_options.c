/* The options of trading one unit. The first three, the costs, serve either model. */
#include "groups.h"

static bool parse_fraction(Setting *setting) {
  if (!parse_amount(setting))
    return false;
  setting->fractional = !wide_is_zero(setting->value);
  return wide_less(wide_magnitude(setting->value), MONEY_ONE);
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

static bool parse_min_hold(Setting *setting) {
  if (!parse_count(setting))
    return false;
  if (setting->value.low == 1) /* as every trade is held */
    setting->value.low = 0;
  return true;
}

static bool parse_max_hold(Setting *setting) {
  return parse_count(setting) && setting->value.low > 0;
}

enum {
  TRADE_FEE,
  TRADE_COMMISSION,
  TRADE_ASK,
  TRADE_MAX_TRADES,
  TRADE_COOLDOWN,
  TRADE_SIDE,
  TRADE_MIN_HOLD,
  TRADE_MAX_HOLD,
  TRADE_MEASURE,
  TRADE_OPTIONS
};

/* clang-format off */
static const Option TRADE_TABLE[TRADE_OPTIONS] = {
    [TRADE_FEE] = {"fee", parse_amount, "a plain number of magnitude under 1e19",
                   .rules = RULES_OF_FEE},
    [TRADE_COMMISSION] = {"commission", parse_fraction,
                          "a fraction above -1 and below 1, such as 0.001",
                          .rules = RULE_COMMISSION},
    [TRADE_ASK] = {"ask", .rules = RULE_ASK, .column = COLUMN_ASK, .plural = "asks"},
    [TRADE_MAX_TRADES] = {"max_trades", parse_count, "an integer from 0", .rules = RULES_OF_LIMIT},
    [TRADE_COOLDOWN] = {"cooldown", parse_count, "an integer from 0", .rules = RULE_COOLDOWN},
    [TRADE_SIDE] = {"side", parse_choice, "'long', 'short', 'both' or 'reverse'", SIDE_NAMES,
                    .rules = RULES_OF_SIDE},
    [TRADE_MIN_HOLD] = {"min_hold", parse_min_hold, "an integer from 0", .rules = RULE_MIN_HOLD},
    [TRADE_MAX_HOLD] = {"max_hold", parse_max_hold, "an integer from 1", .rules = RULE_MAX_HOLD},
    [TRADE_MEASURE] = {"measure", parse_choice, "'money', 'return' or 'log'", MEASURE_NAMES,
                       .rules = RULE_COMPOUND},
};
/* clang-format on */

static void apply_trading(const Setting *settings, Options *options) {
  options->rules.trade =
      (TradeRules){.costs = {settings[TRADE_FEE].value, settings[TRADE_COMMISSION].value},
                   .is_limited = settings[TRADE_MAX_TRADES].given,
                   .max_trades = settings[TRADE_MAX_TRADES].value.low,
                   .cooldown = settings[TRADE_COOLDOWN].value.low,
                   .min_hold = settings[TRADE_MIN_HOLD].value.low,
                   .max_hold = settings[TRADE_MAX_HOLD].value.low,
                   .side = (Side)settings[TRADE_SIDE].value.low,
                   .measure = (Measure)settings[TRADE_MEASURE].value.low};
  if (settings[TRADE_FEE].fractional || settings[TRADE_COMMISSION].fractional ||
      rules_compound(&options->rules.trade))
    options->notation |= HAS_FRACTION;
}

static Status check_trading(const Setting *settings, Task task, const Options *options,
                            Error *error) {
  (void)task;
  const TradeRules *rules = &options->rules.trade;
  if (rules->max_hold && rules->min_hold > rules->max_hold)
    return refuse_above(&settings[TRADE_MIN_HOLD], &settings[TRADE_MAX_HOLD], error);
  return STATUS_OK;
}

const OptionGroup *trade_options(void) {
  static const OptionGroup group = {TRADE_TABLE, TRADE_OPTIONS, apply_trading, check_trading};
  return &group;
}
