#include "zone.h"

#include <stdlib.h>

/* Zones share their changes, so each distinct change is stored once:
 *
 *     OFFSETS         seconds east of UTC
 *     CHANGE_STARTS   of the local times concerned, in seconds from 2020, in order
 *     CHANGE_OFFSETS  before and after, as indexes into OFFSETS
 *     HISTORIES       each zone's changes in a row, as indexes into those two
 *     NAMED_ZONES     in lower case, and in order */
typedef struct {
  char name[33];
  uint8_t first_offset;
  uint16_t changes, first_change;
} NamedZone;

#include "tzdata.inc"

#define NAMES ((int)COUNT_OF(NAMED_ZONES))
#define FIRST_YEAR 1970
#define LAST_YEAR 2069

/* The numbers after those of the names are for fixed offsets. */
#define UTC_NUMBER (NAMES + 1 + SECONDS_PER_DAY)

static int compare_names(const void *name, const void *zone) {
  return strcmp(name, ((const NamedZone *)zone)->name);
}

int zone_number(Scan text) {
  char name[sizeof NAMED_ZONES->name] = {0};
  int offset = 0;
  scan_blanks(&text);
  Scan ahead = text;
  if (scan_utc_offset(&ahead, &offset) && only_blanks_left(&ahead))
    return UTC_NUMBER + offset;
  for (size_t i = 0; i + 1 < sizeof name && scan_peek(&text) > ' '; i++)
    name[i] = (char)lower_case(*text.at++);
  const NamedZone *named = bsearch(name, NAMED_ZONES, NAMES, sizeof *named, compare_names);
  return named && only_blanks_left(&text) ? (int)(named - NAMED_ZONES) + 1 : 0;
}

Zone zone_of_number(int number) {
  if (number == 0 || number > NAMES)
    return (Zone){.given = number != 0, .first_offset = number ? number - UTC_NUMBER : 0};
  const NamedZone *named = &NAMED_ZONES[number - 1];
  return (Zone){true, true, OFFSETS[named->first_offset], named->first_change, named->changes};
}

int zone_change_count(const Zone *zone) {
  return zone->given ? zone->changes : (int)COUNT_OF(CHANGE_STARTS);
}

Change zone_change(const Zone *zone, int index) {
  int at = zone->given ? HISTORIES[zone->first_change + index] : index;
  int before = OFFSETS[CHANGE_OFFSETS[at][0]], after = OFFSETS[CHANGE_OFFSETS[at][1]];
  int64_t start = new_year(2020) + CHANGE_STARTS[at];
  return (Change){start, start + (before < after ? after - before : before - after), before, after};
}

int changes_before(const Zone *zone, int64_t time, bool is_instant) {
  int low = 0, high = zone_change_count(zone);
  while (low < high) {
    int middle = (low + high) / 2;
    Change change = zone_change(zone, middle);
    int offset = change_repeats(&change) ? change.offset_after : change.offset_before;
    if (change.start - (is_instant ? offset : 0) < time)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

bool next_hour_holding(const Zone *zone, int64_t local, int *index, Change *hour) {
  if (*index == 0)
    *index = changes_before(zone, local - LONGEST_CHANGE, false);
  while (*index < zone_change_count(zone)) {
    *hour = zone_change(zone, (*index)++);
    if (hour->start > local)
      break;
    if (change_repeats(hour) && hour->end >= local)
      return true;
  }
  return false;
}

static int offset_after(const Zone *zone, int changes) {
  return changes ? zone_change(zone, changes - 1).offset_after : zone->first_offset;
}

static Status check_years(const Zone *zone, Key time, int64_t converted, Error *error) {
  bool is_known = !zone->is_named || ((int64_t)time.high >= new_year(FIRST_YEAR) &&
                                      (int64_t)time.high < new_year(LAST_YEAR + 1));
  if (!is_known)
    return REFUSE(error,
                  "time %s is outside the years %d to %d, for which zones are known; "
                  "correct it, or give the zone as an offset, such as '+01:00'",
                  show_moment(time, SHOWN), FIRST_YEAR, LAST_YEAR);
  if (converted < 0 || converted >= CALENDAR_SECONDS)
    return REFUSE(error,
                  "time %s is off the calendar of the years 1 to 9999 in this zone; correct it",
                  show_moment(time, SHOWN));
  return STATUS_OK;
}

Status find_season(const Zone *zone, Key local, Season *season, Error *error) {
  const int64_t time = (int64_t)local.high;
  int past = changes_before(zone, time + 1, false);
  past -= past > 0 && zone_change(zone, past - 1).end > time;
  int offset = offset_after(zone, past);
  TRY(check_years(zone, local, time - offset, error));
  Season found = {new_year(FIRST_YEAR), new_year(LAST_YEAR + 1), offset};
  if (past > 0)
    found.from = zone_change(zone, past - 1).end;
  if (past < zone->changes) {
    Change next = zone_change(zone, past);
    found.until = change_repeats(&next) ? next.end : next.start;
    if (key_less((Key){(uint64_t)found.until, 0}, local))
      return REFUSE(error,
                    "the clocks skipped %s in this zone. Is the file in UTC, or in winter time all "
                    "year? Then pass 'zone', 'UTC' or 'zone', '%c%02d:%02d'",
                    show_moment(local, SHOWN), offset < 0 ? '-' : '+',
                    (int)integer_magnitude(offset) / SECONDS_PER_HOUR,
                    (int)integer_magnitude(offset) / 60 % 60);
  }
  *season = found;
  return STATUS_OK;
}

Status zone_to_local(const Zone *zone, Key *time, Error *error) {
  int64_t instant = (int64_t)time->high;
  int64_t local = instant + offset_after(zone, changes_before(zone, instant + 1, true));
  TRY(check_years(zone, *time, local, error));
  time->high = (uint64_t)local;
  return STATUS_OK;
}
