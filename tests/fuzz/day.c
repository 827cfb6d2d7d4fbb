/* A day reads the same as printed, by the ISO fast path, and with its order given or settled. */
#include "../../ext/parse/iso.h"

#include <assert.h>

static void check_printed(const Day *day) {
  char printed[MOMENT_TEXT_SIZE];
  Day again;
  const char *stop = NULL;
  moment_to_text(day->key, day->style.kind, day->style.has_time, printed);
  DayOutcome outcome =
      day_parse((Scan){printed, printed + strlen(printed)}, ORDER_NONE, &again, &stop);
  assert(outcome == DAY_OK && again.style.kind == day->style.kind &&
         again.key.high == day->key.high && again.key.low == day->key.low);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  Scan text = {(const char *)data, (const char *)data + size};
  Day day, other;
  const char *stop = NULL;
  if (size > TEXT_LIMIT)
    return -1;
  DayOutcome outcome = day_parse(text, ORDER_NONE, &day, &stop);
  assert(stop >= text.at && stop <= text.end);
  Key time;
  if (outcome == DAY_OK && day.style.kind == KIND_NUMBER && unix_time_of(day.key, size % 2, &time))
    check_printed(&(Day){time, .style = {KIND_DATE, .has_time = true}});
  const DayStyle any = {KIND_DATE, .local_time = true, .has_instant = true};
  bool is_instant = false;
  if (iso_parse(text, &any, &time, &is_instant))
    assert(outcome == DAY_OK && key_equal(day.key, time) && day.style.has_instant == is_instant);
  for (unsigned order = ORDER_DMY; order <= ORDER_YMD; order *= 2) {
    DayOutcome given = day_parse(text, (DateOrder)order, &other, &stop);
    if (outcome == DAY_OK && day.style.orders & order)
      assert(given == DAY_OK && other.key.high == day_settle(day.key.high, (DateOrder)order));
    if (given == DAY_OK && other.style.kind != KIND_NUMBER)
      check_printed(&other);
  }
  return 0;
}
