/* max_profit_by(price, day, ...): the best total, with the rows put in day order here.
 *
 * It holds every row, usually in 16 bytes, and sorts them in O(n) unless they came in order. */
#include "functions.h"
#include "result.h"
#include "series_aggregate.h"

void by_step(sqlite3_context *context, int argc, sqlite3_value **argv) {
  series_step(context, TASK_TOTAL, argc, argv);
}

static Status view_total(sqlite3_context *context, const Solved *solved, Error *error) {
  (void)error;
  result_cell(context, &solved->total);
  return STATUS_OK;
}

void by_final(sqlite3_context *context) {
  series_final(context, TASK_TOTAL, view_total);
}
