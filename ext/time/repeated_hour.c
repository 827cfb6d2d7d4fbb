#include "repeated_hour.h"

#include "passes.h"

/* For polling: it takes a few searches. */
#define STEPS_FOR_AN_HOUR 16

/* How far off a logger's stamp may be. */
#define LATE_SECONDS 45

typedef struct {
  Timeline *timeline;
  Host *host;
  Error *error;
  size_t done; /* the ranks before this are past */
  Hour hour;
  Hour best;               /* with no zone: the likeliest on this night, if it has two passes */
  Hour messiest;           /* with no list: the one on this night that is the most disordered */
  int64_t unsure_until[2]; /* the end of the latest such hour at each edge, or 0 */
} Search;

PER_ROW int64_t length_of(const Change *change) {
  return change->end - change->start;
}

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

static void find_ranks(const Search *search, Hour *hour, int slack) {
  const Change *change = &hour->change;
  bool as_instants = search->timeline->was_converted;
  Key start = {(uint64_t)(change->start - slack - (as_instants ? change->offset_before : 0)), 0};
  Key past_end = {(uint64_t)(change->end + slack - (as_instants ? change->offset_after : 0)), 1};
  hour->first = first_rank_from(search->timeline, search->done, start);
  hour->end = first_rank_from(search->timeline, hour->first, past_end);
}

static Status list_order(Timeline *timeline, Host *host) {
  if (timeline->order.entries)
    return STATUS_OK;
  SortEntry *entries = host_resize(NULL, (uint64_t)timeline->length * sizeof *entries);
  timeline->order.entries = entries;
  for (size_t rank = 0; entries && rank < timeline->length; rank++) {
    TRY(host_poll(host, rank));
    entries[rank] = rank;
  }
  return entries ? STATUS_OK : STATUS_NO_MEMORY;
}

/* Ranks the hour's rows by their new days. It uses up the hour's list. */
static Status rank_anew(Timeline *timeline, Hour *hour, Host *host) {
  typedef struct {
    Key day;
    Key tiebreak;
    uint64_t row;
  } Ranked;
  Array *list = &hour->rows;
  bool has_ticks = timeline->rules.ordering == ORDERING_TIEBREAK;
  TRY(list_order(timeline, host));
  array_free(list);
  for (size_t rank = hour->first; rank < hour->end; rank++) {
    TRY(host_poll(host, rank));
    Ranked next = {day_at(timeline, rank), has_ticks ? line_at(timeline, rank) : (Key){0, 0},
                   row_at(timeline, rank)};
    TRY(array_push(list, &next, sizeof next));
  }
  TRY(sort_records(list, sizeof(Ranked), 4, host));
  const Ranked *rows = list->items;
  for (size_t i = 0; i < list->count; i++) {
    TRY(host_poll(host, i));
    bool is_tied = i && key_equal(rows[i].day, rows[i - 1].day) &&
                   key_equal(rows[i].tiebreak, rows[i - 1].tiebreak);
    timeline->order.entries[hour->first + i] = rows[i].row | (is_tied ? ENTRY_TIED : 0);
    timeline->order.has_ties |= is_tied;
  }
  array_free(list);
  return STATUS_OK;
}

static Status separate_passes(Timeline *timeline, Hour *hour, Host *host) {
  const HourRow *rows = hour->rows.items;
  /* With no zone, the rows after the hour keep their clock for now, and so does the second pass. */
  int64_t offset = timeline->was_converted ? hour->change.offset_before : length_of(&hour->change);
  for (size_t i = 0; i < hour->rows.count; i++) {
    TRY(host_poll(host, i));
    bool is_second = hour->passes == PASSES_TWO && in_second_pass(hour, i);
    *timeline_seconds(timeline, (size_t)rows[i].row) =
        (uint64_t)((int64_t)rows[i].clock.high - offset +
                   (is_second ? length_of(&hour->change) : 0));
  }
  return rank_anew(timeline, hour, host);
}

static Status refuse_hour(const Search *search) {
  const Hour *hour = &search->hour;
  error_write(search->error, "the clocks went back from %s to %s, and ",
              show_moment((Key){(uint64_t)hour->change.end, 0}, &(Shown){""}),
              show_moment((Key){(uint64_t)hour->change.start, 0}, &(Shown){""}));
  if (search->timeline->rules.ordering == ORDERING_NONE)
    error_append(search->error, "nothing tells which rows came first; pass 'file_order', rowid");
  else if (hour->end - hour->first == search->timeline->length && hour->passes == PASSES_UNSURE)
    error_append(
        search->error,
        "no row outside that hour shows which way the file runs; include the rows around it");
  else
    error_append(search->error,
                 "the rows do not go through that hour once or twice; GROUP BY the symbol "
                 "if there are several, leave out any copies, or give the times in UTC");
  return STATUS_REFUSED;
}

static Status take_hour_of_zone(Search *search) {
  Timeline *timeline = search->timeline;
  Hour *hour = &search->hour;
  const HourRow *rows = hour->rows.items;
  if (hour->passes != PASSES_ONE && hour->passes != PASSES_TWO)
    return refuse_hour(search);
  if (hour->rows.count == 0)
    return STATUS_OK;
  bool has_two = hour->passes == PASSES_TWO;
  bool is_past_turn =
      has_whole_turn(hour) && (int64_t)rows[hour->turn].clock.high == hour->change.start;
  timeline->edges[0].in_hour |= hour->first == 0;
  timeline->edges[1].in_hour |= hour->end == timeline->length && !is_past_turn;
  /* In one pass, the hour's end starts the next hour, unless rows are stamped with their end. */
  bool ends_first_pass =
      timeline->rules.stamps_end && !key_equal(rows[0].clock, rows[hour->rows.count - 1].clock);
  return has_two || ends_first_pass ? separate_passes(timeline, hour, search->host) : STATUS_OK;
}

/* Any zone's hour may be the file's, so the rest is for a file with no zone. */

/* Holes only shorten the way back, so of two hours as near, the longer is the likelier. */
static uint64_t misfit_of(const Hour *hour) {
  int64_t spare = length_of(&hour->change) - gone_back(hour);
  return 2 * integer_magnitude(spare) + (spare < 0);
}

static void note_unsure(Search *search, const Hour *hour) {
  if (hour->first == 0)
    search->unsure_until[0] = hour->change.end;
  if (hour->end == search->timeline->length)
    search->unsure_until[1] = hour->change.end;
}

/* One that steps back further holds more of the disorder. */
static void weigh_hour(Search *search) {
  const Hour hour = search->hour, best = search->best;
  if (hour.passes == PASSES_UNSURE || hour.passes == PASSES_TWO)
    note_unsure(search, &hour);
  if (hour.passes == PASSES_DISORDERED &&
      (hour.turns > search->messiest.turns || hour.change.start > search->messiest.change.end))
    search->messiest = (Hour){hour.change, .turns = hour.turns};
  if (hour.passes == PASSES_TWO &&
      (best.passes != PASSES_TWO || hour.step_back > best.step_back ||
       (hour.step_back == best.step_back && misfit_of(&hour) < misfit_of(&best)))) {
    search->best = hour;
    search->hour = best;
  }
}

static Status take_small_step_back(const Search *search, const Hour *hour) {
  const HourRow *turn = (const HourRow *)hour->rows.items + hour->turn;
  if (hour->step_back == 0 && key_equal(turn->clock, turn[-1].clock))
    return STATUS_OK;
  return REFUSE(
      search->error,
      "the file steps back to %s, in an hour that some zones repeat, but too little to "
      "show that its clocks did; pass 'zone', such as 'zone', 'Europe/Berlin' or 'zone', 'UTC'",
      show_moment(turn->clock, &(Shown){""}));
}

static Status take_best_hour(Search *search) {
  Timeline *timeline = search->timeline;
  Hour *hour = &search->best;
  const int64_t length = length_of(&hour->change);
  const Change *rival = &search->messiest.change;
  /* A sorted file that lacks a row can pass for a whole one of another hour. */
  if ((hour->side_by_side || hour->step_back == 0) && hour->row_length < SECONDS_PER_HOUR &&
      search->messiest.turns > hour->turns && rival->start <= hour->change.end &&
      rival->end >= hour->change.start)
    return STATUS_OK;
  if (2 * gone_back(hour) <= length)
    return take_small_step_back(search, hour);
  const bool at_edge[] = {hour->first == 0, hour->end == timeline->length};
  for (int edge = 0; edge < 2; edge++) {
    if (has_whole_turn(hour) && search->unsure_until[edge] >= hour->change.start) /* explained */
      search->unsure_until[edge] = 0;
    timeline->edges[edge].in_hour |= at_edge[edge];
  }
  search->done = hour->end;
  TRY(separate_passes(timeline, hour, search->host));
  return array_push(&timeline->setbacks,
                    &(Setback){hour->first, (uint64_t)hour->change.end, (uint64_t)length},
                    sizeof(Setback));
}

/* Makes the gaps true: every row is later by the hours before it. */
static Status apply_setbacks(Timeline *timeline, Host *host) {
  Setback *setbacks = timeline->setbacks.items;
  for (size_t i = 0; i < timeline->setbacks.count; i++) {
    size_t end = i + 1 < timeline->setbacks.count ? setbacks[i + 1].rank : timeline->length;
    setbacks[i].at += i ? setbacks[i - 1].seconds : 0;
    setbacks[i].seconds += i ? setbacks[i - 1].seconds : 0;
    for (size_t rank = setbacks[i].rank; rank < end; rank++) {
      TRY(host_poll(host, rank));
      *timeline_seconds(timeline, row_at(timeline, rank)) += setbacks[i].seconds;
    }
  }
  return STATUS_OK;
}

static Status close_night(Search *search) {
  Status status = search->best.passes == PASSES_TWO ? take_best_hour(search) : STATUS_OK;
  search->best.passes = PASSES_ONE;
  return status;
}

static Status search_hours(Search *search) {
  Timeline *timeline = search->timeline;
  const Zone *zone = &timeline->rules.zone;
  size_t looked = 0;
  Change previous = {0, 0, 0, 0};
  for (int next = 0; next < zone_change_count(zone);) {
    TRY(host_poll_many(search->host, STEPS_FOR_AN_HOUR * looked++, STEPS_FOR_AN_HOUR));
    Change change = zone_change(zone, next++);
    if (!change_repeats(&change) || (change.start == previous.start && change.end == previous.end))
      continue;
    if (change.start > search->best.change.end)
      TRY(close_night(search));
    Hour *hour = &search->hour;
    hour->change = previous = change;
    find_ranks(search, hour, 0);
    if (hour->first == timeline->length)
      break;
    if (hour->first == hour->end) { /* on to the changes near the next row */
      int near = zone_first_change_from(zone, (int64_t)day_at(timeline, hour->first).high -
                                                  2 * LONGEST_CHANGE);
      next = near > next ? near : next;
      continue;
    }
    TRY(read_passes(timeline, hour, search->host));
    if (hour->passes ==
        PASSES_DISORDERED) { /* a row at one of its ends may be stamped just outside */
      find_ranks(search, hour, LATE_SECONDS);
      TRY(read_passes(timeline, hour, search->host));
    }
    for (int edge = 0; edge < 2; edge++)
      timeline->edges[edge].may_be_cut |= hour->is_assumed;
    if (zone->given)
      TRY(take_hour_of_zone(search));
    else
      weigh_hour(search);
  }
  TRY(close_night(search));
  for (int edge = 0; edge < 2; edge++)
    timeline->edges[edge].may_be_cut |= search->unsure_until[edge] != 0;
  return apply_setbacks(timeline, search->host);
}

Status read_repeated_hours(Timeline *timeline, Host *host, Error *error) {
  bool follows_file = timeline->length > 2 && !timeline->order.entries &&
                      timeline->counted_rows == timeline->length;
  if (!timeline->rules.zone.given && (timeline->rules.ordering == ORDERING_NONE || follows_file))
    return STATUS_OK;
  Search search = {timeline, host, .error = error};
  Status status = search_hours(&search);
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
