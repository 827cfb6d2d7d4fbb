/* A plain number's key rounds to the REAL that the C library reads. */
#include "../../ext/parse/cell.h"

#include <assert.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  char copy[TEXT_LIMIT + 1] = "";
  Decimal decimal;
  Key key;
  if (size > TEXT_LIMIT)
    return -1;
  if (!take_plain_number(&(Scan){(const char *)data, (const char *)data + size}, &decimal) ||
      !key_from_decimal(&decimal, &key))
    return 0;
  memcpy(copy, data, size);
  const char *digits = copy + strcspn(copy, "+-.0123456789");
  assert(key_to_real(key) == strtod(digits, NULL));
  int64_t integer = 0;
  if (!decimal.fractional && key_to_integer(key, &integer))
    assert(integer == strtoll(digits, NULL, 10));
  return 0;
}
