/* max_profit_part(price, day, ...): a summary of a span of rows, as a BLOB for max_profit_merge.
 *
 *     SELECT max_profit_total(max_profit_part(column1, column2)) FROM (VALUES (5, 1), (8, 2));
 *     --> 3
 *
 * It costs about what max_profit_by does, and its size does not grow with its rows.
 * max_profit_total(part) is its best total, as max_profit_by would give it on those rows. */
#include "../functions.h"

static unsigned flags_of(const SeriesReader *reader) {
  const Timeline *timeline = &reader->series.timeline;
  const DayStyle *style = &timeline->days.style;
  unsigned notation = reader->rows.notation;
  char mark = reader->rows.options.decimal;
  bool is_local = style->kind == KIND_DATE && (style->local_time || timeline->rules.zone.given);
  return (style->has_time ? PART_HAS_TIME : 0U) | (style->short_year ? PART_HAS_SHORT_YEAR : 0U) |
         (notation & HAS_DECIMAL_POINT || mark == '.' ? PART_HAS_DECIMAL_POINT : 0U) |
         (notation & HAS_DECIMAL_COMMA || mark == ',' ? PART_HAS_DECIMAL_COMMA : 0U) |
         (timeline->all_recent_unix ? PART_ALL_UNIX : 0U) |
         (timeline_has_instants(timeline) ? PART_HAS_INSTANTS
          : is_local                      ? PART_HAS_LOCAL_TIMES
                                          : 0U);
}

static Status find_span(const SeriesReader *reader, Span *span) {
  const Timeline *timeline = &reader->series.timeline;
  const DayStyle *style = &timeline->days.style;
  *span = (Span){flags_of(reader), style->kind, timeline->tiebreak_kind,
                 .dates = style->orders ? style_order(style) : timeline->rules.dates};
  for (int end = 0; end < 2; end++) {
    Edge *edge = end ? &span->last : &span->first;
    edge->doubt = timeline->edges[end];
    if (timeline->tiebreak_kind != KIND_NONE) /* a file's order is no part of a part */
      edge->tiebreak = line_at(timeline, end ? timeline->length - 1 : 0);
    TRY(timeline_edge(timeline, end, &edge->day));
  }
  return STATUS_OK;
}

Status view_part(sqlite3_context *context, Solved *solved, Error *error) {
  (void)error;
  const Array *gains = &solved->solution.trade.gains;
  Part part = {.rules = solved->reader->rows.options.rules};
  if (solved->problem.rows) {
    TRY(find_span(solved->reader, &part.span));
    memcpy(part.gains, gains->items, gains->count * sizeof(Money));
  }
  part.span.flags |= solved->reader->rows.notation & HAS_FRACTION ? PART_IS_REAL : 0U;
  Array bytes = {0};
  return result_bytes(context, part_write(&part, solved->problem.host, &bytes), &bytes);
}

Status total_scalar(sqlite3_context *context, int argc, sqlite3_value **argv, Error *error) {
  (void)argc;
  Part part;
  TRY(read_part(argv[0], &(Host){sqlite3_context_db_handle(context), 0}, &part, error));
  unsigned notation = part.span.flags & PART_IS_REAL ? HAS_FRACTION : 0;
  if (part.span.day_kind == KIND_NONE)
    return result_total(context, &(Rules){0}, MONEY_ZERO, notation, error);
  return result_total(context, &part.rules, gains_total(part.gains, &part.rules.trade), notation,
                      error);
}
