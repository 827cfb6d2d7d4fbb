#include "passes.h"

#include "gap.h"

/* For a row in or beside the hour. With a zone, those inside are by now instants of the first pass.
 */
static Key clock_at(const Timeline *timeline, const Change *change, size_t rank) {
  Key day = day_at(timeline, rank);
  int64_t before = (int64_t)day.high + change->offset_before;
  if (timeline->was_converted)
    day.high = (uint64_t)(before < change->end ? before : (int64_t)day.high + change->offset_after);
  return day;
}

static Status list_by_line(const Timeline *timeline, Hour *hour, Host *host) {
  hour->rows.count = 0;
  for (size_t rank = hour->first; rank < hour->end; rank++) {
    TRY(host_poll(host, rank));
    size_t row = row_at(timeline, rank);
    HourRow next = {timeline_line(timeline, row), clock_at(timeline, &hour->change, rank), row};
    if (!sparse_word(&timeline->has_offset, row))
      TRY(array_push(&hour->rows, &next, sizeof next));
  }
  return sort_records(&hour->rows, sizeof(HourRow), 4, host);
}

static bool is_at(Key clock, int64_t seconds) {
  return key_equal(clock, (Key){(uint64_t)seconds, 0});
}

/* For rows in the order of their lines. The nearest rows outside the hour show it, or else a lone
 * row at one of its ends. False if nothing does. */
static bool find_direction(const Timeline *timeline, const Hour *hour, bool *backwards) {
  const HourRow *first = hour->rows.items, *last = first + hour->rows.count - 1;
  const size_t earlier = hour->first - (hour->first > 0),
               later = hour->end - (hour->end == timeline->length);
  if (hour->end - hour->first < timeline->length) {
    *backwards = key_less(line_at(timeline, later), line_at(timeline, earlier));
    return true;
  }
  if (timeline->rules.ordering == ORDERING_TIEBREAK) /* it rises with time */
    return true;
  const bool has_lone_start = !day_repeats_at(timeline, earlier),
             has_lone_end = !day_repeats_at(timeline, later - 1);
  const int64_t start = hour->change.start, end = hour->change.end;
  *backwards =
      (has_lone_start && is_at(last->clock, start)) || (has_lone_end && is_at(first->clock, end));
  bool forwards =
      (has_lone_start && is_at(first->clock, start)) || (has_lone_end && is_at(last->clock, end));
  return forwards || *backwards;
}

static Status reverse_rows(Hour *hour, Host *host) {
  HourRow *rows = hour->rows.items;
  for (size_t i = 0, other = hour->rows.count - 1; i < other; i++, other--) {
    TRY(host_poll(host, i));
    HourRow swapped = rows[i];
    rows[i] = rows[other];
    rows[other] = swapped;
  }
  return STATUS_OK;
}

/* Where time does not advance. Ticks, which have a tiebreak, may share a time. */
typedef struct {
  size_t count;
  size_t first;
  size_t falls;   /* those to an earlier time */
  size_t rises;   /* steps that are no turn, to a later time */
  bool are_pairs; /* each time comes twice, side by side, up to the last turn */
  bool share_a_line;
} Turns;

static Status find_turns(const Hour *hour, bool has_ticks, Host *host, Turns *turns) {
  const HourRow *rows = hour->rows.items;
  *turns = (Turns){.are_pairs = true};
  for (size_t i = 1; i < hour->rows.count; i++) {
    TRY(host_poll(host, i));
    bool falls = key_less(rows[i].clock, rows[i - 1].clock),
         stays = key_equal(rows[i].clock, rows[i - 1].clock);
    turns->share_a_line |= key_equal(rows[i].line, rows[i - 1].line) && !(stays && has_ticks);
    turns->rises += !falls && !stays;
    if (!falls && (!stays || has_ticks))
      continue;
    turns->first = turns->count ? turns->first : i;
    turns->are_pairs &= stays && i == turns->first + 2 * turns->count;
    turns->falls += falls;
    turns->count++;
  }
  return STATUS_OK;
}

/* Rows are stamped with their start or their end, so one end of the hour comes only once. */
static bool is_sorted_file(const Hour *hour, const Turns *turns) {
  const HourRow *rows = hour->rows.items;
  size_t singles = hour->rows.count - 2 * turns->count;
  return turns->are_pairs &&
         (singles == 0 ||
          (singles == 1 &&
           (turns->first == 2 ? is_at(rows[0].clock, hour->change.start)
                              : is_at(rows[hour->rows.count - 1].clock, hour->change.end))));
}

/* Whether all rows of the nearest time outside lie on their own side of the hour, in the file. */
static Status check_side(const Timeline *timeline, const Hour *hour, bool after, bool backwards,
                         Host *host, bool *holds) {
  const Key edge = ((const HourRow *)hour->rows.items)[after ? hour->rows.count - 1 : 0].line;
  const size_t nearest = after ? hour->end : hour->first - 1;
  for (size_t rank = nearest; rank < timeline->length && *holds &&
                              key_equal(day_at(timeline, rank), day_at(timeline, nearest));
       rank = after ? rank + 1 : rank - 1) {
    TRY(host_poll(host, rank));
    Key line = line_at(timeline, rank);
    *holds = after != backwards ? key_less(edge, line) : key_less(line, edge);
  }
  return STATUS_OK;
}

/* Holes only lengthen gaps, so it is the least of those in and beside the hour, or 0 with none. */
static Status find_row_length(const Timeline *timeline, Hour *hour, Host *host) {
  const HourRow *rows = hour->rows.items;
  uint64_t least = UINT64_MAX;
  for (size_t i = 0; i <= hour->rows.count; i++) {
    TRY(host_poll(host, i));
    size_t rank = i ? hour->end - 1 : hour->first - 1;
    Key gap = {0, 0};
    if (i > 0 && i < hour->rows.count && key_less(rows[i - 1].clock, rows[i].clock))
      gap = gap_between(rows[i - 1].clock, rows[i].clock);
    else if ((i == 0 || i == hour->rows.count) && rank < timeline->length - 1)
      gap = gap_between(clock_at(timeline, &hour->change, rank),
                        clock_at(timeline, &hour->change, rank + 1));
    if (gap.high && rounded_gap(gap).high < least)
      least = rounded_gap(gap).high;
  }
  hour->row_length = least < CALENDAR_SECONDS ? (int64_t)least : 0;
  return STATUS_OK;
}

static Status read_two_passes(const Timeline *timeline, Hour *hour, const Turns *turns,
                              bool backwards, Host *host) {
  const HourRow *rows = hour->rows.items;
  hour->side_by_side = is_sorted_file(hour, turns);
  hour->turn = turns->first;
  bool holds = (hour->side_by_side || turns->count == 1) &&
               (timeline->rules.ordering == ORDERING_TIEBREAK ||
                has_single_neighbours(timeline, hour->first, hour->end));
  TRY(check_side(timeline, hour, false, backwards, host, &holds));
  TRY(check_side(timeline, hour, true, backwards, host, &holds));
  if (!holds)
    return STATUS_OK;
  size_t end_of_first_pass = hour->turn - 1 + 2 * (turns->count - 1);
  hour->step_back = (int64_t)(rows[end_of_first_pass].clock.high - rows[hour->turn].clock.high);
  TRY(find_row_length(timeline, hour, host));
  hour->passes =
      hour->row_length > hour->change.end - hour->change.start ? PASSES_UNSURE : PASSES_TWO;
  return STATUS_OK;
}

Status read_passes(const Timeline *timeline, Hour *hour, Host *host) {
  const bool has_ticks = timeline->rules.ordering == ORDERING_TIEBREAK;
  bool backwards = false;
  hour->passes = PASSES_ONE;
  hour->is_assumed = false;
  TRY(list_by_line(timeline, hour, host));
  const HourRow *rows = hour->rows.items;
  const size_t count = hour->rows.count;
  if (count < 2)
    return STATUS_OK;
  if (timeline->rules.ordering == ORDERING_NONE) { /* then they are in time order */
    hour->passes = is_at(rows[1].clock, hour->change.end) ? PASSES_ONE : PASSES_UNSURE;
    return STATUS_OK;
  }
  const bool has_direction = find_direction(timeline, hour, &backwards);
  if (backwards)
    TRY(reverse_rows(hour, host));
  Turns turns;
  TRY(find_turns(hour, has_ticks, host, &turns));
  hour->passes = turns.count || turns.share_a_line ? PASSES_DISORDERED : PASSES_ONE;
  if (turns.share_a_line)
    return STATUS_OK;
  bool may_run_back =
      has_ticks ? turns.rises <= 1 && (turns.falls || (turns.rises && timeline->rules.zone.given))
                : count == 2 && turns.rises + turns.falls == 1;
  hour->is_assumed = hour->end - hour->first == timeline->length && may_run_back;
  hour->turns = turns.count;
  if (has_direction && !(hour->is_assumed && turns.falls && !turns.rises))
    return turns.count ? read_two_passes(timeline, hour, &turns, backwards, host) : STATUS_OK;
  /* Two times alone are one pass in one direction, and two in the other. A third decides. */
  bool is_in_order = turns.count == 0 || (turns.falls == turns.count && !turns.rises);
  bool is_clear =
      turns.rises + turns.falls > 1 || (turns.count == 0 && !timeline->rules.zone.given);
  hour->passes = is_in_order && is_clear ? PASSES_ONE : PASSES_UNSURE;
  return STATUS_OK;
}
