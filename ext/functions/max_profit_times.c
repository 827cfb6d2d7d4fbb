/* max_profit_times(id, day, ...): when each row starts and how long it lasts, as JSON.
 *
 *     SELECT max_profit_times(column1, column2) FROM (VALUES (1, '12:00'), (2, '12:15'));
 *     --> [{"id":1,"start":null,"minutes":15},{"id":2,"start":null,"minutes":15}]
 *
 * It shows what the other functions settle, at the cost of max_profit_by and of the text. */
#include "../functions.h"
#include "../read/time_reader.h"
#include "../time/lengths.h"
#include "../time/settle.h"
#include "../time/starts.h"

/* For polling: a row is slow to write. */
#define STEPS_FOR_A_TIME 16

typedef struct {
  Aggregate aggregate;
  RowReader reader;
  Timeline timeline;
  Array ids; /* of int64_t */
  Amounts minutes;
} Times;

static Status add_time(Times *times, int argc, sqlite3_value **argv, Error *error) {
  const Options *options = &times->reader.options;
  Cell id, day;
  Row row;
  bool is_missing = false;
  TRY(read_options(&times->reader.options, TASK_TIMES, argc, argv, error));
  TRY(read_time(&times->timeline, options, argv, &day, &is_missing, error));
  if (is_missing)
    return STATUS_OK;
  TRY(read_cell(argv[0], &id));
  if (id.type != CELL_INTEGER)
    return REFUSE(
        error,
        "id %s on day %s is not an INTEGER; pass the rowid of a table, or CAST the id AS INTEGER",
        show_cell(&id, &(Shown){""}), show_cell(&day, &(Shown){""}));
  if (options->column_at[COLUMN_MINUTES]) {
    TRY(read_columns(&times->reader, ROLE_AMOUNT, argv, argv[1], &row, error));
    TRY(amounts_set(&times->minutes, times->ids.count, row.at[COLUMN_MINUTES]));
  }
  return array_push(&times->ids, &id.as.integer, sizeof id.as.integer);
}

void times_step(sqlite3_context *context, int argc, sqlite3_value **argv) {
  Times *times = state_of(context, sizeof *times);
  Error error;
  if (times)
    note_outcome(context, &times->aggregate, add_time(times, argc, argv, &error), &error);
}

/* Rows at one instant go by their ids, so that the order of arrival does not show. */
static Status order_ties(Times *times, Array *tied, Host *host) {
  Timeline *timeline = &times->timeline;
  for (size_t rank = 0; rank < timeline->length && timeline->order.has_ties; rank++) {
    TRY(host_poll(host, rank));
    size_t row = row_at(timeline, rank);
    uint64_t pair[] = {(uint64_t)((const int64_t *)times->ids.items)[row] ^ TOP_BIT, row};
    TRY(array_push(tied, pair, sizeof pair));
    if (rank + 1 < timeline->length && is_tied_at(timeline, rank + 1))
      continue;
    TRY(sort_records(tied, sizeof pair, 1, host));
    for (size_t i = 0; i < tied->count; i++) {
      TRY(host_poll(host, i));
      timeline->order.entries[rank + 1 - tied->count + i] =
          ((const uint64_t *)tied->items)[2 * i + 1] | (i ? ENTRY_TIED : 0);
    }
    tied->count = 0;
  }
  return STATUS_OK;
}

static Status settle_times(Times *times, Host *host, Error *error) {
  Timeline *timeline = &times->timeline;
  Array tied = {0};
  TRY(settle_timeline(timeline, &times->reader.options.time, host, error));
  TRY(check_starts(timeline, host, error));
  TRY(times->minutes.given ? check_minutes(timeline, &times->minutes, host, error)
                           : measure_rows(timeline, host, error));
  Status status = order_ties(times, &tied, host);
  array_free(&tied);
  return status;
}

static Status write_times(sqlite3_str *json, Times *times, Host *host, Error *error) {
  const Timeline *timeline = &times->timeline;
  Season season = {0, 0, 0};
  if (times->ids.count)
    TRY(settle_times(times, host, error));
  sqlite3_str_append(json, "[", 1);
  for (size_t rank = 0; rank < timeline->length && !sqlite3_str_errcode(json); rank++) {
    TRY(host_poll_many(host, rank * STEPS_FOR_A_TIME, STEPS_FOR_A_TIME));
    size_t row = row_at(timeline, rank);
    Money start, minutes = minutes_of_row(timeline, &times->minutes, row);
    TRY(start_at(timeline, rank, minutes, &season, &start, error));
    json_add_cell(json, rank ? ",{\"id\":" : "{\"id\":",
                  &(Cell){CELL_INTEGER, {((const int64_t *)times->ids.items)[row]}});
    json_add_money(json, ",\"start\":", start);
    json_add_money(json, ",\"minutes\":", minutes);
    sqlite3_str_append(json, "}", 1);
  }
  sqlite3_str_append(json, "]", 1);
  return STATUS_OK;
}

static Status answer_times(sqlite3_context *context, void *aggregate, Error *error) {
  sqlite3_str *json = sqlite3_str_new(sqlite3_context_db_handle(context));
  return result_json(context, write_times(json, aggregate, host_of(context, aggregate), error),
                     json);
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
