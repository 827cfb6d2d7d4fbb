/* Natural logarithms in fixed point: a 128-bit count of 2^-64, each right to about 3e-19.
 *
 * They add exactly, as money does, so the order of additions changes no
 * digit. They are made in integers, which needs no libm and gives the same bits on every host. */
#pragma once

#include "wide.h"

typedef struct {
  Wide fixed;
} Log;

#define LN_2 UINT64_C(0xB17217F7D1CF79AC)
#define LOG_ZERO ((Log){{0, 0}})
#define LOG_TWO ((Log){{LN_2, 0}})

/* Results keep 15 digits and at most this many places, so that rounding errors do not show. */
#define LOG_PLACES 17
#define LOG_LEAST_SHOWN ((Log){{128, 0}})

PER_ROW Log log_add(Log a, Log b) {
  return (Log){wide_add(a.fixed, b.fixed)};
}

PER_ROW Log log_subtract(Log a, Log b) {
  return (Log){wide_subtract(a.fixed, b.fixed)};
}

PER_ROW bool log_less(Log a, Log b) {
  return wide_less(a.fixed, b.fixed);
}

INTERNAL Log log_of(Wide integer);

/* ln(1 - exp(-x)). */
INTERNAL Log log_of_complement(Log x);

INTERNAL double log_to_real(Log log);

/* The stake less 1, from the logarithm of its magnitude. False if no REAL is that large. */
INTERNAL bool log_to_return(Log log, bool stake_is_negative, double *real);
