/* The system's time zones and their changes, as the C library gives them. */
#ifndef SYSTEM_ZONES_H
#define SYSTEM_ZONES_H

#include "harness.h"

#include <time.h>

#define ZONE_FOLDER "/usr/share/zoneinfo/"
#define RUN_ON_ZONES(test)                                                                         \
  (zones.count ? RUN(test) : (void)puts("skip " #test ": needs " ZONE_FOLDER "tzdata.zi"))

enum { MINUTE = 60, HOUR = 3600, DAY = 86400, MOST_ZONES = 800, MOST_CHANGES = 400 };

typedef struct {
  time_t at;
  int before, after; /* the offsets, in seconds */
} Change;

typedef struct {
  char name[64];
  bool is_alias; /* an earlier name has the same history */
  int first_offset;
  int count;
  Change changes[MOST_CHANGES];
} Zone;

typedef struct {
  time_t from, to; /* the years on which the system's tzdata and the extension's must agree */
  int count;
  Zone all[MOST_ZONES];
} Zones;

extern Zones zones;

/* Leaves `zones` empty if the system does not list them. */
void load_zones(sqlite3 *db);

/* Makes localtime_r use that zone. */
void use_zone(const Zone *zone);

#endif
