/* max_profit_part(price, day, ...): a summary of a span of rows, as a BLOB for max_profit_merge.
 *
 * It costs about what max_profit_by does, and its size does not grow with its rows.
 * max_profit_total(part) is its best total, as max_profit_by would give it on those rows. */
#include "../read/stored.h"
#include "functions.h"
#include "result.h"
#include "series_aggregate.h"

void part_step(sqlite3_context *context, int argc, sqlite3_value **argv) {
  series_step(context, TASK_PART, argc, argv);
}

/* `repeats` is whether the day has another row. A file's order is no part of a part. */
static Edge edge_at(const SeriesReader *reader, size_t rank, Key day, bool repeats,
                    StretchAtEdge span) {
  if (reader->rows.tiebreak_kind == KIND_NONE)
    return (Edge){day, {0, 0}, span.may_be_cut, span.in_stretch};
  return (Edge){day, series_tiebreak(&reader->series, series_row(&reader->series, rank)),
                repeats || span.in_stretch, span.in_stretch};
}

static unsigned flags_of(const SeriesReader *reader) {
  const DayStyle *style = &reader->days.style;
  unsigned notation = reader->rows.notation;
  char mark = reader->rows.options.decimal;
  return (style->has_time ? PART_HAS_TIME : 0U) | (style->short_year ? PART_HAS_SHORT_YEAR : 0U) |
         (notation & HAS_DECIMAL_POINT || mark == '.' ? PART_HAS_DECIMAL_POINT : 0U) |
         (notation & HAS_DECIMAL_COMMA || mark == ',' ? PART_HAS_DECIMAL_COMMA : 0U) |
         (reader->all_recent_unix ? PART_ALL_UNIX : 0U);
}

static Span span_of(const SeriesReader *reader) {
  const Series *series = &reader->series;
  const DayStyle *style = &reader->days.style;
  size_t last = series->length - 1;
  return (Span){.flags = flags_of(reader),
                .day_kind = style->kind,
                .tiebreak_kind = reader->rows.tiebreak_kind,
                .dates = style->unsettled ? style_order(style) : reader->rows.options.dates,
                .first = edge_at(reader, 0, reader->earliest, series_day_repeats(series, 0),
                                 reader->clock_changes.first),
                .last = edge_at(reader, last, reader->latest,
                                last && series_day_repeats(series, last - 1),
                                reader->clock_changes.last)};
}

static Status view_part(sqlite3_context *context, const Solved *solved, Error *error) {
  (void)error;
  const Array *gains = &solved->solution.gains;
  Part part = {.rules = *solved->problem.rules};
  if (solved->problem.rows) {
    part.span = span_of(solved->reader);
    memcpy(part.gains, gains->items, gains->count * sizeof(Money));
  }
  part.span.flags |= solved->reader->rows.notation & HAS_FRACTION ? PART_IS_REAL : 0U;
  Array bytes = {0};
  return result_bytes(context, part_write(&part, solved->problem.host, &bytes), &bytes);
}

void part_final(sqlite3_context *context) {
  series_final(context, TASK_PART, view_part);
}

static Status answer_total(sqlite3_context *context, sqlite3_value *value, Error *error) {
  Part part;
  TRY(read_part(value, &(Host){sqlite3_context_db_handle(context), 0}, &part, error));
  unsigned notation = part.span.flags & PART_IS_REAL ? HAS_FRACTION : 0;
  if (part.span.day_kind == KIND_NONE)
    return result_amount(context, MONEY_ZERO, notation, error);
  return result_total(context, &part.rules, gains_total(part.gains, &part.rules.trade), notation,
                      error);
}

void total_scalar(sqlite3_context *context, int argc, sqlite3_value **argv) {
  (void)argc;
  Error error;
  Status status = answer_total(context, argv[0], &error);
  if (status != STATUS_OK)
    report(context, status, &error);
}
