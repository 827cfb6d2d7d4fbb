/* A day reads the same as printed, by the ISO fast path, and with its order given or settled. */
#include "../../ext/parse/iso.h"

#include <assert.h>

static void check_printed(const Day *day) {
  char printed[MOMENT_TEXT_SIZE];
  Day again;
  const char *stop = NULL;
  moment_to_text(day->key, day->kind, day->has_time, printed);
  DayOutcome outcome =
      day_parse((Scan){printed, printed + strlen(printed)}, ORDER_NONE, &again, &stop);
  assert(outcome == DAY_OK && again.kind == day->kind && again.key.high == day->key.high &&
         again.key.low == day->key.low);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  Scan text = {(const char *)data, (const char *)data + size};
  Day day, other;
  const char *stop = NULL;
  if (size > TEXT_LIMIT)
    return -1;
  DayOutcome outcome = day_parse(text, ORDER_NONE, &day, &stop);
  assert(stop >= text.at && stop <= text.end);
  UnixTime time;
  if (outcome == DAY_OK && day.kind == KIND_NUMBER && unix_time_of(day.key, size % 2, &time))
    check_printed(&(Day){.key = time.moment, .kind = KIND_DATE, .has_time = true});
  if (iso_parse(text, &other))
    assert(outcome == DAY_OK && day.key.high == other.key.high && day.has_time == other.has_time &&
           day.local_time == other.local_time);
  for (unsigned order = ORDER_DMY; order <= ORDER_YMD; order *= 2) {
    DayOutcome given = day_parse(text, (DateOrder)order, &other, &stop);
    if (outcome == DAY_OK && day.orders & order)
      assert(given == DAY_OK && other.key.high == day_settle(day.key.high, (DateOrder)order));
    if (given == DAY_OK && other.kind != KIND_NUMBER)
      check_printed(&other);
  }
  return 0;
}
