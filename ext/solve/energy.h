/* A battery's sizes, and energy as an exact number.
 *
 * Energy is counted in power times minutes, as Money. In hours, five minutes would have no exact
 * decimal, and twelve of them would leave a speck in a battery that should be empty. */
#ifndef MAX_PROFIT_ENERGY_H
#define MAX_PROFIT_ENERGY_H

#include "../number/product.h"

typedef Money Energy;

#define MINUTES_PER_HOUR 60

/* About 3.5e17 in the user's unit. Larger sizes are cut to it, so that sums of a few cannot wrap.
 */
#define ENERGY_MOST ((Energy){0, UINT64_C(1) << 60})

/* As the options give them. */
typedef struct {
  Money capacity;
  Money power;
  Money discharge_power;
  Money efficiency;
  Money initial;
  Money final;
} BatterySizes;

PER_ROW Energy energy_min(Energy a, Energy b) {
  return wide_less(a, b) ? a : b;
}

/* A size like 10 / 3.0 keeps 15 digits, so three rows of it miss 10 by a speck. */
PER_ROW bool is_speck(Energy energy, Energy speck) {
  return !wide_less(speck, wide_magnitude(energy));
}

static inline Energy energy_capped(Energy energy) {
  return energy_min(energy, ENERGY_MOST);
}

static inline Energy energy_of_level(Money level) {
  return energy_capped(product_divide(product_of(level, (Wide){MINUTES_PER_HOUR, 0}), 1));
}

static inline Money level_of_energy(Energy energy) {
  Energy rounded = wide_add(energy, (Wide){MINUTES_PER_HOUR / 2, 0});
  uint64_t words[] = {rounded.low, rounded.high};
  words_divide(words, COUNT_OF(words), MINUTES_PER_HOUR);
  return (Money){words[0], words[1]};
}

/* For a sum of energies times prices, in which the prices were multiplied by `share`. */
PER_ROW Money money_of_worth(Product worth, Money share) {
  ASSERT(!wide_less(MONEY_ONE, share));
  /* Sixty times a share needs 66 bits, so the 4 in it is a shift. */
  bool negative = wide_is_negative(worth.high);
  Product size = negative ? product_negate(worth) : worth;
  Wide low = wide_shift_right(size.low, 2);
  low.high |= size.high.low << 62;
  Money amount = product_divide((Product){low, wide_shift_right(size.high, 2)},
                                share.low * (MINUTES_PER_HOUR / 4));
  return wide_less(amount, MONEY_TOTAL_LIMIT) ? wide_negate_if(negative, amount) : MONEY_MOST;
}

#endif
