/* Numbers that stand for a moment. */
#include "../number/money.h"
#include "day.h"

#define NANOSECOND_PLACES 9

/* Rounds a fraction of 2^64 to the fewest places that stay within `tolerance`, or else to `most`.
 * The result counts in the last of `most` places. */
static uint64_t shortest_fraction(uint64_t fraction, uint64_t tolerance, int most) {
  for (int places = 0;; places++) {
    Wide scaled = wide_product(fraction, POWERS_OF_TEN[places]);
    uint64_t error = scaled.low >> 63 ? 0 - scaled.low : scaled.low;
    if (places == most || error / POWERS_OF_TEN[places] <= tolerance)
      return (scaled.high + (scaled.low >> 63)) * POWERS_OF_TEN[most - places];
  }
}

bool unix_time_of(Key number, bool is_real, UnixTime *time) {
  Wide fixed;
  bool negative = false;
  if (!key_to_fixed(number, &fixed, &negative))
    return false;
  int unit = UNIX_SECONDS;
  while (unit < UNIX_NANOSECONDS && fixed.high >= POWERS_OF_TEN[11 + 3 * unit])
    unit++;
  int places = NANOSECOND_PLACES - 3 * unit, whole_bits = bit_length(fixed.high);
  bool has_slack = is_real && whole_bits <= REAL_FRACTION_BITS;
  uint64_t half_step = has_slack ? UINT64_C(1) << (whole_bits + 62 - REAL_FRACTION_BITS) : 0;
  uint64_t nanoseconds = fixed.high % POWERS_OF_TEN[3 * unit] * POWERS_OF_TEN[places] +
                         shortest_fraction(fixed.low, half_step, places);
  int64_t seconds = (int64_t)(fixed.high / POWERS_OF_TEN[3 * unit] + nanoseconds / BILLION);
  nanoseconds %= BILLION;
  if (negative) {
    seconds = -seconds - (nanoseconds > 0);
    nanoseconds = (BILLION - nanoseconds) % BILLION;
  }
  seconds += seconds_at((Date){1970, 1, 1}, 0);
  *time = (UnixTime){{(uint64_t)seconds, nanoseconds}, (UnixUnit)unit};
  return seconds >= 0;
}

bool recent_unix_time_of(Key number, UnixTime *time) {
  return unix_time_of(number, false, time) &&
         time->moment.high >= (uint64_t)seconds_at((Date){2002, 1, 1}, 0) &&
         time->moment.high < (uint64_t)seconds_at((Date){2100, 1, 1}, 0);
}
