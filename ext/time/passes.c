#include "passes.h"

#include "lengths.h"

/* For a row in or beside the hour. A zone has made local times in it instants of the first pass. */
static Key clock_of(const Hour *hour, size_t row) {
  Key day = timeline_day(hour->timeline, row);
  const Change *change = &hour->change;
  bool is_before = (int64_t)day.high + change->offset_before < change->end;
  if (hour->timeline->was_converted)
    day.high += (uint64_t)(int64_t)(is_before ? change->offset_before : change->offset_after);
  return day;
}

Key clock_in(const Hour *hour, size_t index) {
  return clock_of(hour, row_in(hour, index));
}

static Key line_in(const Hour *hour, size_t index) {
  return timeline_line(hour->timeline, row_in(hour, index));
}

static bool is_at(const Hour *hour, size_t index, int64_t seconds) {
  return key_equal(clock_in(hour, index), (Key){(uint64_t)seconds, 0});
}

/* It lists none if offsets already tell the pass of each row but those at its very end. */
static Status list_by_line(Hour *hour) {
  const Timeline *timeline = hour->timeline;
  bool has_offset = false, has_local_time = false;
  for (size_t rank = hour->first; rank < hour->end; rank++) {
    TRY(host_poll(timeline->host, rank));
    size_t row = row_at(timeline, rank);
    bool is_local = !sparse_word(&timeline->has_offset, row);
    has_offset |= !is_local;
    has_local_time |= is_local && (int64_t)clock_of(hour, row).high < hour->change.end;
    TRY(array_push(&hour->rows, &(SortEntry){row}, sizeof(SortEntry)));
  }
  hour->rows.count = has_local_time || !has_offset ? hour->rows.count : 0;
  const SortKeys lines = {{timeline->line_high, timeline->line_low}};
  return sort_ranks(&lines, 0, hour->rows.count, timeline->host,
                    &(SortOrder){hour->rows.items, false});
}

/* The lines of the nearest time on one side of the hour; with none, those of its own time there. */
typedef struct {
  bool exists;
  Key least, most;
} Neighbour;

static Status find_neighbour(const Hour *hour, bool after, Neighbour *side) {
  const Timeline *timeline = hour->timeline;
  side->exists = after ? hour->end < timeline->length : hour->first > 0;
  const size_t nearest = after ? hour->end - !side->exists : hour->first - side->exists;
  side->least = side->most = line_at(timeline, nearest);
  for (size_t rank = nearest;
       rank < timeline->length && key_equal(day_at(timeline, rank), day_at(timeline, nearest));
       rank = after == side->exists ? rank + 1 : rank - 1) {
    TRY(host_poll(timeline->host, rank));
    Key line = line_at(timeline, rank);
    side->least = key_less(line, side->least) ? line : side->least;
    side->most = key_less(side->most, line) ? line : side->most;
  }
  return STATUS_OK;
}

/* The nearest rows outside the hour show it, or else a lone row at one of its ends. False if
 * nothing does. A tiebreak rises with time. */
static bool find_direction(Hour *hour, const Neighbour sides[2]) {
  const bool has_side = sides[0].exists || sides[1].exists;
  if (has_side || hour->timeline->rules.ordering == ORDERING_TIEBREAK) {
    hour->backwards = has_side && key_less(sides[1].least, sides[0].least);
    return true;
  }
  const bool lone_start = !day_repeats_at(hour->timeline, 0);
  const bool lone_end = !day_repeats_at(hour->timeline, hour->end - 2);
  const int64_t start = hour->change.start, end = hour->change.end;
  const size_t last = hour->rows.count - 1;
  bool forwards = (lone_start && is_at(hour, 0, start)) || (lone_end && is_at(hour, last, end));
  hour->backwards = (lone_start && is_at(hour, last, start)) || (lone_end && is_at(hour, 0, end));
  return forwards || hour->backwards;
}

static void note_gap(Hour *hour, size_t earlier_row, size_t later_row) {
  Key earlier = clock_of(hour, earlier_row), later = clock_of(hour, later_row);
  int64_t gap =
      key_less(earlier, later) ? (int64_t)rounded_gap(gap_between(earlier, later)).high : 0;
  if (gap && (gap < hour->row_length || !hour->row_length))
    hour->row_length = gap;
}

/* Holes only lengthen gaps, so it is the least of those in and beside the hour, or 0 with none. */
static Status find_row_length(Hour *hour) {
  const Timeline *timeline = hour->timeline;
  hour->row_length = 0;
  if (hour->first > 0)
    note_gap(hour, row_at(timeline, hour->first - 1), row_at(timeline, hour->first));
  if (hour->end < timeline->length)
    note_gap(hour, row_at(timeline, hour->end - 1), row_at(timeline, hour->end));
  for (size_t i = 1; i < hour->rows.count; i++) {
    TRY(host_poll(timeline->host, i));
    if (i != hour->turn)
      note_gap(hour, row_in(hour, i - 1), row_in(hour, i));
  }
  return STATUS_OK;
}

/* Rows as long as the change have one time twice, and a logger may stamp the second later. */
static Status find_late_twin(Hour *hour, bool *has_twin) {
  const int64_t length = length_of(&hour->change), slack = length / 20;
  const int64_t apart = (int64_t)(clock_in(hour, 1).high - clock_in(hour, 0).high);
  hour->turn = 1; /* so that the twins' own gap is no row's length */
  if (hour->rows.count <= 3 && apart <= slack)
    TRY(find_row_length(hour));
  *has_twin = hour->row_length >= length - slack && hour->row_length <= length;
  return STATUS_OK;
}

/* How the time goes from each row to the next. */
typedef struct {
  size_t falls, rises;
  bool are_pairs; /* each time comes twice, side by side, up to the last turn */
  bool share_a_line;
} Course;

static Status find_turns(Hour *hour, bool has_ticks, Course *course) {
  bool has_twin = false;
  if (!has_ticks && !hour->timeline->has_offset.count)
    TRY(find_late_twin(hour, &has_twin));
  for (size_t i = 1; i < hour->rows.count; i++) {
    TRY(host_poll(hour->timeline->host, i));
    Key before = clock_in(hour, i - 1), clock = clock_in(hour, i);
    bool falls = key_less(clock, before);
    bool stays = key_equal(clock, before) || (i == 1 && has_twin && !falls);
    course->share_a_line |=
        key_equal(line_in(hour, i), line_in(hour, i - 1)) && !(stays && has_ticks);
    course->rises += !falls && !stays;
    course->falls += falls;
    if (!falls && (!stays || has_ticks))
      continue;
    hour->turn = hour->turns ? hour->turn : i;
    course->are_pairs &= stays && i == hour->turn + 2 * hour->turns;
    hour->turns++;
  }
  return STATUS_OK;
}

/* Whether the nearest times lie on their own sides of the hour's rows, in the file. */
static bool lies_between(const Hour *hour, const Neighbour sides[2]) {
  const size_t last = hour->rows.count - 1, top = hour->backwards ? last : 0;
  const Neighbour *above = &sides[hour->backwards], *below = &sides[!hour->backwards];
  return (!above->exists || key_less(above->most, line_in(hour, top))) &&
         (!below->exists || key_less(line_in(hour, last - top), below->least));
}

static Status read_two_passes(Hour *hour, bool are_pairs) {
  /* Rows are stamped with their start or their end, so one end of the hour may come only once. */
  const size_t singles = hour->rows.count - 2 * hour->turns;
  const bool has_lone_end = hour->turn == 2 ? is_at(hour, 0, hour->change.start)
                                            : is_at(hour, hour->rows.count - 1, hour->change.end);
  hour->side_by_side = are_pairs && (singles == 0 || (singles == 1 && has_lone_end));
  if ((!hour->side_by_side && hour->turns > 1) ||
      (hour->timeline->rules.ordering == ORDERING_FILE &&
       !has_single_neighbours(hour->timeline, hour->first, hour->end)))
    return STATUS_OK;
  size_t end_of_first_pass = hour->turn - 1 + 2 * (hour->turns - 1);
  hour->step_back =
      (int64_t)(clock_in(hour, end_of_first_pass).high - clock_in(hour, hour->turn).high);
  TRY(find_row_length(hour));
  hour->passes = hour->row_length > length_of(&hour->change) ? PASSES_UNSURE : PASSES_TWO;
  return STATUS_OK;
}

static Status read_order(Hour *hour) {
  const TimeRules *rules = &hour->timeline->rules;
  const bool has_ticks = rules->ordering == ORDERING_TIEBREAK;
  const size_t count = hour->rows.count;
  Neighbour sides[2];
  Course course = {.are_pairs = true};
  bool has_row_amid = false;
  for (int side = 0; side < 2; side++) {
    TRY(find_neighbour(hour, side, &sides[side]));
    has_row_amid |= sides[side].exists && key_less(line_in(hour, 0), sides[side].least) &&
                    key_less(sides[side].most, line_in(hour, count - 1));
  }
  const bool has_direction = find_direction(hour, sides);
  TRY(find_turns(hour, has_ticks, &course));
  hour->passes =
      hour->turns || course.share_a_line || has_row_amid ? PASSES_DISORDERED : PASSES_ONE;
  if (course.share_a_line)
    return STATUS_OK;
  bool may_run_back =
      has_ticks ? course.rises <= 1 && (course.falls || (course.rises && rules->zone.given))
                : count == 2 && course.rises + course.falls == 1;
  hour->is_assumed = count == hour->timeline->length && may_run_back;
  if (has_direction && !(hour->is_assumed && course.falls && !course.rises))
    return hour->turns && lies_between(hour, sides) ? read_two_passes(hour, course.are_pairs)
                                                    : STATUS_OK;
  /* Two times alone are one pass in one direction, and two in the other. A third decides. */
  bool is_in_order = hour->turns == 0 || (course.falls == hour->turns && !course.rises);
  bool is_clear = course.rises + course.falls > 1 || (hour->turns == 0 && !rules->zone.given);
  hour->passes = is_in_order && is_clear ? PASSES_ONE : PASSES_UNSURE;
  return STATUS_OK;
}

/* Rows with an offset know their pass. */
static Status check_offsets(Hour *hour) {
  const Timeline *timeline = hour->timeline;
  for (size_t i = 0; i < hour->rows.count && hour->passes <= PASSES_TWO; i++) {
    TRY(host_poll(timeline->host, i));
    const size_t row = row_in(hour, i);
    const int64_t clock = (int64_t)clock_of(hour, row).high;
    bool is_second =
        hour->passes == PASSES_TWO ? is_second_pass_in(hour, i) : clock >= hour->change.end;
    int64_t offset = clock - (int64_t)*timeline_seconds(timeline, row);
    if (sparse_word(&timeline->has_offset, row) &&
        is_second != (offset == hour->change.offset_after))
      hour->passes = PASSES_DISORDERED;
  }
  return STATUS_OK;
}

Status read_passes(Hour *hour) {
  hour->rows.count = 0;
  *hour = (Hour){hour->timeline, hour->change, hour->first, hour->end, .rows = hour->rows};
  TRY(list_by_line(hour));
  if (hour->rows.count >= 2 && hour->timeline->rules.ordering != ORDERING_NONE)
    TRY(read_order(hour));
  else if (hour->rows.count >= 2 && !is_at(hour, 1, hour->change.end)) /* they are in time order */
    hour->passes = PASSES_UNSURE;
  return hour->timeline->has_offset.count ? check_offsets(hour) : STATUS_OK;
}
