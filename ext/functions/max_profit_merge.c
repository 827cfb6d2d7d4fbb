/* max_profit_merge(part): parts joined into one part, in whatever order they come.
 *
 *     SELECT max_profit_total(max_profit_merge(part))
 *     FROM (SELECT max_profit_part(8, 2) AS part UNION ALL SELECT max_profit_part(5, 1));
 *     --> 3
 *
 * It holds the parts, sorts them by their first rows in O(n), and multiplies their matrices. */
#include "../functions.h"

typedef struct {
  Aggregate aggregate;
  Part whole;
  Array edges; /* of Edge[2]: the first and the last */
  Array gains; /* of each part's matrix */
  SortKeys firsts;
  SortOrder order;
} Merge;

static Status add_part(Merge *merge, sqlite3_value *value, Host *host, Error *error) {
  Part part;
  TRY(read_part(value, host, &part, error));
  if (part.span.day_kind == KIND_NONE) {
    merge->whole.span.flags |= merge->edges.count ? 0 : part.span.flags;
    return STATUS_OK;
  }
  if (merge->edges.count == ROW_LIMIT)
    return STATUS_TOO_MANY_ROWS;
  TRY(check_agreement(&merge->whole, &part, error));
  const Edge *first = &part.span.first;
  const uint64_t key[] = {first->day.high, first->day.low, first->tiebreak.high,
                          first->tiebreak.low};
  for (size_t i = 0; i < COUNT_OF(key); i++)
    TRY(array_push(&merge->firsts.words[i], &key[i], sizeof *key));
  TRY(array_push(&merge->edges, (Edge[]){part.span.first, part.span.last}, sizeof(Edge[2])));
  return array_append(&merge->gains, part.gains, 1, gains_size(&part.rules.trade) * sizeof(Money));
}

void merge_step(sqlite3_context *context, int argc, sqlite3_value **argv) {
  (void)argc;
  Merge *merge = state_of(context, sizeof *merge);
  Error error;
  if (merge)
    note_outcome(context, &merge->aggregate,
                 add_part(merge, argv[0], host_of(context, &merge->aggregate), &error), &error);
}

static Status join_parts(Merge *merge, Host *host, Error *error) {
  Part *whole = &merge->whole;
  const TradeRules *rules = &whole->rules.trade;
  size_t size = gains_size(rules);
  TRY(sort_rows(&merge->firsts, host, &merge->order));
  DigitDates digits = {.has_other = whole->span.day_kind != KIND_NUMBER};
  for (size_t rank = 0; rank < merge->edges.count; rank++) {
    TRY(host_poll_many(host, rank * size, size));
    size_t index = merge->order.entries ? entry_row(merge->order.entries[rank]) : rank;
    const Edge *edges = (const Edge *)merge->edges.items + 2 * index;
    const Money *gains = (const Money *)merge->gains.items + index * size;
    if (rank == 0) {
      whole->span.first = edges[0];
      memcpy(whole->gains, gains, size * sizeof *gains);
    } else {
      TRY(check_joint(&whole->span, &whole->span.last, &edges[0], error));
      gains_multiply(whole->gains, gains, rules);
      if (!gains_are_possible(whole->gains, rules))
        return REFUSE(error, "a part is damaged; make the parts again with max_profit_part");
    }
    whole->span.last = edges[1];
    digit_dates_add(&digits, edges[0].day);
    digit_dates_add(&digits, edges[1].day);
  }
  TRY(check_not_dates(&digits, error));
  return check_span(span_style(&whole->span), whole->span.first.day, whole->span.last.day, error);
}

static Status answer_merged(sqlite3_context *context, void *aggregate, Error *error) {
  Merge *merge = aggregate;
  Host *host = host_of(context, &merge->aggregate);
  if (merge->edges.count)
    TRY(join_parts(merge, host, error));
  Array bytes = {0};
  return result_bytes(context, part_write(&merge->whole, host, &bytes), &bytes);
}

void merge_final(sqlite3_context *context) {
  Merge *merge = give_result(context, sizeof *merge, answer_merged, OF_ALL_ROWS);
  if (merge) {
    array_free(&merge->edges);
    array_free(&merge->gains);
    host_free(merge->order.entries);
    for (size_t i = 0; i < SORT_WORDS; i++)
      array_free(&merge->firsts.words[i]);
  }
}
