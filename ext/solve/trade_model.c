/* Trading one unit, as a model. */
#include "model.h"

static Status buffer_quote(Queue *rows, const Rules *rules, const Row *row) {
  Quote quote = quote_of_row(rules, row);
  return queue_push(rows, &quote, sizeof quote);
}

static Status walk_ledger(const Problem *problem, const Solution *solution, Visit visit,
                          void *visitor) {
  const TradeProblem trades = trade_problem(problem);
  Ledger ledger = LEDGER_START;
  for (size_t rank = 0; rank < problem->rows; rank++) {
    LedgerEntry next;
    Entry entry;
    ledger_next(&ledger, &trades, &solution->trade, &next);
    int change = (int)next.move.to - (int)next.move.from;
    set_integer(&entry.units[0], (int)next.move.to - POSITION_FLAT);
    set_integer(&entry.units[1], change > 0 ? change : 0);
    set_integer(&entry.units[2], change < 0 ? -change : 0);
    entry.cash = next.cash;
    entry.equity = next.equity;
    entry.in_debt = next.in_debt;
    TRY(visit(visitor, rank, &entry));
  }
  return STATUS_OK;
}

const Model *trade_model(void) {
  static const Model model = {sizeof(Quote), buffer_quote, .walk = walk_ledger};
  return &model;
}
