/* A known series around a change of the clocks, written in local time as an export would be. */
#ifndef NIGHT_CASE_H
#define NIGHT_CASE_H

#include "system_zones.h"

enum { MOST_ROWS = 4096 };

/* A row's end may be written by the clock of its start, so that 03:00 comes twice and not 02:00. */
typedef enum { STAMP_START, STAMP_END, STAMP_END_BY_OLD_CLOCK, STAMPS } Stamp;
typedef enum { BY_FILE_ORDER, BY_TIEBREAK, BY_NOTHING, ORDERS } Order;

typedef struct {
  time_t utc;
  time_t local;       /* as if it were UTC */
  time_t read;        /* the instant that the rules make of it */
  time_t read_as_end; /* the same with 'stamps', 'end' */
  int price, line;
  bool is_blank;
} Row;

/* Its rows are in the order of their lines, or the reverse if the newest come first. */
typedef struct {
  const Zone *zone;
  Change change;
  int moved_back; /* in seconds; below 0 in spring */
  int step;
  Stamp stamp;
  Order order;
  bool names_zone, newest_first, is_sorted, is_flat, has_ticks, has_holes;
  int count;
  Row rows[MOST_ROWS];
} Night;

/* Chooses a change of that kind, and a form of file. Where the zone has no such change it takes one
 * of the other kind, or else any night. */
void choose_night(Night *night, const Zone *zone, bool goes_back);

/* Appends that many rows before the change, and that many from it on. */
void draw_rows(Night *night, int before, int after);

/* Up to two outages near the change, as absent rows or as blank prices. */
void draw_outages(Night *night);

/* Sorts the rows if the file is sorted, and gives them their lines. */
void number_rows(Night *night);

/* Fills t(price, time, line, read, read_as_end), often in a random order. */
void store_rows(const Night *night, sqlite3 *db);

#endif
