/* Money for storage. An amount under 9e9 with up to 9 decimal places, as nearly all prices are,
 * becomes a count of billionths and a high word of 0. Any other keeps a high word that is not 0. */
#ifndef MAX_PROFIT_PACKED_H
#define MAX_PROFIT_PACKED_H

#include "../number/money.h"

/* No price's high word is this, and neither is that of MONEY_NONE. */
#define UNPACKED_FLAG (TOP_BIT >> 1)

PER_ROW Wide money_pack(Money amount) {
  /* Where a division by 2^9 * 5^9 is exact, a shift and the inverse of 5^9 modulo 2^64 do it. */
  uint64_t billionths = wide_shift_right(amount, 9).low * UINT64_C(0x8E47CE423A2E9C6D);
  if (wide_equal(money_from_billionths((int64_t)billionths), amount))
    return (Wide){billionths, 0};
  return (Wide){amount.low, amount.high ^ UNPACKED_FLAG};
}

PER_ROW Money money_unpack(Wide packed) {
  if (packed.high)
    return (Money){packed.low, packed.high ^ UNPACKED_FLAG};
  return money_from_billionths((int64_t)packed.low);
}

#endif
