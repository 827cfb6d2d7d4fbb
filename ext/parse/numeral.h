/* The digits of a number, in one grammar for prices, days and options:
 *
 *     numeral = whole [mark digits] [exponent]      with a digit on one side of the mark at least
 *     whole   = digits | groups                     and no exponent after groups
 */
#pragma once

#include "../number/decimal.h"
#include "scan.h"

/* Takes an unsigned numeral whose decimal mark is `mark`. */
INTERNAL bool take_numeral(Scan *scan, char mark, Decimal *decimal);

/* Takes all that is left, as SQL would write a number: a sign, a decimal point, and no groups. */
INTERNAL bool take_plain_number(Scan *scan, Decimal *decimal);
