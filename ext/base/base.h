/* What every layer shares: linkage, the stated limits, and the one way in which failure travels. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* The single-file build makes this `static`, so that no helper's name reaches the host. */
#ifndef INTERNAL
#define INTERNAL
#endif

/* For the few helpers on the per-row path, where a call costs as much as the work. */
#if defined(__OPTIMIZE__) && (__GNUC__ >= 8 || defined(__clang__))
#define PER_ROW static inline __attribute__((always_inline))
#define OUT_OF_LINE __attribute__((noinline))
#define PREFETCH(address) __builtin_prefetch(address)
#define UNROLLED _Pragma("GCC unroll 8")
#define RARELY(condition) __builtin_expect(!!(condition), 0)
#else
#define PER_ROW static inline
#define OUT_OF_LINE
#define PREFETCH(address) ((void)(address))
#define UNROLLED
#define RARELY(condition) (condition)
#endif

/* Tests define MAX_PROFIT_CHECKED. A release never aborts its host, whatever NDEBUG says. */
#ifdef MAX_PROFIT_CHECKED
#include <assert.h>
#define ASSERT(condition) assert(condition)
#else
#define ASSERT(condition) ((void)sizeof(condition))
#endif

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Tests lower this one, to reach it quickly. */
#ifndef ROW_LIMIT
#define ROW_LIMIT 50000000
#endif
#define TEXT_LIMIT 256
#define TABLE_LIMIT 1000000000

/* Whatever can fail returns one of these. */
typedef enum {
  STATUS_OK,
  STATUS_REFUSED, /* bad input, already explained in an Error */
  STATUS_NO_MEMORY,
  STATUS_INTERRUPTED,
  STATUS_UNPROVEN, /* a solver leaves the problem to the next one */
  STATUS_TOO_MANY_ROWS,
  STATUS_TABLE_TOO_LARGE,
  STATUS_TOO_LONG,
  /* How a battery can fail. battery/faults.c explains them. */
  STATUS_OUT_OF_REACH, /* the final level */
  STATUS_IMPRECISE,    /* rounding may have spoiled the total */
  STATUS_OVERFLOW,     /* of the total */
  STATUS_CAPACITY_OVERFLOW,
  STATUS_POWER_OVERFLOW,
  STATUS_STANDBY_OVERFLOW
} Status;

/* Returns a failure to the caller. Use it only where nothing is left to free. */
#define TRY(call)                                                                                  \
  do {                                                                                             \
    Status tried = (call);                                                                         \
    if (tried != STATUS_OK)                                                                        \
      return tried;                                                                                \
  } while (0)
