/* What every layer shares: linkage, the stated limits, and the ways in which work can stop. */
#ifndef MAX_PROFIT_BASE_H
#define MAX_PROFIT_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The single-file build makes this `static`, so that no helper's name reaches the host. */
#ifndef INTERNAL
#define INTERNAL
#endif

/* For the few helpers on the per-row path, where a call costs as much as the work. */
#if defined(__GNUC__) && defined(__OPTIMIZE__)
#define PER_ROW static inline __attribute__((always_inline))
#else
#define PER_ROW static inline
#endif

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Tests lower this one, to reach it quickly. */
#ifndef ROW_LIMIT
#define ROW_LIMIT 50000000
#endif
#define TEXT_LIMIT 256
#define TABLE_LIMIT 1000000000

typedef enum {
  STATUS_OK,
  STATUS_NO_MEMORY,
  STATUS_INTERRUPTED,
  STATUS_TOO_MANY_ROWS,
  STATUS_TABLE_TOO_LARGE
} Status;

#endif
