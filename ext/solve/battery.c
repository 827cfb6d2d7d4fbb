#include "battery.h"

/* A rounded amount with fewer bits than this is not right to one part in 10^10. */
#define FINE_BITS 33

/* About 1e-9. A smaller doubt is let pass, or one price of 1e-17 could refuse a total of 0. */
#define LEAST_DOUBT ((Money){UINT64_C(1) << 30, 0})

PER_ROW bool is_coarse(Wide amount) {
  amount = wide_magnitude(amount);
  return (amount.high | amount.low >> FINE_BITS) == 0;
}

static Money times_money(Money size, Money factor) {
  return product_divide(product_of(size, factor), MONEY_UNIT);
}

PER_ROW Money after_losses(const BatterySizes *sizes, Money amount) {
  if (wide_equal(sizes->efficiency, MONEY_ONE))
    return amount;
  return wide_negate_if(wide_is_negative(amount), money_share(amount, sizes->efficiency));
}

void rates_for_row(Rates *rates, const BatterySizes *sizes, double minutes) {
  Money length = MONEY_ZERO;
  (void)money_from_real(minutes, &length);
  Money charging = after_losses(sizes, sizes->power);
  Money both = wide_add(charging, sizes->discharge_power);
  int excess = wide_bit_length(both) > 64 ? wide_bit_length(both) - 64 : 0;
  rates->minutes = minutes;
  rates->most_in = energy_capped(times_money(charging, length));
  rates->most_out = energy_capped(times_money(sizes->discharge_power, length));
  rates->out_share =
      product_divide(product_of(wide_shift_right(sizes->discharge_power, excess), MONEY_ONE),
                     wide_shift_right(both, excess).low);
  rates->are_coarse = is_coarse(rates->most_in) || is_coarse(rates->most_out) ||
                      (is_coarse(charging) && !wide_equal(charging, sizes->power));
  rates->are_lopsided =
      is_coarse(rates->out_share) || is_coarse(wide_subtract(MONEY_ONE, rates->out_share));
}

PER_ROW bool cycling_pays(Money bought_at, Money sold_at) {
  return wide_less(bought_at, sold_at) && !money_is_none(bought_at);
}

PER_ROW Money sale_value(const BatterySizes *sizes, const Quote *quote) {
  return money_is_none(quote->sell) ? MONEY_NONE : after_losses(sizes, quote->sell);
}

bool row_cycles(const BatterySizes *sizes, const Quote *quote) {
  return cycling_pays(quote->buy, sale_value(sizes, quote));
}

/* Of equal costs, not selling comes first and buying last, so that no trade is made for nothing. */
PER_ROW Status add_piece(Battery *battery, Money cost, Energy length, End end) {
  if (wide_is_zero(length))
    return STATUS_OK;
  return pieces_add(&battery->pieces, cost, length, battery->rows, end);
}

/* What is cut from the cheap end is settled. What is cut from the dear end will never be done. */
PER_ROW Status cut(Battery *battery, End end, Energy amount, Host *host) {
  for (size_t step = 0; wide_less(MONEY_ZERO, amount); step++) {
    TRY(host_poll(host, step));
    Piece taken;
    pieces_take(&battery->pieces, end, amount, &taken);
    amount = wide_subtract(amount, taken.length);
    if (end == END_DEAR)
      continue;
    battery->value =
        product_add(battery->value, product_of(taken.length, wide_negate_if(true, taken.cost)));
    if (battery->changes)
      battery->changes[taken.tag] = wide_add(battery->changes[taken.tag], taken.length);
  }
  return STATUS_OK;
}

static void start_battery(Battery *battery, const BatterySizes *sizes) {
  battery->capacity = energy_of_level(sizes->capacity);
  battery->speck = wide_shift_right(battery->capacity, 40);
  battery->lowest = battery->highest = energy_of_level(sizes->initial);
}

static void doubt(Battery *battery, Energy length) {
  battery->doubtful = money_add(battery->doubtful, length);
}

/* Each doubtful cost is off by up to one in its last place. */
static bool is_in_doubt(const Battery *battery, const BatterySizes *sizes, Money total) {
  Money error = money_of_worth((Product){battery->doubtful, {0, 0}}, sizes->efficiency);
  return wide_less(wide_max(LEAST_DOUBT, wide_shift_right(wide_magnitude(total), FINE_BITS)),
                   error);
}

Status battery_add(Battery *battery, const BatterySizes *sizes, const Quote *quote, Host *host) {
  if (wide_is_zero(battery->capacity))
    start_battery(battery, sizes);
  if (quote->minutes != battery->rates.minutes) {
    rates_for_row(&battery->rates, sizes, quote->minutes);
    Energy slower = energy_min(battery->rates.most_in, battery->rates.most_out);
    battery->speck = energy_min(battery->speck, wide_shift_right(slower, 20));
  }
  Money sale = sale_value(sizes, quote);
  Energy in = money_is_none(quote->buy) ? MONEY_ZERO : battery->rates.most_in;
  Energy out = money_is_none(sale) ? MONEY_ZERO : battery->rates.most_out;
  battery->is_coarse |= battery->rates.are_coarse;
  if (RARELY(is_coarse(sale)) && !wide_equal(sale, quote->sell))
    doubt(battery, out);
  if (cycling_pays(quote->buy, sale)) {
    Money margin = times_money(wide_subtract(sale, quote->buy), battery->rates.out_share);
    Money cost = wide_add(quote->buy, margin);
    TRY(add_piece(battery, cost, wide_add(in, out), END_CHEAP));
    battery->is_coarse |= battery->rates.are_lopsided;
    if (is_coarse(margin) || is_coarse(wide_subtract(sale, cost)))
      doubt(battery, wide_add(in, out));
    battery->overflowed |= wide_equal(wide_max(in, out), ENERGY_MOST);
  } else {
    /* A fast path: a piece that would be cut away at once is as no quote. */
    if (wide_is_zero(battery->lowest) && pieces_end_at(&battery->pieces, END_CHEAP, sale))
      out = MONEY_ZERO;
    if (wide_equal(battery->highest, battery->capacity) &&
        pieces_end_at(&battery->pieces, END_DEAR, quote->buy))
      in = MONEY_ZERO;
    TRY(add_piece(battery, sale, out, END_CHEAP));
    TRY(add_piece(battery, quote->buy, in, END_DEAR));
  }
  if (battery->changes)
    battery->changes[battery->rows] = wide_negate_if(true, out);
  battery->rows++;
  if (!wide_is_zero(out))
    battery->value = product_add(battery->value, product_of(out, sale));
  Energy lowest = wide_subtract(battery->lowest, out), highest = wide_add(battery->highest, in);
  TRY(cut(battery, END_CHEAP, wide_negate_if(true, lowest), host));
  TRY(cut(battery, END_DEAR, wide_subtract(highest, battery->capacity), host));
  battery->lowest = wide_max(lowest, MONEY_ZERO);
  battery->highest = energy_min(highest, battery->capacity);
  battery->overflowed |=
      product_is_near_overflow(battery->value) || wide_equal(battery->highest, ENERGY_MOST);
  return STATUS_OK;
}

/* The nearest to `final` that it can end on. */
static Energy last_level(const Battery *battery, const BatterySizes *sizes) {
  return energy_min(wide_max(energy_of_level(sizes->final), battery->lowest), battery->highest);
}

Status battery_total(Battery *battery, const BatterySizes *sizes, Host *host, Money *total) {
  Energy final = last_level(battery, sizes);
  *total = MONEY_ZERO;
  if (wide_is_zero(battery->capacity))
    return STATUS_OK;
  if (battery->overflowed)
    return STATUS_TOO_VAST;
  if (battery->is_coarse)
    return STATUS_TOO_COARSE;
  if (!is_speck(wide_subtract(final, energy_of_level(sizes->final)), battery->speck))
    return STATUS_OUT_OF_REACH;
  Product cost;
  TRY(pieces_worth(&battery->pieces, wide_subtract(final, battery->lowest), host, &cost));
  *total = money_of_worth(product_add(battery->value, product_negate(cost)), sizes->efficiency);
  if (!wide_is_zero(battery->doubtful) && is_in_doubt(battery, sizes, *total))
    return STATUS_TOO_COARSE;
  return wide_less(*total, MONEY_TOTAL_LIMIT) ? STATUS_OK : STATUS_TOO_VAST;
}

void battery_free(Battery *battery) {
  array_free(&battery->pieces.nodes);
}

static Status run_battery(Battery *battery, const Problem *problem, Solution *solution) {
  const BatterySizes *sizes = &problem->rules->battery;
  if (problem->task == TASK_PLAN) {
    TRY(array_reserve(&solution->changes, problem->rows, sizeof(Energy)));
    battery->changes = solution->changes.items;
  }
  Burst burst;
  for (size_t first = 0; first < problem->rows; first += burst.count) {
    TRY(problem_fetch(problem, first, &burst));
    for (size_t i = 0; i < burst.count; i++) {
      TRY(host_poll(problem->host, first + i));
      TRY(battery_add(battery, sizes, &burst.quotes[i], problem->host));
    }
  }
  TRY(battery_total(battery, sizes, problem->host, &solution->total));
  solution->speck = battery->speck;
  if (!battery->changes)
    return STATUS_OK;
  return cut(battery, END_CHEAP, wide_subtract(last_level(battery, sizes), battery->lowest),
             problem->host);
}

Status battery_solve(const Problem *problem, Solution *solution) {
  Battery battery = {0};
  Status status = run_battery(&battery, problem, solution);
  battery_free(&battery);
  return status;
}
