/* A price read with no mark given reads the same with the mark that it implies, and as printed. */
#include "../../ext/parse/price.h"

#include <assert.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  Scan text = {(const char *)data, (const char *)data + size};
  Price price, with[2], again;
  if (size > TEXT_LIMIT)
    return -1;
  PriceOutcome outcome = price_parse(text, 0, &price);
  const PriceOutcome given[] = {price_parse(text, '.', &with[0]), price_parse(text, ',', &with[1])};
  assert(price.stop >= text.at && price.stop <= text.end);
  if (outcome == PRICE_AMBIGUOUS)
    assert(given[0] == PRICE_OK && given[1] == PRICE_OK);
  if (outcome != PRICE_OK)
    return 0;
  bool comma = price.notation & HAS_DECIMAL_COMMA;
  assert(given[comma] == PRICE_OK && wide_equal(price.amount, with[comma].amount));
  char printed[MONEY_TEXT_SIZE];
  size_t length = money_to_text(price.amount, printed);
  outcome = price_parse((Scan){printed, printed + length}, 0, &again);
  assert(outcome == PRICE_OK && wide_equal(price.amount, again.amount));
  return 0;
}
