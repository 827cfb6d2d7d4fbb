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

/* It lists none if offsets already tell the pass of each row but those at its very end. */
static Status list_by_line(const Timeline *timeline, Hour *hour, Host *host) {
  bool has_offset = false, has_local_time = false;
  hour->rows.count = 0;
  for (size_t rank = hour->first; rank < hour->end; rank++) {
    TRY(host_poll(host, rank));
    HourRow next = {line_at(timeline, rank), clock_at(timeline, &hour->change, rank),
                    row_at(timeline, rank)};
    bool is_local = !sparse_word(&timeline->has_offset, (size_t)next.row);
    has_offset |= !is_local;
    has_local_time |= is_local && (int64_t)next.clock.high < hour->change.end;
    TRY(array_push(&hour->rows, &next, sizeof next));
  }
  hour->rows.count = has_local_time || !has_offset ? hour->rows.count : 0;
  return sort_records(&hour->rows, sizeof(HourRow), 4, host);
}

/* The lines of the nearest time on one side of the hour; with none, those of its own time there. */
typedef struct {
  bool exists;
  Key least;
  Key most;
} Neighbour;

static Status find_neighbour(const Timeline *timeline, const Hour *hour, bool after, Host *host,
                             Neighbour *side) {
  side->exists = after ? hour->end < timeline->length : hour->first > 0;
  const size_t nearest = after ? hour->end - !side->exists : hour->first - side->exists;
  side->least = side->most = line_at(timeline, nearest);
  for (size_t rank = nearest;
       rank < timeline->length && key_equal(day_at(timeline, rank), day_at(timeline, nearest));
       rank = after == side->exists ? rank + 1 : rank - 1) {
    TRY(host_poll(host, rank));
    Key line = line_at(timeline, rank);
    side->least = key_less(line, side->least) ? line : side->least;
    side->most = key_less(side->most, line) ? line : side->most;
  }
  return STATUS_OK;
}

static bool is_at(Key clock, int64_t seconds) {
  return key_equal(clock, (Key){(uint64_t)seconds, 0});
}

/* For rows in the order of their lines. The nearest rows outside the hour show it, or else a lone
 * row at one of its ends. False if nothing does. */
static bool find_direction(const Timeline *timeline, const Hour *hour, const Neighbour sides[2],
                           bool *backwards) {
  const HourRow *first = hour->rows.items, *last = first + hour->rows.count - 1;
  if (sides[0].exists || sides[1].exists) {
    *backwards = key_less(sides[1].least, sides[0].least);
    return true;
  }
  if (timeline->rules.ordering == ORDERING_TIEBREAK) /* it rises with time */
    return true;
  const bool has_lone_start = !day_repeats_at(timeline, 0),
             has_lone_end = !day_repeats_at(timeline, hour->end - 2);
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

/* Whether the nearest times lie on their own sides of the hour's rows, in the file. */
static bool lies_between(const Hour *hour, const Neighbour sides[2], bool backwards) {
  const HourRow *first = hour->rows.items, *last = first + hour->rows.count - 1;
  const Neighbour *above = &sides[backwards], *below = &sides[!backwards];
  return (!above->exists || key_less(above->most, (backwards ? last : first)->line)) &&
         (!below->exists || key_less((backwards ? first : last)->line, below->least));
}

/* Rows with an offset know their pass. */
static Status check_offsets(const Timeline *timeline, Hour *hour, Host *host) {
  const HourRow *rows = hour->rows.items;
  for (size_t i = 0; i < hour->rows.count && hour->passes <= PASSES_TWO; i++) {
    TRY(host_poll(host, i));
    bool is_second = hour->passes == PASSES_TWO ? in_second_pass(hour, i)
                                                : (int64_t)rows[i].clock.high >= hour->change.end;
    int64_t offset =
        (int64_t)(rows[i].clock.high - *timeline_seconds(timeline, (size_t)rows[i].row));
    if (sparse_word(&timeline->has_offset, (size_t)rows[i].row) &&
        is_second != (offset == hour->change.offset_after))
      hour->passes = PASSES_DISORDERED;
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
                              Host *host) {
  const HourRow *rows = hour->rows.items;
  hour->side_by_side = is_sorted_file(hour, turns);
  hour->turn = turns->first;
  if ((!hour->side_by_side && turns->count > 1) ||
      (timeline->rules.ordering == ORDERING_FILE &&
       !has_single_neighbours(timeline, hour->first, hour->end)))
    return STATUS_OK;
  size_t end_of_first_pass = hour->turn - 1 + 2 * (turns->count - 1);
  hour->step_back = (int64_t)(rows[end_of_first_pass].clock.high - rows[hour->turn].clock.high);
  TRY(find_row_length(timeline, hour, host));
  hour->passes =
      hour->row_length > hour->change.end - hour->change.start ? PASSES_UNSURE : PASSES_TWO;
  return STATUS_OK;
}

static Status read_order(const Timeline *timeline, Hour *hour, Host *host) {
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
  Neighbour sides[2];
  TRY(find_neighbour(timeline, hour, false, host, &sides[0]));
  TRY(find_neighbour(timeline, hour, true, host, &sides[1]));
  const bool has_direction = find_direction(timeline, hour, sides, &backwards);
  bool has_row_amid = false;
  for (int side = 0; side < 2; side++)
    has_row_amid |= sides[side].exists && key_less(rows[0].line, sides[side].least) &&
                    key_less(sides[side].most, rows[count - 1].line);
  if (backwards)
    TRY(reverse_rows(hour, host));
  Turns turns;
  TRY(find_turns(hour, has_ticks, host, &turns));
  hour->passes = turns.count || turns.share_a_line || has_row_amid ? PASSES_DISORDERED : PASSES_ONE;
  if (turns.share_a_line)
    return STATUS_OK;
  bool may_run_back =
      has_ticks ? turns.rises <= 1 && (turns.falls || (turns.rises && timeline->rules.zone.given))
                : count == 2 && turns.rises + turns.falls == 1;
  hour->is_assumed = hour->end - hour->first == timeline->length && may_run_back;
  hour->turns = turns.count;
  if (has_direction && !(hour->is_assumed && turns.falls && !turns.rises))
    return turns.count && lies_between(hour, sides, backwards)
               ? read_two_passes(timeline, hour, &turns, host)
               : STATUS_OK;
  /* Two times alone are one pass in one direction, and two in the other. A third decides. */
  bool is_in_order = turns.count == 0 || (turns.falls == turns.count && !turns.rises);
  bool is_clear =
      turns.rises + turns.falls > 1 || (turns.count == 0 && !timeline->rules.zone.given);
  hour->passes = is_in_order && is_clear ? PASSES_ONE : PASSES_UNSURE;
  return STATUS_OK;
}

Status read_passes(const Timeline *timeline, Hour *hour, Host *host) {
  TRY(read_order(timeline, hour, host));
  return timeline->has_offset.count ? check_offsets(timeline, hour, host) : STATUS_OK;
}
