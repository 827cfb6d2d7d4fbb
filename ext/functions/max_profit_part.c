/* max_profit_part(price, day, ...): a summary of a stretch of rows, as a BLOB for max_profit_merge.
 *
 * It costs about what max_profit_by does, and its size does not grow with its rows. */
#include "../format/part.h"
#include "functions.h"
#include "result.h"
#include "with_day.h"

void part_step(sqlite3_context *context, int argc, sqlite3_value **argv) {
  with_day_step(context, TASK_PART, argc, argv);
}

static Edge edge_at(const Series *series, size_t place, bool day_repeats, bool in_repeated_hour) {
  size_t row = series_row(series, place);
  return (Edge){series_day(series, row), series_tiebreak(series, row), day_repeats,
                in_repeated_hour};
}

static unsigned flags_of(const SeriesReader *reader) {
  const Timeline *timeline = &reader->days.timeline;
  unsigned traits = reader->prices.traits;
  char mark = reader->prices.options.decimal;
  return (timeline->has_time ? PART_HAS_TIME : 0U) |
         (timeline->short_year ? PART_HAS_SHORT_YEAR : 0U) |
         (traits & TRAIT_POINT || mark == '.' ? PART_HAS_DECIMAL_POINT : 0U) |
         (traits & TRAIT_COMMA || mark == ',' ? PART_HAS_DECIMAL_COMMA : 0U) |
         (reader->all_recent_unix ? PART_ALL_UNIX : 0U);
}

static Stretch stretch_of(const SeriesReader *reader) {
  const Series *series = &reader->series;
  const Timeline *timeline = &reader->days.timeline;
  size_t last = series->length - 1;
  return (Stretch){
      .flags = flags_of(reader),
      .day_kind = timeline->kind,
      .tiebreak_kind = reader->tiebreak_kind,
      .dates = timeline->unsettled ? timeline_order(timeline) : reader->prices.options.dates,
      .first = edge_at(series, 0, series->starts_in_repeated_hour || series_day_repeats(series, 0),
                       series->starts_in_repeated_hour),
      .last =
          edge_at(series, last,
                  series->ends_in_repeated_hour || (last && series_day_repeats(series, last - 1)),
                  series->ends_in_repeated_hour)};
}

static Status view_part(sqlite3_context *context, const Solved *solved, Error *error) {
  (void)error;
  const Array *gains = &solved->solution.gains;
  Part part = {.rules = *solved->problem.rules};
  if (solved->problem.rows) {
    part.stretch = stretch_of(solved->reader);
    memcpy(part.gains, gains->items, gains->count * sizeof(Money));
  }
  part.stretch.flags |= solved->reader->prices.traits & TRAIT_FRACTION ? PART_IS_REAL : 0U;
  Array bytes = {0};
  return result_bytes(context, part_write(&part, solved->problem.host, &bytes), &bytes);
}

void part_final(sqlite3_context *context) {
  with_day_final(context, TASK_PART, view_part);
}
