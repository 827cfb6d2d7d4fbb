#include "night_case.h"

static Change any_change(const Zone *zone, bool goes_back) {
  Change chosen = {zones.from + (time_t)random_between(9, 9000) * DAY, zone->first_offset,
                   zone->first_offset};
  int seen = 0;
  for (const Change *change = zone->changes; change < zone->changes + zone->count; change++) {
    bool suits = (change->after < change->before) == goes_back;
    if (suits ? one_in(++seen) : seen == 0)
      chosen = *change;
  }
  return chosen;
}

void choose_night(Night *night, const Zone *zone, bool goes_back) {
  static const int minutes[] = {5, 10, 15, 15, 20, 30, 30, 60, 60};
  night->zone = zone;
  night->change = any_change(zone, goes_back);
  night->moved_back = night->change.before - night->change.after;
  night->has_ticks = one_in(6);
  night->step = ANY_OF(minutes) * MINUTE;
  night->stamp = night->has_ticks ? STAMP_START : (Stamp)random_below(STAMPS);
  night->order = one_in(3) ? BY_TIEBREAK : one_in(8) ? BY_NOTHING : BY_FILE_ORDER;
  night->names_zone = one_in(2);
  night->newest_first = one_in(2);
  night->is_sorted = one_in(4);
  night->is_flat = one_in(5);
  night->has_holes = false;
  night->count = 0;
}

/* The prices all differ, but for a flat tariff's, which holds for hours around the change. */
void draw_rows(Night *night, int before, int after) {
  const Change *change = &night->change;
  for (int i = -before; i < after; i++, night->count++) {
    Row *row = &night->rows[night->count];
    time_t start = change->at + (time_t)i * night->step;
    if (night->has_ticks) {
      bool shares_time = night->order == BY_TIEBREAK && i > -before && one_in(4);
      start = shares_time ? row[-1].utc : start + random_below(night->step);
    }
    time_t stamp = night->stamp == STAMP_START ? start : start + night->step;
    time_t by_clock_of = night->stamp == STAMP_END ? stamp : start;
    bool is_flat = night->is_flat && abs(i) * night->step <= 3 * HOUR;
    *row = (Row){.utc = stamp,
                 .local = stamp + (by_clock_of < change->at ? change->before : change->after),
                 .price = is_flat ? 77777 : random_between(-5, 40) * MOST_ROWS + night->count};
  }
}

void draw_outages(Night *night) {
  int reach = (night->moved_back > 0 ? night->moved_back : 0) / night->step + 1, kept = 0;
  time_t from[2], to[2]; /* of the blank prices, and of the absent rows */
  for (int i = 0; i < 2; i++) {
    int first = random_between(-reach, reach - 1);
    int length = one_in(2) ? 0 : random_between(1, one_in(2) ? 1 : reach - first);
    from[i] = night->change.at + (time_t)first * night->step;
    to[i] = from[i] + (time_t)length * night->step;
  }
  for (int i = 0; i < night->count; i++) {
    Row row = night->rows[i];
    row.is_blank = row.utc >= from[0] && row.utc < to[0];
    if (row.utc < from[1] || row.utc >= to[1])
      night->rows[kept++] = row;
  }
  night->has_holes = kept < night->count;
  night->count = kept;
}

/* Some files have the rows of other symbols between their own. */
void number_rows(Night *night) {
  for (int i = 1; night->is_sorted && i < night->count; i++) {
    for (Row *row = &night->rows[i]; row > night->rows && row->local < row[-1].local; row--) {
      Row earlier = *row;
      *row = row[-1];
      row[-1] = earlier;
    }
  }
  int first = random_below(3), stride = one_in(4) ? 3 : 1;
  for (int i = 0; i < night->count; i++)
    night->rows[i].line = first + stride * (night->newest_first ? night->count - 1 - i : i);
}

void store_rows(const Night *night, sqlite3 *db) {
  static int shuffled[MOST_ROWS];
  bool by_line = one_in(2);
  shuffle(shuffled, night->count);
  execute(db, "DELETE FROM t");
  sqlite3_stmt *insert = prepare(db, "INSERT INTO t VALUES (?, datetime(?, 'unixepoch'), ?, ?, ?)");
  for (int i = 0; i < night->count; i++) {
    const Row *row =
        &night->rows[by_line ? night->newest_first ? night->count - 1 - i : i : shuffled[i]];
    sqlite3_bind_int(insert, 1, row->price);
    if (row->is_blank)
      sqlite3_bind_null(insert, 1);
    sqlite3_bind_int64(insert, 2, row->local);
    sqlite3_bind_int(insert, 3, row->line);
    sqlite3_bind_int64(insert, 4, row->read);
    sqlite3_bind_int64(insert, 5, row->read_as_end);
    sqlite3_step(insert);
    sqlite3_reset(insert);
  }
  sqlite3_finalize(insert);
}
