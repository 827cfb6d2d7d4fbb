#include "night_reference.h"

#include <limits.h>

static Span hour_of(const Change *change) {
  return (Span){change->at + change->after, change->at + change->before};
}

static bool holds(Span span, time_t local) {
  return local >= span.from && local <= span.to;
}

/* Every zone's, up to one that is all zero. */
static const Span *repeated_hours(void) {
  static Span hours[MOST_ZONES * MOST_CHANGES / 2];
  if (hours[0].to)
    return hours;
  Span *next = hours;
  for (const Zone *zone = zones.all; zone < zones.all + zones.count; zone++) {
    for (int i = 0; !zone->is_alias && i < zone->count; i++) {
      if (zone->changes[i].after < zone->changes[i].before)
        *next++ = hour_of(&zone->changes[i]);
    }
  }
  return hours;
}

bool is_repeated_somewhere(Span span) {
  const Span *hour = repeated_hours();
  while (hour->to && (hour->to < span.from || hour->from > span.to))
    hour++;
  return hour->to != 0;
}

static bool steps_back(const Night *night, int i) {
  const Row *row = &night->rows[i];
  return i > 0 && night->order != BY_NOTHING &&
         (night->order == BY_TIEBREAK ? row->local < row[-1].local : row->local <= row[-1].local);
}

static time_t lesser_gap(time_t least, time_t gap) {
  time_t minutes = (gap + MINUTE / 2) / MINUTE * MINUTE;
  gap = llabs(gap - minutes) * 20 <= minutes ? minutes : gap;
  return gap > 0 && gap < least ? gap : least;
}

/* The least gap inside a pass, or from a time in the hour to one outside. */
static time_t row_length(const Night *night, Span hour) {
  const Row *end = night->rows + night->count;
  time_t least = INT_MAX;
  for (const Row *row = night->rows; row < end; row++) {
    for (const Row *other = night->rows; other < end && holds(hour, row->local); other++) {
      if (!holds(hour, other->local))
        least = lesser_gap(least, (time_t)llabs(other->local - row->local));
      else if (other == row + 1)
        least = lesser_gap(least, other->local - row->local);
    }
  }
  return least;
}

/* Each time comes twice, side by side, but that one end of the hour may come once. */
static bool is_in_pairs(const Night *night, Span hour) {
  int lone_ends = 0;
  for (int i = 0; i < night->count; i++) {
    time_t local = night->rows[i].local;
    if (i + 1 < night->count && night->rows[i + 1].local == local)
      i++;
    else if (local == hour.from || local == hour.to)
      lone_ends++;
    else if (holds(hour, local))
      return false;
  }
  return night->is_sorted && lone_ends <= 1;
}

static void read_two_passes(Night *night, Span hour, bool in_pairs) {
  bool is_second = false;
  for (int i = 0; i < night->count; i++) {
    Row *row = &night->rows[i];
    bool opens_pair = i + 1 < night->count && row[1].local == row->local;
    is_second =
        steps_back(night, i) || (in_pairs ? row->local >= hour.to && !opens_pair : is_second);
    row->read_as_end = row->read += is_second ? hour.to - hour.from : 0;
  }
}

/* The hour's very end is the ordinary later time, unless it ends a row of the first pass. */
static const char *read_one_pass(Night *night, Span hour) {
  int inside = 0;
  for (const Row *row = night->rows; row < night->rows + night->count; row++)
    inside += row->local >= hour.from && row->local < hour.to;
  for (Row *row = night->rows; row < night->rows + night->count; row++) {
    if (row->local >= hour.to)
      row->read += night->moved_back;
    if (row->local > hour.to || inside == 0)
      row->read_as_end = row->read;
  }
  return night->order == BY_NOTHING && inside > 1 ? "'file_order'" : NULL;
}

static time_t distance_back(const Night *night, Span disorder, Span hour) {
  return disorder.to - disorder.from + row_length(night, hour);
}

static bool allows_two_passes(const Night *night, Span hour, int steps) {
  return (steps == 1 || is_in_pairs(night, hour)) && row_length(night, hour) <= hour.to - hour.from;
}

/* It is all zero if there is none. */
static Span nearest_hour(const Night *night, Span disorder, int steps) {
  Span nearest = {0, 0};
  time_t least = INT_MAX;
  for (const Span *hour = repeated_hours(); hour->to; hour++) {
    time_t length = hour->to - hour->from;
    if (!holds(*hour, disorder.from) || !holds(*hour, disorder.to) ||
        !allows_two_passes(night, *hour, steps))
      continue;
    time_t miss = (time_t)llabs(length - distance_back(night, disorder, *hour));
    if (miss < least || (miss == least && length > nearest.to - nearest.from)) {
      least = miss;
      nearest = *hour;
    }
  }
  return nearest;
}

const char *read_by_rule(Night *night) {
  Span disorder = {0, 0};
  int steps = 0;
  for (int i = 0; i < night->count; i++) {
    Row *row = &night->rows[i];
    row->read_as_end = row->read =
        night->names_zone && night->moved_back <= 0 ? row->utc : row->local - night->change.before;
    if (steps_back(night, i))
      disorder = (Span){steps++ ? disorder.from : row->local, row[-1].local};
  }
  if (steps == 0)
    return night->names_zone && night->moved_back > 0
               ? read_one_pass(night, hour_of(&night->change))
               : NULL;

  Span hour = night->names_zone ? hour_of(&night->change) : nearest_hour(night, disorder, steps);
  time_t length = hour.to - hour.from;
  if (!allows_two_passes(night, hour, steps))
    return night->names_zone ? "clocks went back" : NULL;
  if (!night->names_zone && 2 * distance_back(night, disorder, hour) <= length)
    return disorder.from == disorder.to ? NULL : "'zone'";
  read_two_passes(night, hour, steps > 1);
  return NULL;
}
