/* A battery's rules, and what they come to on one row. */
#pragma once

#include "../series/row.h"
#include "energy.h"

/* Report an overflow before a loss of precision, since other units may cure both. */
PER_ROW void note_fault(Status *noted, Status fault) {
  if (fault != STATUS_OK && (*noted == STATUS_OK || *noted == STATUS_IMPRECISE))
    *noted = fault;
}

/* As the options give them. */
typedef struct BatteryRules {
  Costs costs;
  Money capacity, initial, final, power, discharge_power, efficiency;
  uint64_t efficiency_billionths;       /* 0 if it has more places */
  Energy full, first_level, last_level; /* the first three, as energy */
  bool limits_cycles;
  Energy allowed; /* to be delivered, by max_cycles */
  bool has_site; /* any of the following, or a load or solar; otherwise it has the grid to itself */
  Money import_limit; /* MONEY_MOST for none */
  Money export_limit, standby;
  bool has_house;     /* a load or solar */
  bool follows_house; /* a plain inverter: see inverter.c */
  bool charges_from_solar, discharges_to_load;
} BatteryRules;

/* A row, as a battery sees it. */
typedef struct {
  Quote quote; /* before the fee, which is on what the battery delivers */
  Money minutes, load, solar;
} Period;

/* The limits as energy, in a row of some length. Zeroed memory is that of no time. */
typedef struct {
  Money minutes;
  Energy most_drawn;
  Energy most_in; /* the same, as it raises the level */
  Energy most_out, most_imported, most_exported;
  Money out_share; /* of in and out together */
  Energy standby;
  Status fault; /* STATUS_OK, unless 18 places cannot hold these */
} Rates;

INTERNAL void rates_for_row(Rates *rates, const BatteryRules *rules, Money minutes);

/* A rounded amount with fewer bits than this is not right to one part in 10^10. */
#define PRECISE_BITS 33

PER_ROW bool is_imprecise(Wide amount) {
  amount = wide_magnitude(amount);
  return (amount.high | amount.low >> PRECISE_BITS) == 0;
}

PER_ROW Wide after_losses(const BatteryRules *rules, Wide amount) {
  if (wide_equal(rules->efficiency, MONEY_ONE))
    return amount;
  /* A fast path: billionths of billionths are exact, with nothing to divide or round. */
  Wide packed = money_pack(amount);
  if (!packed.high && rules->efficiency_billionths)
    return wide_negate_if(
        wide_is_negative(amount),
        wide_product(integer_magnitude((int64_t)packed.low), rules->efficiency_billionths));
  return wide_negate_if(wide_is_negative(amount), money_share(amount, rules->efficiency));
}

static inline Energy before_losses(const BatteryRules *rules, Energy stored) {
  return (Energy){product_divide(product_of(stored.count, MONEY_ONE), rules->efficiency.low)};
}
