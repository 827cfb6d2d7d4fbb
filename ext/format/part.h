/* The stored form of a part: the matrix of a span of rows, its rules, and what must be known of
 * its rows to tell whether another span can follow it. docs/formats.md has the layout. */
#pragma once

#include "../solve/choose.h"
#include "../trade/matrix.h"
#include "envelope.h"

#define PART_FORMAT (&(const Format){"MPpt", 2, "part", "max_profit_part"})

/* These bits are stored. Each but PART_ALL_UNIX holds for a merged part if it does for any part. */
enum {
  PART_IS_REAL = 1 << 0,
  PART_HAS_TIME = 1 << 1,
  PART_HAS_SHORT_YEAR = 1 << 2,
  PART_HAS_DECIMAL_POINT = 1 << 3,
  PART_HAS_DECIMAL_COMMA = 1 << 4,
  PART_ALL_UNIX = 1 << 5,     /* every day could be a recent Unix time */
  PART_HAS_INSTANTS = 1 << 6, /* version 1 has neither this nor the next */
  PART_HAS_LOCAL_TIMES = 1 << 7,
  PART_CLOCKS = PART_HAS_INSTANTS | PART_HAS_LOCAL_TIMES
};

/* The first or the last row. */
typedef struct {
  Key day, tiebreak;
  EdgeDoubt doubt;
} Edge;

/* Zeroed memory is a part of no rows, which has nothing but PART_IS_REAL. */
typedef struct {
  unsigned flags;
  DayKind day_kind, tiebreak_kind;
  DateOrder dates; /* given or settled */
  Edge first, last;
} Span;

typedef struct {
  Span span;
  Rules rules;
  Money gains[MOST_GAINS];
} Part;

PER_ROW bool edge_precedes(const Edge *a, const Edge *b) {
  return key_equal(a->day, b->day) ? key_less(a->tiebreak, b->tiebreak) : key_less(a->day, b->day);
}

/* Appends to an empty array of bytes. */
INTERNAL Status part_write(const Part *part, Host *host, Array *bytes);
INTERNAL Status part_read(Bytes value, Host *host, Part *part, Error *error);

/* The rest refuses parts that could not have been one series: see part_checks.c. */

/* Checks a part with rows against all those before it, and adds what it tells to `whole`. */
INTERNAL Status check_agreement(Part *whole, const Part *part, Error *error);

/* For two of `whole`'s parts, of which `earlier` starts no later. */
INTERNAL Status check_joint(const Span *whole, const Edge *earlier_last, const Edge *later_first,
                            Error *error);

INTERNAL DayStyle span_style(const Span *span);
