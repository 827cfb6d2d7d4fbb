/* max_profit_by(price, day, ...): the best total, with the rows put in day order here.
 *
 *     SELECT max_profit_by(column1, column2) FROM (VALUES (8, 'Feb 2024'), (5, 'Jan 2024'));
 *     --> 3
 *
 * It holds every row, usually in 16 bytes, and sorts them in O(n) unless they came in order.
 * A list of trades, a plan and a part are other views of the solution that it finds. */
#include "../functions.h"

typedef struct {
  Aggregate aggregate;
  Task task;
  SeriesReader reader;
} By;

static OUT_OF_LINE void add_any_row(sqlite3_context *context, By *by, int argc,
                                    sqlite3_value **argv) {
  Error error;
  if (!by->task)
    by->task = ((const Function *)sqlite3_user_data(context))->task;
  note_outcome(context, &by->aggregate, read_series_row(&by->reader, by->task, argc, argv, &error),
               &error);
}

static OUT_OF_LINE void add_label(sqlite3_context *context, By *by, int64_t day) {
  Status status = series_add_label(&by->reader.series, LABEL_DAY, &(Cell){CELL_INTEGER, {day}});
  Error error;
  note_outcome(context, &by->aggregate, status, &error);
}

void by_step(sqlite3_context *context, int argc, sqlite3_value **argv) {
  By *by = state_of(context, sizeof *by);
  Cell day;
  if (by && !read_on_fast_path(&by->reader, argc, argv, &day))
    add_any_row(context, by, argc, argv);
  else if (by && task_wants_trades(by->task))
    add_label(context, by, day.as.integer);
}

static Status answer_series(sqlite3_context *context, void *aggregate, Error *error) {
  const Function *function = sqlite3_user_data(context);
  SeriesReader *reader = &((By *)aggregate)->reader;
  const Rules *rules = &reader->rows.options.rules;
  const Series *series = &reader->series;
  Host *host = host_of(context, aggregate);
  TRY(check_spellings(&reader->rows, error));
  TRY(order_series(reader, host, error));
  TRY(check_row_lengths(&rules->battery, &series->timeline, error));
  const Problem problem = {
      &rules->trade, &rules->battery, series->timeline.length,
      host,          series,          .wants_plan = task_wants_trades(function->task)};
  Solved solved = {problem, .reader = reader};
  Status status = solve(function->task, rules, &problem, &solved.solution);
  status = explain_battery_fault(status, &rules->battery, error);
  if (status == STATUS_OK) /* this also checks for overflow, and a view then replaces it */
    status = result_total(context, rules, solved.solution.total, reader->rows.notation, error);
  if (status == STATUS_OK && function->view)
    status = function->view(context, &solved, error);
  solution_free(&solved.solution);
  return status;
}

void by_final(sqlite3_context *context) {
  By *by = give_result(context, sizeof *by, answer_series, OF_ALL_ROWS);
  if (by)
    series_reader_free(&by->reader);
}
