/* Energy as an exact number: a count of 10^-18 of the user's power, for a minute.
 *
 * In hours, five minutes would have no exact decimal, and twelve of them would leave a remainder in
 * a battery that should be empty. */
#pragma once

#include "../number/product.h"

typedef struct {
  Wide count;
} Energy;

#define MINUTES_PER_HOUR 60
#define ENERGY_ZERO ((Energy){{0, 0}})

/* About 3.5e17 in the user's unit. Larger sizes are cut to it, so sums of a few cannot wrap. */
#define ENERGY_MOST ((Energy){{0, UINT64_C(1) << 60}})

/* 3e17, in the user's unit. */
#define LARGEST_ENERGY ((Money){UINT64_C(0x8296AFB800000000), UINT64_C(0x0039C7245855E886)})

PER_ROW Energy energy_add(Energy a, Energy b) {
  return (Energy){wide_add(a.count, b.count)};
}

/* For a sum over many rows, which stops at the top. */
PER_ROW void energy_accumulate(Energy *sum, Energy more) {
  sum->count = money_add(sum->count, more.count);
}

PER_ROW Energy energy_subtract(Energy a, Energy b) {
  return (Energy){wide_subtract(a.count, b.count)};
}

PER_ROW Energy energy_negate(Energy a) {
  return energy_subtract(ENERGY_ZERO, a);
}

PER_ROW bool energy_less(Energy a, Energy b) {
  return wide_less(a.count, b.count);
}

PER_ROW bool energy_equal(Energy a, Energy b) {
  return wide_equal(a.count, b.count);
}

PER_ROW bool energy_is_zero(Energy a) {
  return wide_is_zero(a.count);
}

PER_ROW bool energy_is_negative(Energy a) {
  return wide_is_negative(a.count);
}

PER_ROW bool energy_is_positive(Energy a) {
  return energy_less(ENERGY_ZERO, a);
}

PER_ROW Energy energy_min(Energy a, Energy b) {
  return energy_less(a, b) ? a : b;
}

PER_ROW Energy energy_max(Energy a, Energy b) {
  return (Energy){wide_max(a.count, b.count)};
}

/* A size like 10 / 3.0 keeps 15 digits, so three rows of it miss 10 by a little. */
PER_ROW bool energy_is_within(Energy energy, Energy tolerance) {
  return !wide_less(tolerance.count, wide_magnitude(energy.count));
}

static inline Energy energy_of_power(Money power, Money minutes) {
  return energy_min((Energy){money_times(power, minutes)}, ENERGY_MOST);
}

/* These two are from and to the user's unit. */
static inline Energy energy_of_amount(Money amount) {
  return energy_min((Energy){product_divide(product_of(amount, (Wide){MINUTES_PER_HOUR, 0}), 1)},
                    ENERGY_MOST);
}

static inline Money amount_of_energy(Energy energy) {
  return wide_divide_small(wide_add(energy.count, (Wide){MINUTES_PER_HOUR / 2, 0}),
                           MINUTES_PER_HOUR);
}

/* Of an energy from 0, at a price for each unit. */
PER_ROW Product worth_of(Energy energy, Money price) {
  return product_of(energy.count, price);
}

/* For a sum of worths, in which the prices were multiplied by `share`. */
PER_ROW Money money_of_worth(Product worth, Money share) {
  ASSERT(!wide_less(MONEY_ONE, share));
  /* Sixty times a share needs 66 bits, so the 4 in it is a shift. */
  bool negative = wide_is_negative(worth.high);
  Product size = negative ? product_negate(worth) : worth;
  Money amount = product_divide(product_shift_right(size, 2), share.low * (MINUTES_PER_HOUR / 4));
  return wide_less(amount, MONEY_TOTAL_LIMIT) ? wide_negate_if(negative, amount) : MONEY_MOST;
}
