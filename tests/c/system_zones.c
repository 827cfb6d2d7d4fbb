#include "system_zones.h"

#include <unistd.h>

/* No clock has changed twice in a shorter time. */
#define STRIDE (5 * DAY)
#define FEWEST_ZONES 300

Zones zones;

void use_zone(const Zone *zone) {
  setenv("TZ", zone->name, 1);
  tzset();
}

static int offset_at(time_t instant) {
  struct tm local;
  localtime_r(&instant, &local);
  int utc_weekday = (int)((instant / DAY + 4) % 7),
      days = (local.tm_wday - utc_weekday + 8) % 7 - 1;
  return days * DAY + local.tm_hour * HOUR + local.tm_min * MINUTE + local.tm_sec -
         (int)(instant % DAY);
}

static time_t first_change(time_t before, time_t after) {
  int offset = offset_at(before);
  while (after - before > 1) {
    time_t middle = before + (after - before) / 2;
    if (offset_at(middle) == offset)
      before = middle;
    else
      after = middle;
  }
  return after;
}

static void find_changes(Zone *zone) {
  use_zone(zone);
  int offset = zone->first_offset = offset_at(zones.from);
  for (time_t at = zones.from; at < zones.to && zone->count < MOST_CHANGES;) {
    time_t next = at + STRIDE;
    if (offset_at(next) != offset) {
      next = first_change(at, next);
      if (next < zones.to)
        zone->changes[zone->count++] = (Change){next, offset, offset_at(next)};
      offset = offset_at(next);
    }
    at = next;
  }
  for (const Zone *other = zones.all; other < zone; other++)
    zone->is_alias |= other->first_offset == zone->first_offset && other->count == zone->count &&
                      !memcmp(other->changes, zone->changes, (size_t)zone->count * sizeof(Change));
}

static time_t new_year(long year) {
  return (time_t)((year - 1970) * 365 + (year - 1969) / 4) * DAY;
}

/* Releases of tzdata differ on the future, and now and then on the distant past. Returns whether
 * the system's is the extension's. */
static bool choose_years(FILE *list) {
  char ours[16] = "", theirs[16] = "";
  FILE *data = fopen("ext/time/tzdata.inc", "r");
  if (!data || fscanf(data, "/* tzdata %15[0-9a-z]", ours) != 1) {
    puts("FAIL set-up: no version in ext/time/tzdata.inc");
    exit(1);
  }
  (void)fclose(data);
  bool has_version = fscanf(list, "# version %15[0-9a-z]", theirs) == 1;
  int order = has_version ? strcmp(theirs, ours) : 1;
  zones.from = new_year(order == 0 ? 1970 : 1996);
  zones.to = new_year(strtol(order < 0 ? theirs : ours, NULL, 10));
  return order == 0;
}

void load_zones(sqlite3 *db) {
  FILE *list = fopen(ZONE_FOLDER "tzdata.zi", "r");
  if (!list)
    return;
  bool is_same_release = choose_years(list);
  char line[256], path[128];
  while (zones.count < MOST_ZONES && fgets(line, sizeof line, list)) {
    Zone *zone = &zones.all[zones.count];
    if (sscanf(line, "Z %63s", zone->name) != 1 && sscanf(line, "L %*s %63s", zone->name) != 1)
      continue;
    /* Some systems pack the old names apart, and a later release may have new ones. */
    (void)snprintf(path, sizeof path, ZONE_FOLDER "%s", zone->name);
    if (!strcmp(zone->name, "Factory") || access(path, R_OK) != 0 ||
        (!is_same_release && ask(db, "SELECT max_profit_local(1e9, %Q)", zone->name).code))
      continue;
    find_changes(zone);
    zones.count++;
  }
  (void)fclose(list);
  if (zones.count < FEWEST_ZONES) {
    printf("FAIL set-up: the extension knows only %d of the system's zones\n", zones.count);
    exit(1);
  }
}
