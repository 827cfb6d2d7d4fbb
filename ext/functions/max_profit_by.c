/* max_profit_by(price, day, ...): the best total, with the rows put in day order here.
 *
 *     SELECT max_profit_by(column1, column2) FROM (VALUES (8, 'Feb 2024'), (5, 'Jan 2024'));
 *     --> 3
 *
 * It holds every row, usually in 16 bytes, and sorts them in O(n) unless they came in order. */
#include "../functions.h"

void by_step(sqlite3_context *context, int argc, sqlite3_value **argv) {
  series_step(context, TASK_TOTAL, argc, argv);
}

void by_final(sqlite3_context *context) {
  series_final(context, TASK_TOTAL, NULL);
}
