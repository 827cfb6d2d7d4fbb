#include "product.h"

Wide product_divide(Product a, uint64_t divisor) {
  bool negative = wide_is_negative(a.high);
  a = product_add(negative ? product_negate(a) : a, (Product){{divisor / 2, 0}, {0, 0}});
  if (a.high.high || a.high.low >= divisor)
    return MONEY_MOST;
  bool is_small = !a.high.low && a.low.high < divisor;
  uint64_t high = is_small ? 0 : wide_divide((Wide){a.low.high, a.high.low}, divisor);
  Wide quotient = {wide_divide((Wide){a.low.low, a.low.high - high * divisor}, divisor), high};
  return wide_is_negative(quotient) ? MONEY_MOST : wide_negate_if(negative, quotient);
}
