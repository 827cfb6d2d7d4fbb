/* A battery's best total, in O(log n) a row and with no grid of levels.
 *
 * The best total, as a function of the level, is concave and piecewise linear. It is kept as its
 * value at the lowest level, and its pieces: what each further amount costs to have. A row first
 * sells all that it can, and then adds a piece for not having sold, and one for buying. The
 * function is cut back to between empty and full, and what is cut from the cheap end is what was
 * done.
 *
 * Costs are for a unit at the meter, so a sale counts times the efficiency. With that, nothing is
 * divided before the end, and a trade that only breaks even is seen to. */
#include "battery.h"

/* A rounded amount with fewer bits than this is not right to one part in 10^10. */
#define PRECISE_BITS 33

/* About 1e-9. A smaller rounding error is let pass, or one price of 1e-17 could refuse a total of
 * 0. */
#define HARMLESS_ERROR ((Money){UINT64_C(1) << 30, 0})

PER_ROW bool is_imprecise(Wide amount) {
  amount = wide_magnitude(amount);
  return (amount.high | amount.low >> PRECISE_BITS) == 0;
}

PER_ROW Money after_losses(const BatteryRules *rules, Money amount) {
  if (wide_equal(rules->efficiency, MONEY_ONE))
    return amount;
  return wide_negate_if(wide_is_negative(amount), money_share(amount, rules->efficiency));
}

void rates_for_row(Rates *rates, const BatteryRules *rules, Money minutes) {
  Money charging = after_losses(rules, rules->power);
  Money both = wide_add(charging, rules->discharge_power);
  int excess = wide_bit_length(both) > 64 ? wide_bit_length(both) - 64 : 0;
  rates->minutes = minutes;
  rates->most_in = energy_of_power(charging, minutes);
  rates->most_out = energy_of_power(rules->discharge_power, minutes);
  rates->out_share =
      product_divide(product_of(wide_shift_right(rules->discharge_power, excess), MONEY_ONE),
                     wide_shift_right(both, excess).low);
  rates->are_imprecise = is_imprecise(rates->most_in.count) ||
                         is_imprecise(rates->most_out.count) ||
                         (is_imprecise(charging) && !wide_equal(charging, rules->power));
  rates->shares_are_imprecise =
      is_imprecise(rates->out_share) || is_imprecise(wide_subtract(MONEY_ONE, rates->out_share));
}

PER_ROW bool cycling_pays(Money bought_at, Money sold_at) {
  return wide_less(bought_at, sold_at) && !money_is_none(bought_at);
}

PER_ROW Money sale_value(const BatteryRules *rules, const Quote *quote) {
  return money_is_none(quote->sell) ? MONEY_NONE : after_losses(rules, quote->sell);
}

bool row_cycles(const BatteryRules *rules, const Quote *quote) {
  return cycling_pays(quote->buy, sale_value(rules, quote));
}

/* Of equal costs, not selling comes first and buying last, so that no trade is made for nothing. */
PER_ROW Status add_piece(Battery *battery, Money cost, Energy length, End end) {
  if (energy_is_zero(length))
    return STATUS_OK;
  return pieces_add(&battery->pieces, cost, length, battery->rows, end);
}

/* What is cut from the cheap end is settled. What is cut from the other will never be done. */
PER_ROW Status cut(Battery *battery, End end, Energy amount, Host *host) {
  for (size_t step = 0; energy_less(ENERGY_ZERO, amount); step++) {
    TRY(host_poll(host, step));
    Piece taken;
    pieces_take(&battery->pieces, end, amount, &taken);
    amount = energy_subtract(amount, taken.length);
    if (end == END_EXPENSIVE)
      continue;
    battery->value =
        product_add(battery->value, worth_of(taken.length, wide_negate_if(true, taken.cost)));
    if (battery->changes)
      battery->changes[taken.tag] = energy_add(battery->changes[taken.tag], taken.length);
  }
  return STATUS_OK;
}

static void start_battery(Battery *battery, const BatteryRules *rules) {
  battery->capacity = energy_of_amount(rules->capacity);
  battery->tolerance = (Energy){wide_shift_right(battery->capacity.count, 40)};
  battery->lowest = battery->highest = energy_of_amount(rules->initial);
}

static void note_rounded_cost(Battery *battery, Energy length) {
  battery->rounded.count = money_add(battery->rounded.count, length.count);
}

/* Each rounded cost is off by up to one in its last place. */
static bool rounding_may_show(const Battery *battery, const BatteryRules *rules, Money total) {
  Money error = money_of_worth(worth_of(battery->rounded, (Money){1, 0}), rules->efficiency);
  return wide_less(wide_max(HARMLESS_ERROR, wide_shift_right(wide_magnitude(total), PRECISE_BITS)),
                   error);
}

Status battery_add(Battery *battery, const BatteryRules *rules, const Period *period, Host *host) {
  const Quote *quote = &period->quote;
  if (energy_is_zero(battery->capacity))
    start_battery(battery, rules);
  if (!wide_equal(period->minutes, battery->rates.minutes)) {
    rates_for_row(&battery->rates, rules, period->minutes);
    Energy slower = energy_min(battery->rates.most_in, battery->rates.most_out);
    battery->tolerance =
        energy_min(battery->tolerance, (Energy){wide_shift_right(slower.count, 20)});
  }
  Money sale = sale_value(rules, quote);
  Energy in = money_is_none(quote->buy) ? ENERGY_ZERO : battery->rates.most_in;
  Energy out = money_is_none(sale) ? ENERGY_ZERO : battery->rates.most_out;
  battery->is_imprecise |= battery->rates.are_imprecise;
  if (RARELY(is_imprecise(sale)) && !wide_equal(sale, quote->sell))
    note_rounded_cost(battery, out);
  if (cycling_pays(quote->buy, sale)) {
    Money margin = money_times(wide_subtract(sale, quote->buy), battery->rates.out_share);
    Money cost = wide_add(quote->buy, margin);
    TRY(add_piece(battery, cost, energy_add(in, out), END_CHEAP));
    battery->is_imprecise |= battery->rates.shares_are_imprecise;
    if (is_imprecise(margin) || is_imprecise(wide_subtract(sale, cost)))
      note_rounded_cost(battery, energy_add(in, out));
    battery->overflowed |= energy_equal(energy_max(in, out), ENERGY_MOST);
  } else {
    /* A fast path: a piece that would be cut away at once is as no quote. */
    if (energy_is_zero(battery->lowest) && pieces_end_at(&battery->pieces, END_CHEAP, sale))
      out = ENERGY_ZERO;
    if (energy_equal(battery->highest, battery->capacity) &&
        pieces_end_at(&battery->pieces, END_EXPENSIVE, quote->buy))
      in = ENERGY_ZERO;
    TRY(add_piece(battery, sale, out, END_CHEAP));
    TRY(add_piece(battery, quote->buy, in, END_EXPENSIVE));
  }
  if (battery->changes)
    battery->changes[battery->rows] = energy_negate(out);
  battery->rows++;
  if (!energy_is_zero(out))
    battery->value = product_add(battery->value, worth_of(out, sale));
  Energy lowest = energy_subtract(battery->lowest, out), highest = energy_add(battery->highest, in);
  TRY(cut(battery, END_CHEAP, energy_negate(lowest), host));
  TRY(cut(battery, END_EXPENSIVE, energy_subtract(highest, battery->capacity), host));
  battery->lowest = energy_max(lowest, ENERGY_ZERO);
  battery->highest = energy_min(highest, battery->capacity);
  battery->overflowed |=
      product_is_near_overflow(battery->value) || energy_equal(battery->highest, ENERGY_MOST);
  return STATUS_OK;
}

/* The nearest to `final` that it can end on. */
static Energy last_level(const Battery *battery, const BatteryRules *rules) {
  return energy_min(energy_max(energy_of_amount(rules->final), battery->lowest), battery->highest);
}

Status battery_total(Battery *battery, const BatteryRules *rules, Host *host, Money *total) {
  Energy final = last_level(battery, rules);
  *total = MONEY_ZERO;
  if (energy_is_zero(battery->capacity))
    return STATUS_OK;
  if (battery->overflowed)
    return STATUS_OVERFLOW;
  if (battery->is_imprecise)
    return STATUS_IMPRECISE;
  if (!energy_is_within(energy_subtract(final, energy_of_amount(rules->final)), battery->tolerance))
    return STATUS_OUT_OF_REACH;
  Product cost;
  TRY(pieces_worth(&battery->pieces, energy_subtract(final, battery->lowest), host, &cost));
  *total = money_of_worth(product_add(battery->value, product_negate(cost)), rules->efficiency);
  if (!energy_is_zero(battery->rounded) && rounding_may_show(battery, rules, *total))
    return STATUS_IMPRECISE;
  return wide_less(*total, MONEY_TOTAL_LIMIT) ? STATUS_OK : STATUS_OVERFLOW;
}

void battery_free(Battery *battery) {
  array_free(&battery->pieces.nodes);
}

static Status run_battery(Battery *battery, const BatteryProblem *problem,
                          BatterySolution *solution) {
  const BatteryRules *rules = problem->rules;
  if (problem->wants_plan) {
    TRY(array_reserve(&solution->changes, problem->rows, sizeof(Energy)));
    battery->changes = solution->changes.items;
  }
  for (size_t place = 0; place < problem->rows; place++) {
    TRY(host_poll(problem->host, place));
    Period period = period_at(problem, place);
    TRY(battery_add(battery, rules, &period, problem->host));
  }
  TRY(battery_total(battery, rules, problem->host, &solution->total));
  solution->tolerance = battery->tolerance;
  if (!battery->changes)
    return STATUS_OK;
  return cut(battery, END_CHEAP, energy_subtract(last_level(battery, rules), battery->lowest),
             problem->host);
}

Status battery_solve(const BatteryProblem *problem, BatterySolution *solution) {
  Battery battery = {0};
  Status status = run_battery(&battery, problem, solution);
  battery_free(&battery);
  return status;
}
