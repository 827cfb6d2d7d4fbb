/* Text prices: a numeral with at most one sign and one currency around it, in any order.
 * The sign is a leading plus, a minus on either side, or a pair of parentheses. */
#pragma once

#include "cell.h"

typedef enum {
  PRICE_OK,
  PRICE_MISSING,
  PRICE_UNREADABLE,
  PRICE_AMBIGUOUS,  /* 1,234 with no mark given */
  PRICE_OTHER_MARK, /* readable, but not with the mark given */
  PRICE_TOO_LARGE
} PriceOutcome;

/* How a row's numbers are written, as bits. It settles the type of the result. */
typedef enum { HAS_FRACTION = 1, HAS_DECIMAL_POINT = 2, HAS_DECIMAL_COMMA = 4 } Notation;

#define NOTATION_BITS 3
#define BOTH_MARKS (HAS_DECIMAL_POINT | HAS_DECIMAL_COMMA)

/* What a text suggests of how its whole series is written. Bits. */
typedef enum {
  LOOKS_LIKE_THOUSANDS = 1, /* 1.020 */
  LOOKS_LIKE_HUNDREDS = 2,  /* 970 */
  LOOKS_LIKE_FRACTION = 4,  /* any other text with a point */
  LOOKS_LIKE_32NDS = 8,     /* 110'165 */
  LOOKS_UNLIKE_32NDS = 16
} Look;

typedef struct {
  Money amount;
  unsigned looks, notation;
  const char *stop; /* after a failure, where in the text reading stopped */
} Price;

/* `mark` is '.', ',', or 0 to tell from the text. A missing price leaves the amount alone. */
INTERNAL PriceOutcome price_parse(Scan text, char mark, Price *price);
