/* A zone's name reads the same in any letter case. An instant's local time there leads back to that
 * instant or, in a repeated hour, to the first pass. */
#include "../../ext/time/zone.h"

#include <assert.h>
#include <ctype.h>

static void check_instant(const Zone *zone, int64_t instant) {
  Key local = {(uint64_t)instant, 0};
  Error error;
  if (zone_to_local(zone, &local, &error) != STATUS_OK)
    return;
  Key back = local;
  if (zone_to_instant(zone, &(Season){0, 0, 0}, &back, &error) != STATUS_OK) {
    assert(strstr(error.text, "outside the years"));
    return;
  }
  assert((int64_t)back.high <= instant && instant - (int64_t)back.high <= LONGEST_CHANGE);
  assert(zone_to_local(zone, &back, &error) != STATUS_OK || key_equal(back, local));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  char upper[TEXT_LIMIT];
  uint64_t hash = 0;
  if (size > TEXT_LIMIT)
    return -1;
  for (size_t i = 0; i < size; i++) {
    upper[i] = (char)toupper(data[i]);
    hash = hash * 1000003 + data[i];
  }
  int number = zone_number((Scan){(const char *)data, (const char *)data + size});
  assert(number == zone_number((Scan){upper, upper + size}));
  /* Few inputs spell a name, so the others stand for one of the zones that have a name. */
  Zone zone = zone_of_number(number ? number : 1 + (int)(hash % 500));
  assert(zone.given);
  check_instant(&zone, (int64_t)(hash % CALENDAR_SECONDS));
  if (zone_change_count(&zone)) {
    Change change = zone_change(&zone, (int)(hash / 500 % (uint64_t)zone_change_count(&zone)));
    check_instant(&zone, change.start - change.offset_before + ((int64_t)(hash % 9) - 4) * 1800 -
                             (int64_t)(size % 2));
  }
  return 0;
}
