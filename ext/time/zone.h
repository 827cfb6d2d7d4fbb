/* What clocks did from 1970 to 2069, by the tz database. Times are seconds as in a day's key. */
#pragma once

#include "../parse/day_reader.h"

/* Zeroed memory is no zone, whose changes are those of all zones together. */
typedef struct {
  bool given;
  bool is_named;    /* or else a fixed offset, which holds in any year */
  int first_offset; /* seconds east of UTC */
  int first_change, changes;
} Zone;

/* The local times from `start` to `end` were skipped, or repeated. */
typedef struct {
  int64_t start, end;
  int offset_before, offset_after;
} Change;

#define LONGEST_CHANGE SECONDS_PER_DAY

PER_ROW bool change_repeats(const Change *change) {
  return change->offset_after < change->offset_before;
}

/* A number above 0 for a name or an offset, or else 0. */
INTERNAL int zone_number(Scan text);
INTERNAL Zone zone_of_number(int number);

/* The changes are in the order of their starts. */
INTERNAL int zone_change_count(const Zone *zone);
INTERNAL Change zone_change(const Zone *zone, int index);

/* How many start before a local time, or before an instant. */
INTERNAL int changes_before(const Zone *zone, int64_t time, bool is_instant);

/* Moves `index`, which starts at 0, past the next repeated hour that holds a local time. */
INTERNAL bool next_hour_holding(const Zone *zone, int64_t local, int *index, Change *hour);

/* Local times that share an offset. Zeroed memory is none. */
typedef struct {
  int64_t from, until;
  int offset;
} Season;

INTERNAL Status find_season(const Zone *zone, Key local, Season *season, Error *error);

/* A time that repeats is taken in its first pass. `season` is kept for the next call. */
PER_ROW Status zone_to_instant(const Zone *zone, Season *season, Key *time, Error *error) {
  if (RARELY((int64_t)time->high < season->from || (int64_t)time->high >= season->until))
    TRY(find_season(zone, *time, season, error));
  time->high -= (uint64_t)(int64_t)season->offset;
  return STATUS_OK;
}

/* After a failure the time is as it was. */
INTERNAL Status zone_to_local(const Zone *zone, Key *time, Error *error);
