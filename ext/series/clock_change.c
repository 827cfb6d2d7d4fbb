#include "clock_change.h"

/* A file that steps back by less than this, with no time twice, has only a late row. */
#define SHORTEST_STEP_BACK (SECONDS_PER_HOUR / 4)

/* And unless this many rows on each side of the step are in order, it is only shuffled. */
#define ROWS_IN_ORDER 8

/* Some places of the series, which the file goes through twice. */
typedef struct {
  size_t start;
  size_t end;
  bool backwards;    /* the file has the newest row first */
  bool side_by_side; /* it was sorted by time, so the passes alternate */
} RepeatedStretch;

typedef struct {
  Series *series;
  Host *host;
  ClockChanges *changes;
  Array found; /* of RepeatedStretch */
} Search;

PER_ROW uint64_t time_at(const Series *series, size_t rank) {
  return series_day_at(series, rank).high;
}

PER_ROW Key order_at(const Series *series, size_t rank) {
  return series_tiebreak(series, series_row(series, rank));
}

/* By the file, which may run backwards. */
PER_ROW bool comes_before(const Series *series, bool backwards, size_t a, size_t b) {
  return key_less(order_at(series, backwards ? b : a), order_at(series, backwards ? a : b));
}

/* Every zone's clocks go back between 22:00 and 05:00, in spring or autumn. */
static bool is_night_of_change(uint64_t time) {
  uint64_t of_day = time % SECONDS_PER_DAY;
  if (of_day > 5 * SECONDS_PER_HOUR && of_day < 22 * SECONDS_PER_HOUR)
    return false;
  int month = date_from_day_number((int)(time / SECONDS_PER_DAY)).month;
  return (month >= 2 && month <= 4) || (month >= 9 && month <= 11);
}

/* Most go back on a Sunday between 01:00 and 04:00. */
PER_ROW bool is_usual_time_of_change(uint64_t time) {
  uint64_t of_week = time % (7 * SECONDS_PER_DAY);
  return of_week - (6 * SECONDS_PER_DAY + SECONDS_PER_HOUR) <= 3 * SECONDS_PER_HOUR &&
         is_night_of_change(time);
}

/* The earliest time of a stretch is in its second pass, or its rows would need no moving. */
static size_t second_pass_start(const Series *series, const RepeatedStretch *stretch) {
  return stretch->start + (series_day_repeats(series, stretch->start) && !stretch->backwards);
}

static bool in_second_pass(const Series *series, const RepeatedStretch *stretch, size_t rank) {
  if (stretch->side_by_side)
    return (rank - stretch->start) % 2 != stretch->backwards;
  return !comes_before(series, stretch->backwards, rank, second_pass_start(series, stretch));
}

static bool alternates(const Series *series, const RepeatedStretch *stretch, size_t rank) {
  size_t offset = rank - stretch->start;
  return series_day_repeats(series, rank) == (offset % 2 == 0) &&
         (offset < 2 ||
          comes_before(series, stretch->backwards, stretch->start + (offset ^ 1) - 2, rank));
}

/* Whether there are two passes, and time and the file run together through each. */
static Status has_two_passes(const Search *search, const RepeatedStretch *stretch, bool *has) {
  const Series *series = search->series;
  size_t latest[2] = {SIZE_MAX, SIZE_MAX};
  *has = false;
  for (size_t rank = stretch->start; rank < stretch->end; rank++) {
    TRY(host_poll(search->host, rank));
    size_t *before = &latest[in_second_pass(series, stretch, rank)];
    if (stretch->side_by_side && !alternates(series, stretch, rank))
      return STATUS_OK;
    if (*before != SIZE_MAX &&
        !(key_less(series_day_at(series, *before), series_day_at(series, rank)) &&
          comes_before(series, stretch->backwards, *before, rank)))
      return STATUS_OK;
    *before = rank;
  }
  *has = latest[0] != SIZE_MAX;
  return STATUS_OK;
}

static bool has_single_neighbours(const Series *series, const RepeatedStretch *stretch) {
  return !(stretch->start >= 2 && series_day_repeats(series, stretch->start - 2)) &&
         !series_day_repeats(series, stretch->end);
}

static bool has_neighbour(const Series *series, const RepeatedStretch *stretch) {
  return stretch->end - stretch->start < series->length;
}

/* The clock hour around a time that has two rows, and whether `tiebreak` shows that it repeats. */
static Status examine_hour(const Search *search, size_t rank, RepeatedStretch *hour,
                           bool *repeats) {
  const Series *series = search->series;
  uint64_t number = time_at(series, rank) / SECONDS_PER_HOUR;
  bool all_twice = rank == 0 || time_at(series, rank - 1) / SECONDS_PER_HOUR != number;
  *hour = (RepeatedStretch){rank, rank, false, false};
  for (; hour->end < series->length && time_at(series, hour->end) / SECONDS_PER_HOUR == number;
       hour->end++) {
    TRY(host_poll(search->host, hour->end));
    all_twice = all_twice && series_day_repeats(series, hour->end) == ((hour->end - rank) % 2 == 0);
  }
  /* With no rows around it, only the hour tells a clock change from a few bars. */
  *repeats = all_twice && hour->end - rank >= 4 && has_single_neighbours(series, hour) &&
             (has_neighbour(series, hour) || clocks_may_change(time_at(series, rank)));
  return *repeats ? has_two_passes(search, hour, repeats) : STATUS_OK;
}

/* Whether the next or the previous rank has the same day. */
static bool comes_twice(const Series *series, size_t rank) {
  return series_day_repeats(series, rank) || (rank > 0 && series_day_repeats(series, rank - 1));
}

/* From a row of the second pass and a row of the first that is no earlier, at `rank` and the next.
 * The rest of the stretch lies between them in the file or, if that was sorted, beside them. */
static Status extend_stretch(const Search *search, size_t rank, RepeatedStretch *stretch) {
  const Series *series = search->series;
  const uint64_t time = time_at(series, rank);
  const bool falls = comes_before(series, true, rank, rank + 1);
  size_t other = rank;
  while (other > 0 && time - time_at(series, other - 1) <= LONGEST_CLOCK_CHANGE)
    TRY(host_poll(search->host, other--));
  *stretch = (RepeatedStretch){rank, rank + 2, false, false};
  for (; other < series->length && time_at(series, other) <= time + LONGEST_CLOCK_CHANGE; other++) {
    TRY(host_poll(search->host, other));
    if (comes_before(series, falls, rank, other) && comes_before(series, falls, other, rank + 1)) {
      stretch->start = other < stretch->start ? other : stretch->start;
      stretch->end = other < stretch->end ? stretch->end : other + 1;
    }
  }
  while (stretch->start > 0 && comes_twice(series, stretch->start - 1) &&
         time - time_at(series, stretch->start) <= LONGEST_CLOCK_CHANGE)
    TRY(host_poll(search->host, stretch->start--));
  while (stretch->end < series->length && comes_twice(series, stretch->end) &&
         time_at(series, stretch->end - 1) <= time + LONGEST_CLOCK_CHANGE)
    TRY(host_poll(search->host, stretch->end++));
  return STATUS_OK;
}

static uint64_t seconds_across(const Series *series, const RepeatedStretch *stretch) {
  return time_at(series, stretch->end - 1) - time_at(series, stretch->start);
}

/* The seconds to the nearest time outside it. */
static uint64_t gap_around(const Series *series, const RepeatedStretch *stretch) {
  uint64_t before = stretch->start
                        ? time_at(series, stretch->start) - time_at(series, stretch->start - 1)
                        : UINT64_MAX;
  uint64_t after = stretch->end < series->length
                       ? time_at(series, stretch->end) - time_at(series, stretch->end - 1)
                       : UINT64_MAX;
  return before < after ? before : after;
}

/* For a stretch whose every time comes twice: how long a row lasts. Holes only lengthen gaps. */
static uint64_t step_of(const Series *series, const RepeatedStretch *stretch) {
  size_t gaps = (stretch->end - stretch->start) / 2 - 1;
  uint64_t around = gap_around(series, stretch);
  uint64_t inside = gaps ? seconds_across(series, stretch) / gaps : around;
  return inside < around ? inside : around;
}

/* In a sorted file, a time that lacks one of its two rows looks like one outside the stretch, and
 * nothing tells its pass. It shows only in that clocks change by whole half hours. */
static bool has_time_of_unknown_pass(const Series *series, const RepeatedStretch *stretch) {
  uint64_t step = step_of(series, stretch);
  return stretch->side_by_side && step == gap_around(series, stretch) &&
         (seconds_across(series, stretch) + step) % (SECONDS_PER_HOUR / 2) != 0;
}

/* Whether the nearest rows outside it come before and after all of its own. */
static Status lies_between_neighbours(const Search *search, const RepeatedStretch *stretch,
                                      bool *lies) {
  const Series *series = search->series;
  *lies = true;
  for (size_t rank = stretch->start; rank < stretch->end && *lies; rank++) {
    TRY(host_poll(search->host, rank));
    *lies = (stretch->start == 0 ||
             comes_before(series, stretch->backwards, stretch->start - 1, rank)) &&
            (stretch->end == series->length ||
             comes_before(series, stretch->backwards, rank, stretch->end));
  }
  return STATUS_OK;
}

/* Finds the stretch around `rank` and the next, and how the file goes through it. */
static Status examine_night(const Search *search, size_t rank, RepeatedStretch *stretch,
                            StretchFault *fault) {
  const Series *series = search->series;
  *fault = FAULT_NO_PASSES;
  TRY(extend_stretch(search, rank, stretch));
  if (seconds_across(series, stretch) > LONGEST_CLOCK_CHANGE ||
      !is_night_of_change(time_at(series, stretch->start)) ||
      !is_night_of_change(time_at(series, stretch->end - 1)))
    return STATUS_OK;
  if (!has_neighbour(series, stretch)) {
    *fault = FAULT_NO_DIRECTION;
    return STATUS_OK;
  }
  /* Daily rows are often stamped at midnight, and have no hour to repeat. */
  bool fits = gap_around(series, stretch) < SECONDS_PER_DAY;
  stretch->backwards = stretch->start
                           ? comes_before(series, true, stretch->start - 1, stretch->start)
                           : comes_before(series, true, stretch->end - 1, stretch->end);
  if (fits)
    TRY(lies_between_neighbours(search, stretch, &fits));
  if (!fits)
    return STATUS_OK;
  TRY(has_two_passes(search, stretch, &fits));
  stretch->side_by_side = !fits;
  if (!fits)
    TRY(has_two_passes(search, stretch, &fits));
  if (fits && !has_time_of_unknown_pass(series, stretch))
    *fault = FAULT_NONE;
  return STATUS_OK;
}

/* Rows of the stretch that this series lacks would lie where the file turns back. A sorted file has
 * no such rank, so there only the stretch's length tells. */
static Status may_lack_rows(const Search *search, const RepeatedStretch *stretch, bool *may) {
  const Series *series = search->series;
  *may = (stretch->side_by_side || seconds_across(series, stretch) == 0) &&
         (seconds_across(series, stretch) + step_of(series, stretch)) % SECONDS_PER_HOUR != 0;
  if (stretch->side_by_side)
    return STATUS_OK;
  size_t first_pass_end = stretch->end - 1;
  while (in_second_pass(series, stretch, first_pass_end))
    TRY(host_poll(search->host, first_pass_end--));
  double turn = key_to_real(order_at(series, second_pass_start(series, stretch))) -
                key_to_real(order_at(series, first_pass_end));
  *may = *may || (turn != 1 && turn != -1);
  return STATUS_OK;
}

/* Whether a stretch could go on beyond the series' edge, which is `distance` from its other end.
 * Only at the usual time do clocks go back by over an hour. */
static bool could_reach(uint64_t edge, uint64_t distance) {
  return distance < (is_usual_time_of_change(edge) ? LONGEST_CLOCK_CHANGE : SECONDS_PER_HOUR);
}

static Status note_cuts(const Search *search, const RepeatedStretch *stretch) {
  const Series *series = search->series;
  const uint64_t first = time_at(series, 0), last = time_at(series, series->length - 1);
  bool may_lack = false;
  TRY(may_lack_rows(search, stretch, &may_lack));
  if (!may_lack)
    return STATUS_OK;
  search->changes->first.may_be_cut |=
      stretch->start == 0 || could_reach(first, time_at(series, stretch->end - 1) - first);
  search->changes->last.may_be_cut |=
      stretch->end == series->length || could_reach(last, last - time_at(series, stretch->start));
  return STATUS_OK;
}

static Status refuse_stretch(const Search *search, StretchFault fault, size_t rank) {
  search->changes->fault = fault;
  search->changes->faulty_days[0] = series_day_at(search->series, rank);
  return STATUS_CLASH;
}

static Status keep_stretch(Search *search, const RepeatedStretch *stretch) {
  search->changes->first.in_stretch |= stretch->start == 0;
  search->changes->last.in_stretch |= stretch->end == search->series->length;
  return array_push(&search->found, stretch, sizeof *stretch);
}

static Status keep_stretch_of_file(Search *search, const RepeatedStretch *stretch) {
  const Series *series = search->series;
  if (search->found.count) {
    size_t earlier = ((const RepeatedStretch *)search->found.items)[search->found.count - 1].start;
    search->changes->faulty_days[1] = series_day_at(series, earlier);
    if (time_at(series, stretch->start) <=
        time_at(series, earlier) + (uint64_t)DAYS_BETWEEN_CLOCK_CHANGES * SECONDS_PER_DAY)
      return refuse_stretch(search, FAULT_TOO_SOON, stretch->start);
  }
  TRY(note_cuts(search, stretch));
  return keep_stretch(search, stretch);
}

/* Two prices at one time must be in a stretch. `next` gets the rank after it. */
static Status settle_two_prices(Search *search, size_t rank, size_t *next) {
  RepeatedStretch stretch;
  StretchFault fault = FAULT_NONE;
  TRY(examine_night(search, rank, &stretch, &fault));
  *next = stretch.end;
  return fault ? refuse_stretch(search, fault, rank) : keep_stretch_of_file(search, &stretch);
}

/* Whether the next rank is later both in time and in the file. */
static bool goes_on(const Series *series, const RepeatedStretch *stretch, size_t rank) {
  return !series_day_repeats(series, rank) &&
         comes_before(series, stretch->backwards, rank, rank + 1);
}

/* For a stretch that was found from two different times, at `rank` and the next. */
static bool clearly_steps_back(const Series *series, const RepeatedStretch *stretch, size_t rank) {
  if (goes_on(series, stretch, rank) || seconds_across(series, stretch) < SHORTEST_STEP_BACK)
    return false;
  for (size_t i = 1; i < ROWS_IN_ORDER; i++) {
    if ((stretch->start > i && !goes_on(series, stretch, stretch->start - i - 1)) ||
        (stretch->end + i < series->length && !goes_on(series, stretch, stretch->end + i - 1)))
      return false;
  }
  return true;
}

/* Equal prices may be duplicates, and a step back may be a late row. So they make a stretch only at
 * the usual time. `next` gets the rank after it, if there is one. */
static Status try_usual_time(Search *search, size_t rank, size_t *next) {
  const Series *series = search->series;
  RepeatedStretch stretch;
  StretchFault fault = FAULT_NONE;
  TRY(examine_night(search, rank, &stretch, &fault));
  if (!is_usual_time_of_change(time_at(series, stretch.start)) ||
      !is_usual_time_of_change(time_at(series, stretch.end - 1)))
    return STATUS_OK;
  bool is_twice = series_day_repeats(series, rank);
  if (is_twice && fault == FAULT_NO_DIRECTION)
    return refuse_stretch(search, fault, rank);
  if (fault || !(is_twice || clearly_steps_back(series, &stretch, rank)))
    return STATUS_OK;
  *next = stretch.end;
  return keep_stretch_of_file(search, &stretch);
}

/* Whether the file goes one way from this rank to the next, and the other way beside them. */
static bool turns_at(const Series *series, size_t rank) {
  size_t beside = rank ? rank - 1 : rank + 1;
  return series->length > 2 && comes_before(series, false, rank, rank + 1) !=
                                   comes_before(series, false, beside, beside + 1);
}

static Status search_file(Search *search) {
  Series *series = search->series;
  /* A try looks at all the rows nearby, so a night gets only a few of each kind. */
  const int tries_a_night = 3;
  uint64_t tried_day[2] = {0, 0};
  int tries[2] = {0, 0};
  for (size_t rank = 0, next = 1; next < series->length; rank = next++) {
    TRY(host_poll(search->host, rank));
    uint64_t time = time_at(series, rank);
    bool is_twice = series_day_repeats(series, rank);
    if (is_twice && is_night_of_change(time) && series_clashes_at(series, rank)) {
      TRY(settle_two_prices(search, rank, &next));
    } else if (is_usual_time_of_change(time) && (is_twice || turns_at(series, rank))) {
      tries[is_twice] = time / SECONDS_PER_DAY == tried_day[is_twice] ? tries[is_twice] + 1 : 1;
      tried_day[is_twice] = time / SECONDS_PER_DAY;
      if (tries[is_twice] <= tries_a_night)
        TRY(try_usual_time(search, rank, &next));
    }
  }
  return STATUS_OK;
}

static Status search_hours(Search *search) {
  for (size_t rank = 0; rank < search->series->length;) {
    TRY(host_poll(search->host, rank));
    RepeatedStretch hour = {rank, rank + 1, false, false};
    bool repeats = false;
    if (series_day_repeats(search->series, rank))
      TRY(examine_hour(search, rank, &hour, &repeats));
    if (repeats)
      TRY(keep_stretch(search, &hour));
    rank = hour.end;
  }
  return STATUS_OK;
}

static Status separate_passes(const Search *search, const RepeatedStretch *stretch, Array *rows) {
  Series *series = search->series;
  rows->count = 0;
  for (int pass = 0; pass < 2; pass++) {
    for (size_t rank = stretch->start; rank < stretch->end; rank++) {
      TRY(host_poll(search->host, rank));
      SortEntry row = series_row(series, rank);
      if (in_second_pass(series, stretch, rank) == pass)
        TRY(array_push(rows, &row, sizeof row));
    }
  }
  memcpy(series->order.entries + stretch->start, rows->items, rows->count * sizeof(SortEntry));
  return STATUS_OK;
}

/* This also unties their rows. */
static Status reorder_stretches(const Search *search) {
  Array rows = {0};
  Status status = search->found.count ? series_list_order(search->series, search->host) : STATUS_OK;
  for (size_t i = 0; i < search->found.count && status == STATUS_OK; i++)
    status = separate_passes(search, (const RepeatedStretch *)search->found.items + i, &rows);
  array_free(&rows);
  return status;
}

Status undo_clock_changes(Series *series, bool by_file_order, Host *host, ClockChanges *changes) {
  Search search = {series, host, changes, {0}};
  Status status = by_file_order ? search_file(&search) : search_hours(&search);
  if (status == STATUS_OK && by_file_order)
    status = series_tie_days(series, host);
  if (status == STATUS_OK)
    status = reorder_stretches(&search);
  array_free(&search.found);
  return status == STATUS_OK && by_file_order ? series_merge_ties(series, host) : status;
}

Status clash_may_be_clock_change(const Series *series, Host *host, bool *may_be) {
  size_t rank = series->clash.rank; /* of the second row; the order holds from there on */
  const uint64_t time = time_at(series, rank);
  bool is_daily = time % SECONDS_PER_DAY == 0 && rank + 1 < series->length &&
                  time_at(series, rank + 1) - time >= SECONDS_PER_DAY;
  *may_be = is_night_of_change(time) && !is_daily;
  for (; *may_be && !series_day_repeats(series, rank); rank += 2) {
    TRY(host_poll(host, rank / 2));
    if (!series_day_repeats(series, rank + 1))
      return STATUS_OK;
    *may_be = time_at(series, rank + 1) - time <= LONGEST_CLOCK_CHANGE &&
              is_night_of_change(time_at(series, rank + 1));
  }
  *may_be = false;
  return STATUS_OK;
}
