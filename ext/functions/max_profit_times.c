/* max_profit_times(id, day, ...): when each row starts and how long it lasts, as JSON.
 *
 *     SELECT max_profit_times(column1, column2) FROM (VALUES (1, '12:00'), (2, '12:15'));
 *     --> [{"id":1,"start":null,"minutes":15},{"id":2,"start":null,"minutes":15}]
 *
 * It shows what the other functions settle, at the cost of max_profit_by and of the text. */
#include "../functions.h"

typedef struct {
  Aggregate aggregate;
  RowReader reader;
  Timeline timeline;
  Array ids; /* of uint64_t: with TOP_BIT flipped, they sort as words */
  Amounts minutes;
} Times;

static Status add_time(Times *times, int argc, sqlite3_value **argv, Error *error) {
  const Options *options = &times->reader.options;
  Cell id, day;
  Row row;
  bool is_missing = false;
  times->reader.has_day = true;
  TRY(read_options(&times->reader.options, TASK_TIMES, argc, argv, error));
  TRY(read_time(&times->reader, argv, &times->timeline, &day, &is_missing, error));
  if (is_missing)
    return STATUS_OK;
  TRY(read_cell(argv[0], &id));
  if (id.type != CELL_INTEGER)
    return REFUSE(
        error,
        "id %s on day %s is not an INTEGER; pass the rowid of a table, or CAST the id AS INTEGER",
        show_cell(&id, SHOWN), show_cell(&day, SHOWN));
  if (options->column_at[COLUMN_MINUTES]) {
    TRY(read_amounts(&times->reader, argv, &row, error));
    TRY(amounts_set(&times->minutes, times->ids.count, row.at[COLUMN_MINUTES]));
  }
  const uint64_t word = (uint64_t)id.as.integer ^ TOP_BIT;
  return array_push(&times->ids, &word, sizeof word);
}

void times_step(sqlite3_context *context, int argc, sqlite3_value **argv) {
  Times *times = state_of(context, sizeof *times);
  Error error;
  if (times)
    note_outcome(context, &times->aggregate, add_time(times, argc, argv, &error), &error);
}

static Status settle_times(Times *times, Host *host, Error *error) {
  Timeline *timeline = &times->timeline;
  TRY(settle_timeline(timeline, &times->reader.options.time, host, error));
  TRY(find_periods(timeline));
  if (timeline->has_periods && timeline->rules.stamps_end)
    return REFUSE(error, "option 'stamps', 'end' does not combine with periods as 'tiebreak', "
                         "which are counted from midnight; leave 'stamps' out");
  TRY(times->minutes.given ? check_minutes(timeline, &times->minutes) : measure_rows(timeline));
  /* Rows at one instant go by their ids, so that the order of arrival does not show. */
  SortKeys keys = timeline_keys(timeline);
  keys.words[SORT_WORDS - 1] = times->ids;
  size_t ranks = timeline->order.has_ties ? timeline->length : 0;
  return sort_ranks(&keys, 0, ranks, host, &timeline->order);
}

static Status write_time(sqlite3_str *json, void *items, size_t rank, Error *error) {
  (void)error; /* the timeline has it */
  Times *times = items;
  size_t row = row_at(&times->timeline, rank);
  Money start, minutes = minutes_of_row(&times->timeline, &times->minutes, row);
  TRY(start_at(&times->timeline, rank, minutes, &start));
  sqlite3_str_appendf(json, "{\"id\":%lld",
                      (sqlite3_int64)(sparse_word(&times->ids, row) ^ TOP_BIT));
  json_add_money(json, ",\"start\":", start);
  json_add_money(json, ",\"minutes\":", minutes);
  sqlite3_str_append(json, "}", 1);
  return STATUS_OK;
}

static Status answer_times(sqlite3_context *context, void *aggregate, Error *error) {
  Times *times = aggregate;
  if (times->ids.count)
    TRY(settle_times(times, host_of(context, aggregate), error));
  return result_list(context, times->timeline.length, write_time, times, error);
}

void times_final(sqlite3_context *context) {
  Times *times = give_result(context, sizeof *times, answer_times, OF_ALL_ROWS);
  if (times) {
    timeline_free(&times->timeline);
    array_free(&times->ids);
    amounts_free(&times->minutes);
    options_free(&times->reader.options);
  }
}
