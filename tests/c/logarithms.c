/* Fixed-point logarithms, called directly, against the C library's in long double. */
#include "../../ext/number/log.c"   /* NOLINT(bugprone-suspicious-include) */
#include "../../ext/number/money.c" /* NOLINT(bugprone-suspicious-include) */
#include "harness.h"

#include <float.h>
#include <math.h>

#define ROUNDS 200000

/* What log.h promises, and the C library's own last bits. */
#define ERROR 4.5e-19L

static long double value_of(Wide log) {
  Wide magnitude = wide_magnitude(log);
  long double value = (long double)magnitude.high + ldexpl((long double)magnitude.low, -64);
  return wide_is_negative(log) ? -value : value;
}

/* Up to `bits` long, and of at most 64 significant bits, so that a long double holds it. Half are
 * at or next to a round number, where a table's entry changes. */
static Wide draw_magnitude(int bits) {
  uint64_t word = random_word() | TOP_BIT;
  if (one_in(2)) {
    int dropped = random_between(50, 63);
    word = (word >> dropped << dropped) + (uint64_t)random_between(-2, 2);
  }
  return wide_shift_right((Wide){0, word | TOP_BIT}, 128 - random_between(1, bits));
}

static void logs_match_the_library(void) {
  expect(fabsl(value_of(LOG_TWO.fixed) - logl(2)) <= 0x1p-64L, "ln 2 is %.21Lg",
         value_of(LOG_TWO.fixed));
  for (int round = 0; round < ROUNDS; round++) {
    Wide integer = draw_magnitude(127);
    /* Whole doublings are taken out, since a long double near 88 has too few places. */
    int twos = 0;
    long double fraction = 2 * frexpl(ldexpl(value_of(integer), 64), &twos);
    Wide rest = wide_subtract(log_of(integer).fixed, wide_product((uint64_t)twos - 1, LN_2));
    long double error = value_of(rest) - logl(fraction);
    expect(fabsl(error) <= ERROR, "ln(%La * 2^%d) is off by %Lg", fraction, twos - 1, error);
  }
}

/* 1 - exp(-x) is right to a fixed place, so its logarithm is only as right as it is large. */
static void complements_match_the_library(void) {
  for (int round = 0; round < ROUNDS; round++) {
    Wide x = draw_magnitude(one_in(10) ? 127 : 72);
    long double rest = -expm1l(-value_of(x)),
                error = expl(value_of(log_of_complement((Log){x}).fixed)) - rest;
    expect(fabsl(error) <= 2 * ERROR, "1 - exp(-%La) is off by %Lg", value_of(x), error);
  }
}

/* Half a unit of the last digit kept, and the rounding to a REAL. */
static long double shown_error(long double value) {
  long double unit = value == 0 ? 0 : powl(10, floorl(log10l(fabsl(value))) - 14);
  return fmaxl(unit, powl(10, -LOG_PLACES)) / 2 + fabsl(value) * DBL_EPSILON;
}

static void reals_keep_15_digits(void) {
  for (int round = 0; round < ROUNDS; round++) {
    Wide log = wide_negate_if(one_in(2), draw_magnitude(127));
    long double value = value_of(log);
    double real = log_to_real((Log){log});
    char digits[40];
    (void)snprintf(digits, sizeof digits, "%.15g", real);
    expect(fabsl(real - value) <= shown_error(value) &&
               (fabs(real) >= 1e15 || strtod(digits, NULL) == real),
           "%.21Lg is shown as %.17g", value, real);
  }
}

static void check_return(Wide log, bool is_negative) {
  long double stake = expl(value_of(log));
  long double expected = is_negative ? -stake - 1 : expm1l(value_of(log));
  double real = 0;
  bool fits = log_to_return((Log){log}, is_negative, &real);
  /* Each doubling adds the error of LOG_TWO. */
  long double error = 2 * ERROR + stake * ERROR * (2 + fabsl(value_of(log)) / 10);
  if (fabsl(fabsl(expected) / DBL_MAX - 1) < DBL_EPSILON)
    return;
  expect(fabsl(expected) > DBL_MAX
             ? !fits
             : fits && fabsl(real - expected) <= shown_error(expected) + error,
         "the return of %.21Lg is %.21Lg, not %.17g", value_of(log), expected, real);
}

static void returns_match_the_library(void) {
  for (int round = 0; round < ROUNDS; round++) {
    Wide anywhere = {random_word() << 10, (uint64_t)random_below(720)};
    Wide log = one_in(2) ? anywhere : draw_magnitude(one_in(10) ? 126 : 76);
    check_return(wide_negate_if(one_in(3), log), one_in(4));
  }
  check_return((Wide){0, 0}, false);
  check_return((Wide){0, 0}, true);
}

static void returns_overflow_where_reals_end(void) {
  Wide end = wide_product(DBL_MAX_EXP, LN_2);
  for (int bit = 14; bit < 64; bit++) {
    Wide step = {UINT64_C(1) << bit, 0};
    double real = 0;
    expect(log_to_return((Log){wide_subtract(end, step)}, false, &real) && real > DBL_MAX / 2 &&
               !log_to_return((Log){wide_add(end, step)}, false, &real),
           "2^%d from the end", bit - 64);
  }
}

int main(int argc, char **argv) {
  harness_start(argc, argv);
  RUN(returns_overflow_where_reals_end);
  if (LDBL_MANT_DIG < 64) {
    printf("skip logarithms: needs a long double of 64 bits or more\n");
    return harness_status();
  }
  RUN(logs_match_the_library);
  RUN(complements_match_the_library);
  RUN(reals_keep_15_digits);
  RUN(returns_match_the_library);
  return harness_status();
}
