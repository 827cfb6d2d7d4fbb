/* max_profit_plan(price, day, ...): what to do on every row, as a BLOB for max_profit_each.
 *
 *     SELECT group_concat(position, ' ') FROM max_profit_each(
 *       (SELECT max_profit_plan(column1, column2) FROM (VALUES (5, 1), (6, 2), (8, 3))));
 *     --> 1 1 0
 *
 * It costs what max_profit_trades does, and the BLOB takes about 30 bytes a row. */
#include "../format/plan.h"
#include "../functions.h"

static OUT_OF_LINE Status refuse_amount(const Cell *cells, int column, Money amount, Error *error) {
  static const char *const names[PLAN_COLUMNS] = {
      [PLAN_PRICE] = "price", "position", "bought", "sold", "cash", "equity"};
  char what[2 * sizeof(Shown)];
  format_text(what, sizeof what, "on day %s, the plan's '%s'", show_cell(&cells[PLAN_DAY], SHOWN),
              names[column]);
  if (column >= PLAN_POSITION && column <= PLAN_SOLD)
    return REFUSE(error, "overflow: %s is an energy above 3e17; use larger units", what);
  return refuse_overflow(what, amount, error);
}

PER_ROW Status set_amount(const Solved *solved, Cell *cells, int column, Money amount,
                          Error *error) {
  cells[column].type = CELL_NULL;
  bool fits = money_is_none(amount) ||
              amount_to_cell(amount, solved->reader->rows.notation, &cells[column]);
  return fits ? STATUS_OK : refuse_amount(cells, column, amount, error);
}

static Status describe_flow(const Solved *solved, Dispatch *dispatch, Cell *cells, Error *error) {
  Flow flow;
  dispatch_next(dispatch, &solved->problem, &solved->solution.battery, &flow);
  const Money amounts[] = {flow.level, flow.bought, flow.sold, flow.cash, flow.equity};
  for (int column = PLAN_POSITION; column < PLAN_COLUMNS; column++)
    TRY(set_amount(solved, cells, column, amounts[column - PLAN_POSITION], error));
  return STATUS_OK;
}

static Status describe_move(const Solved *solved, Ledger *ledger, Cell *cells, Error *error) {
  const TradeRules *rules = solved->problem.trade;
  ledger_next(ledger, &solved->problem, &solved->solution.trade);
  int change = (int)ledger->move.to - (int)ledger->move.from;
  set_integer(&cells[PLAN_POSITION], (int)ledger->move.to - POSITION_FLAT);
  set_integer(&cells[PLAN_BOUGHT], change > 0 ? change : 0);
  set_integer(&cells[PLAN_SOLD], change < 0 ? -change : 0);
  if (rules->measure == MEASURE_MONEY) {
    TRY(set_amount(solved, cells, PLAN_CASH, ledger->cash, error));
    return set_amount(solved, cells, PLAN_EQUITY, ledger->equity, error);
  }
  cells[PLAN_CASH].type = cells[PLAN_EQUITY].type = CELL_NULL;
  if (ledger->in_debt && rules->measure == MEASURE_LOG)
    return STATUS_OK;
  if (!money_is_none(ledger->equity))
    return stake_to_cell(rules, log_in_amount(ledger->equity), ledger->in_debt, &cells[PLAN_EQUITY],
                         error);
  if (ledger->in_debt)
    set_real(&cells[PLAN_EQUITY], -1);
  return STATUS_OK;
}

static Status write_plan(const Solved *solved, size_t longest, Array *plan, Error *error) {
  const Problem *problem = &solved->problem;
  Ledger ledger = {.move.to = POSITION_FLAT};
  Dispatch dispatch = {0};
  PlanRow rows[2] = {0}; /* the latest, and the one before */
  TRY(envelope_start(plan, PLAN_FORMAT));
  for (size_t rank = 0; rank < problem->rows && plan->count <= longest; rank++) {
    TRY(host_poll_slow(problem->host, rank));
    size_t row = series_row(problem->series, rank);
    Cell *cells = rows[rank % 2].cells;
    series_label(problem->series, LABEL_DAY, row, &cells[PLAN_DAY]);
    series_label(problem->series, LABEL_TIEBREAK, row, &cells[PLAN_TIEBREAK]);
    TRY(set_amount(solved, cells, PLAN_PRICE, series_price(problem->series, row), error));
    TRY(solved->reader->rows.options.rules.in_use & RULE_BATTERY
            ? describe_flow(solved, &dispatch, cells, error)
            : describe_move(solved, &ledger, cells, error));
    TRY(plan_put_row(plan, &rows[rank % 2], &rows[1 - rank % 2]));
  }
  return envelope_finish(plan, problem->host);
}

Status view_plan(sqlite3_context *context, Solved *solved, Error *error) {
  Array plan = {0};
  return result_bytes(context, write_plan(solved, longest_value(context), &plan, error), &plan);
}
