/* max_profit_plan(price, day, ...): what to do on every row, as a BLOB for max_profit_each.
 *
 * It costs what max_profit_trades does, and the BLOB takes about 30 bytes a row. */
#include "../format/plan.h"
#include "functions.h"
#include "result.h"
#include "series_aggregate.h"

/* For polling. */
#define STEPS_FOR_A_ROW 8

void plan_step(sqlite3_context *context, int argc, sqlite3_value **argv) {
  series_step(context, TASK_PLAN, argc, argv);
}

static OUT_OF_LINE Status refuse_amount(const Cell *cells, int column, Money amount, Error *error) {
  static const char *const names[PLAN_COLUMNS] = {
      [PLAN_PRICE] = "price", "position", "bought", "sold", "cash", "equity"};
  Shown name;
  char what[2 * sizeof name.text];
  sqlite3_snprintf(sizeof what, what, "on day %s, the plan's '%s'",
                   show_cell(&cells[PLAN_DAY], &name), names[column]);
  if (column >= PLAN_POSITION && column <= PLAN_SOLD)
    return REFUSE(error, "overflow: %s is an energy above 3e17; use larger units", what);
  return refuse_overflow(what, amount, error);
}

PER_ROW Status set_amount(const Solved *solved, Cell *cells, int column, Money amount,
                          Error *error) {
  cells[column].type = CELL_NULL;
  if (money_is_none(amount) ||
      amount_to_cell(amount, solved->reader->rows.notation, &cells[column]))
    return STATUS_OK;
  return refuse_amount(cells, column, amount, error);
}

static Status describe_entry(const Solved *solved, const Entry *entry, Cell *cells, Error *error) {
  const TradeRules *rules = &solved->problem.rules->trade;
  UNROLLED
  for (int column = PLAN_POSITION; column <= PLAN_SOLD; column++) {
    const Cell *units = &entry->units[column - PLAN_POSITION];
    if (RARELY(units->type == CELL_NULL))
      return refuse_amount(cells, column, MONEY_MOST, error);
    cells[column].type = units->type;
    cells[column].as.integer = units->as.integer;
  }
  if (rules->measure == MEASURE_MONEY) {
    TRY(set_amount(solved, cells, PLAN_CASH, entry->cash, error));
    return set_amount(solved, cells, PLAN_EQUITY, entry->equity, error);
  }
  cells[PLAN_CASH].type = cells[PLAN_EQUITY].type = CELL_NULL;
  if (entry->in_debt && rules->measure == MEASURE_LOG)
    return STATUS_OK;
  if (!money_is_none(entry->equity))
    return stake_to_cell(rules, log_in_amount(entry->equity), entry->in_debt, &cells[PLAN_EQUITY],
                         error);
  if (entry->in_debt)
    set_real(&cells[PLAN_EQUITY], -1);
  return STATUS_OK;
}

typedef struct {
  const Solved *solved;
  size_t longest;
  Error *error;
  Array plan;
  PlanRow rows[2]; /* the latest, and the one before */
} PlanWriter;

static Status write_plan_row(void *visitor, size_t rank, const Entry *entry) {
  PlanWriter *writer = visitor;
  const Solved *solved = writer->solved;
  const Series *series = solved->problem.series;
  TRY(host_poll_many(solved->problem.host, rank * STEPS_FOR_A_ROW, STEPS_FOR_A_ROW));
  size_t row = series_row(series, rank);
  Cell *cells = writer->rows[rank % 2].cells;
  series_label(series, LABEL_DAY, row, &cells[PLAN_DAY]);
  series_label(series, LABEL_TIEBREAK, row, &cells[PLAN_TIEBREAK]);
  TRY(set_amount(solved, cells, PLAN_PRICE, series_price(series, row), writer->error));
  TRY(describe_entry(solved, entry, cells, writer->error));
  TRY(plan_put_row(&writer->plan, &writer->rows[rank % 2], &writer->rows[1 - rank % 2]));
  return writer->plan.count + WORD_BYTES > writer->longest ? STATUS_TOO_LONG : STATUS_OK;
}

static Status write_plan(PlanWriter *writer) {
  const Problem *problem = &writer->solved->problem;
  TRY(envelope_start(&writer->plan, PLAN_FORMAT));
  TRY(model_of(problem->rules)->walk(problem, &writer->solved->solution, write_plan_row, writer));
  return envelope_finish(&writer->plan, problem->host);
}

static Status view_plan(sqlite3_context *context, const Solved *solved, Error *error) {
  PlanWriter writer = {solved, longest_value(context), .error = error};
  return result_bytes(context, write_plan(&writer), &writer.plan);
}

void plan_final(sqlite3_context *context) {
  series_final(context, TASK_PLAN, view_plan);
}
