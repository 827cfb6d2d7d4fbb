#include "ledger.h"

static void mark_in_money(Ledger *ledger, const Problem *problem, Money price, Entry *entry) {
  Move move = entry->move;
  if (move.from != move.to) {
    /* A quote takes the fee with each sale, and a plan shows it with each opening. */
    entry->cash = problem_gain(problem, move, ledger->place);
    for (Position held = move.to; held < move.from; held++)
      entry->cash = wide_add(entry->cash, problem->rules->fee);
    if (move_opens(move))
      entry->cash = wide_subtract(entry->cash, problem->rules->fee);
    ledger->balance = money_add(ledger->balance, entry->cash);
  }
  entry->equity = ledger->balance;
  if (move.to != POSITION_FLAT)
    entry->equity = money_add_or_none(
        ledger->balance, move_gain((Move){move.to, POSITION_FLAT}, &(Quote){price, price, 0}));
}

static void mark_compounded(Ledger *ledger, const Problem *problem, Money price, Entry *entry) {
  Move move = entry->move;
  if (move.from != move.to && move_opens(move))
    ledger->opening_gain = problem_gain(problem, (Move){POSITION_FLAT, move.to}, ledger->place);
  entry->equity = move.to == POSITION_FLAT ? ledger->balance : MONEY_NONE;
  if (move.to == POSITION_FLAT || money_is_none(price))
    return;
  Log growth =
      wide_add(ledger->opening_gain, wide_negate_if(move.to == POSITION_SHORT, log_of(price)));
  if (move.to == POSITION_SHORT) {
    const LogCosts *costs = &problem->rules->log_costs;
    entry->in_debt = !wide_less(MONEY_ZERO, wide_add(growth, short_ruin(costs)));
    growth = short_growth(costs, growth);
  }
  entry->equity = money_add_or_none(ledger->balance, growth);
}

void ledger_next(Ledger *ledger, const Problem *problem, const Solution *solution, Entry *entry) {
  bool compounds = problem->rules->in_use & RULE_COMPOUND;
  *entry = (Entry){.move = {ledger->position, ledger->position}};
  for (; ledger->closed_trades < solution->trades.count; ledger->closed_trades++) {
    Trade trade = solution_trade(solution, ledger->closed_trades);
    if (trade.open_row == ledger->place)
      entry->move.to = trade.position;
    if (trade.close_row != ledger->place)
      break;
    entry->move.to = POSITION_FLAT;
    if (compounds)
      ledger->balance = wide_add(ledger->balance, trade_profit(problem, trade));
  }
  Money price = series_price(problem->series, series_row(problem->series, ledger->place));
  (compounds ? mark_compounded : mark_in_money)(ledger, problem, price, entry);
  ledger->position = entry->move.to;
  ledger->place++;
}
