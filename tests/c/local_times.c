/* max_profit_local shows the clock that the C library shows. */
#include "system_zones.h"

static sqlite3_stmt *local_time;

static void expect_same_clock(const Zone *zone, time_t instant) {
  struct tm fields;
  char expected[32] = "";
  (void)strftime(expected, sizeof expected, "%Y-%m-%d %H:%M:%S", localtime_r(&instant, &fields));
  sqlite3_bind_int64(local_time, 1, instant);
  sqlite3_bind_text(local_time, 2, zone->name, -1, SQLITE_STATIC);
  Answer answer = answer_of(local_time);
  expect(!strcmp(answer.text, expected), "max_profit_local(%lld, '%s') gave %s, not %s",
         (long long)instant, zone->name, answer.text, expected);
}

static void every_zone_agrees_with_the_c_library(void) {
  for (const Zone *zone = zones.all; zone < zones.all + zones.count; zone++) {
    use_zone(zone);
    for (int i = 0; i < zone->count; i++) {
      for (int beside = -1; beside <= 1; beside++)
        expect_same_clock(zone, zone->changes[i].at + beside);
    }
    /* These find changes that only the extension has. */
    for (time_t instant = zones.from; instant < zones.to; instant += random_below(200 * DAY))
      expect_same_clock(zone, instant);
    expect_same_clock(zone, zones.to - 1);
  }
}

int main(int argc, char **argv) {
  harness_start(argc, argv);
  sqlite3 *db = open_database();
  load_zones(db);
  local_time = prepare(db, "SELECT max_profit_local(?, ?)");
  RUN_ON_ZONES(every_zone_agrees_with_the_c_library);
  sqlite3_finalize(local_time);
  sqlite3_close(db);
  return harness_status();
}
