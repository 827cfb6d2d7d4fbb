/* When clocks go back, a span of local times comes twice, and time order shuffles its two passes.
 * This finds the hours that a file really goes through twice, and moves each second pass later. */
#include "passes.h"

/* How far off a logger's stamp may be. */
#define LATE_SECONDS 45

typedef struct {
  size_t done; /* the ranks before this are past */
  Hour hour;
  Hour best;               /* with no zone: the likeliest on this night, if it has two passes */
  Hour messiest;           /* with no list: the one on this night that is the most disordered */
  int64_t unsure_until[2]; /* the end of the latest such hour at each edge, or 0 */
} Search;

PER_ROW int64_t gone_back(const Hour *hour) {
  return hour->step_back + hour->row_length;
}

/* Whether the file steps back by just what a complete one would. */
static bool has_whole_turn(const Hour *hour) {
  return hour->passes == PASSES_TWO && gone_back(hour) == length_of(&hour->change);
}

static size_t first_rank_from(const Timeline *timeline, size_t low, Key day) {
  for (size_t high = timeline->length; low < high;) {
    size_t middle = low + (high - low) / 2;
    if (key_less(day_at(timeline, middle), day))
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

static void find_ranks(Hour *hour, size_t from, int slack) {
  const Change *change = &hour->change;
  bool as_instants = hour->timeline->was_converted;
  Key start = {(uint64_t)(change->start - slack - (as_instants ? change->offset_before : 0)), 0};
  Key past_end = {(uint64_t)(change->end + slack - (as_instants ? change->offset_after : 0)), 1};
  hour->first = first_rank_from(hour->timeline, from, start);
  hour->end = first_rank_from(hour->timeline, hour->first, past_end);
}

static Status separate_passes(const Hour *hour) {
  Timeline *timeline = hour->timeline;
  const int64_t length = length_of(&hour->change);
  /* With no zone, the rows after the hour keep their clock for now, and so does the second pass. */
  const int64_t offset = timeline->was_converted ? hour->change.offset_before : length;
  for (size_t i = 0; i < hour->rows.count; i++) {
    TRY(host_poll(timeline->host, i));
    int64_t first_pass = (int64_t)clock_in(hour, i).high - offset;
    *timeline_seconds(timeline, row_in(hour, i)) =
        (uint64_t)(first_pass + (is_second_pass_in(hour, i) ? length : 0));
  }
  const SortKeys keys = timeline_keys(timeline);
  return sort_ranks(&keys, hour->first, hour->end, timeline->host, &timeline->order);
}

static Status refuse_hour(const Hour *hour) {
  const Timeline *timeline = hour->timeline;
  const char *fault = "the rows do not go through that hour once or twice; GROUP BY the symbol "
                      "if there are several, leave out any copies, or give the times in UTC";
  if (timeline->rules.ordering == ORDERING_NONE)
    fault = "nothing tells which rows came first; pass 'file_order', rowid";
  else if (hour->end - hour->first == timeline->length && hour->passes == PASSES_UNSURE)
    fault = "no row outside that hour shows which way the file runs; include the rows around it";
  return REFUSE(timeline->error, "the clocks went back from %s to %s, and %s",
                show_moment((Key){(uint64_t)hour->change.end, 0}, SHOWN),
                show_moment((Key){(uint64_t)hour->change.start, 0}, SHOWN), fault);
}

static Status take_hour_of_zone(const Hour *hour) {
  Timeline *timeline = hour->timeline;
  if (hour->passes != PASSES_ONE && hour->passes != PASSES_TWO)
    return refuse_hour(hour);
  if (hour->rows.count == 0)
    return STATUS_OK;
  bool is_past_turn =
      has_whole_turn(hour) && (int64_t)clock_in(hour, hour->turn).high == hour->change.start;
  timeline->edges[0].in_hour |= hour->first == 0;
  timeline->edges[1].in_hour |= hour->end == timeline->length && !is_past_turn;
  /* In one pass, the hour's end starts the next hour, unless rows are stamped with their end. */
  bool ends_first_pass = timeline->rules.stamps_end &&
                         !key_equal(clock_in(hour, 0), clock_in(hour, hour->rows.count - 1));
  return hour->passes == PASSES_TWO || ends_first_pass ? separate_passes(hour) : STATUS_OK;
}

/* Any zone's hour may be the file's, so the rest is for a file with no zone. */

/* Holes only shorten the way back, so of two hours as near, the longer is the likelier. */
static uint64_t misfit_of(const Hour *hour) {
  int64_t spare = length_of(&hour->change) - gone_back(hour);
  return 2 * integer_magnitude(spare) + (spare < 0);
}

static bool is_at_edge(const Hour *hour, int edge) {
  return edge ? hour->end == hour->timeline->length : hour->first == 0;
}

/* One that steps back further holds more of the disorder. */
static void weigh_hour(Search *search) {
  const Hour hour = search->hour, best = search->best;
  for (int edge = 0; edge < 2; edge++) {
    if ((hour.passes == PASSES_UNSURE || hour.passes == PASSES_TWO) && is_at_edge(&hour, edge))
      search->unsure_until[edge] = hour.change.end;
  }
  if (hour.passes == PASSES_DISORDERED &&
      (hour.turns > search->messiest.turns || hour.change.start > search->messiest.change.end))
    search->messiest = (Hour){.change = hour.change, .turns = hour.turns};
  if (hour.passes == PASSES_TWO &&
      (best.passes != PASSES_TWO || hour.step_back > best.step_back ||
       (hour.step_back == best.step_back && misfit_of(&hour) < misfit_of(&best)))) {
    search->best = hour;
    search->hour = best;
  }
}

static Status take_best_hour(Search *search) {
  const Hour best = search->best, *hour = &best;
  const int64_t length = length_of(&hour->change);
  const Change *rival = &search->messiest.change;
  search->best.passes = PASSES_ONE;
  if (hour->passes != PASSES_TWO)
    return STATUS_OK;
  /* A sorted file that lacks a row can pass for a whole one of another hour. */
  if ((hour->side_by_side || hour->step_back == 0) && hour->row_length < SECONDS_PER_HOUR &&
      search->messiest.turns > hour->turns && rival->start <= hour->change.end &&
      rival->end >= hour->change.start)
    return STATUS_OK;
  const Key turn = clock_in(hour, hour->turn);
  const bool is_doubled_time =
      hour->step_back == 0 && key_equal(turn, clock_in(hour, hour->turn - 1));
  if (2 * gone_back(hour) <= length)
    return is_doubled_time ? STATUS_OK
                           : REFUSE(hour->timeline->error,
                                    "the file steps back to %s, in an hour that some zones repeat, "
                                    "but too little to show that its clocks did; pass 'zone', such "
                                    "as 'zone', 'Europe/Berlin' or 'zone', 'UTC'",
                                    show_moment(turn, SHOWN));
  for (int edge = 0; edge < 2; edge++) {
    if (has_whole_turn(hour) && search->unsure_until[edge] >= hour->change.start) /* explained */
      search->unsure_until[edge] = 0;
    hour->timeline->edges[edge].in_hour |= is_at_edge(hour, edge);
  }
  search->done = hour->end;
  TRY(separate_passes(hour));
  Setback setback = {hour->first, (uint64_t)hour->change.end, (uint64_t)length};
  return array_push(&hour->timeline->setbacks, &setback, sizeof setback);
}

/* Makes the gaps true: every row is later by the hours before it. */
static Status apply_setbacks(Timeline *timeline) {
  Setback *setbacks = timeline->setbacks.items;
  for (size_t i = 0; i < timeline->setbacks.count; i++) {
    size_t end = i + 1 < timeline->setbacks.count ? setbacks[i + 1].rank : timeline->length;
    setbacks[i].at += i ? setbacks[i - 1].seconds : 0;
    setbacks[i].seconds += i ? setbacks[i - 1].seconds : 0;
    for (size_t rank = setbacks[i].rank; rank < end; rank++) {
      TRY(host_poll(timeline->host, rank));
      *timeline_seconds(timeline, row_at(timeline, rank)) += setbacks[i].seconds;
    }
  }
  return STATUS_OK;
}

static Status search_hours(Timeline *timeline, Search *search) {
  const Zone *zone = &timeline->rules.zone;
  size_t looked = 0;
  Change previous = {0, 0, 0, 0};
  for (int next = 0; next < zone_change_count(zone);) {
    TRY(host_poll_slow(timeline->host, looked++));
    Change change = zone_change(zone, next++);
    if (!change_repeats(&change) || (change.start == previous.start && change.end == previous.end))
      continue;
    if (change.start > search->best.change.end)
      TRY(take_best_hour(search));
    Hour *hour = &search->hour;
    hour->change = previous = change;
    find_ranks(hour, search->done, 0);
    if (hour->first == timeline->length)
      break;
    if (hour->first == hour->end) { /* on to the changes near the next row */
      int64_t day = (int64_t)day_at(timeline, hour->first).high;
      int near = changes_before(zone, day - 2 * LONGEST_CHANGE, false);
      next = near > next ? near : next;
      continue;
    }
    TRY(read_passes(hour));
    if (hour->passes == PASSES_DISORDERED) { /* a row at an end may be stamped just outside */
      find_ranks(hour, search->done, LATE_SECONDS);
      TRY(read_passes(hour));
    }
    for (int edge = 0; edge < 2; edge++)
      timeline->edges[edge].may_be_cut |= hour->is_assumed;
    if (zone->given)
      TRY(take_hour_of_zone(hour));
    else
      weigh_hour(search);
  }
  TRY(take_best_hour(search));
  for (int edge = 0; edge < 2; edge++)
    timeline->edges[edge].may_be_cut |= search->unsure_until[edge] != 0;
  return apply_setbacks(timeline);
}

Status read_repeated_hours(Timeline *timeline) {
  if (!timeline->rules.zone.given && timeline->rules.ordering == ORDERING_NONE)
    return STATUS_OK;
  Search search = {.hour.timeline = timeline, .best.timeline = timeline};
  Status status = search_hours(timeline, &search);
  array_free(&search.hour.rows);
  array_free(&search.best.rows);
  return status;
}

bool may_be_repeated_hour(const Timeline *timeline, size_t rank) {
  const Key day = day_at(timeline, rank), clock = timeline_clock(timeline, day);
  const uint64_t ahead = day.high - clock.high;
  Change hour;
  for (int index = 0;
       timeline->days.style.kind == KIND_DATE && timeline->days.style.local_time &&
       next_hour_holding(&timeline->rules.zone, (int64_t)clock.high, &index, &hour);) {
    size_t first = first_rank_from(timeline, 0, (Key){(uint64_t)hour.start + ahead, 0});
    size_t end = first_rank_from(timeline, first, (Key){(uint64_t)hour.end + ahead, 1});
    bool is_daily =
        end < timeline->length && day_at(timeline, end).high - day.high >= SECONDS_PER_DAY;
    if (has_single_neighbours(timeline, first, end) && !is_daily)
      return true;
  }
  return false;
}
