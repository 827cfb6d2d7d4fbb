/* max_profit_total(part): a part's best total, as max_profit_by would give it on the part's rows.
 */
#include "../read/part_reader.h"
#include "functions.h"
#include "result.h"

static Status answer_total(sqlite3_context *context, sqlite3_value *value, Error *error) {
  Part part;
  TRY(read_part(value, &(Host){sqlite3_context_db_handle(context), 0}, &part, error));
  unsigned traits = part.stretch.flags & PART_IS_REAL ? TRAIT_FRACTION : 0;
  if (part.stretch.day_kind == KIND_NONE)
    return result_total(context, &(Rules){0}, MONEY_ZERO, traits, error);
  return result_total(context, &part.rules, gains_total(part.gains, &part.rules), traits, error);
}

void total_scalar(sqlite3_context *context, int argc, sqlite3_value **argv) {
  (void)argc;
  Error error;
  Status status = answer_total(context, argv[0], &error);
  if (status != STATUS_OK)
    report(context, status, &error);
}
