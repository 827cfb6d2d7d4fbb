/* A solution's trades as what happens on each row. */
#include "trade.h"

static void value_in_money(Ledger *ledger, const Problem *problem, Money price) {
  Move move = ledger->move;
  if (move.from != move.to) {
    /* A quote takes the fee with each sale, and a plan shows it with each opening. */
    ledger->cash = gain_at(problem, move, ledger->rank);
    for (Position held = move.to; held < move.from; held++)
      ledger->cash = wide_add(ledger->cash, problem->trade->costs.fee);
    if (move_opens(move))
      ledger->cash = wide_subtract(ledger->cash, problem->trade->costs.fee);
    ledger->balance = money_add(ledger->balance, ledger->cash);
  }
  ledger->equity = ledger->balance;
  if (move.to != POSITION_FLAT)
    ledger->equity = money_add_or_none(
        ledger->balance, move_gain((Move){move.to, POSITION_FLAT}, &(Quote){price, price}));
}

static void value_compounded(Ledger *ledger, const Problem *problem, Money price) {
  Move move = ledger->move;
  if (move.from != move.to && move_opens(move))
    ledger->opening_gain = gain_at(problem, (Move){POSITION_FLAT, move.to}, ledger->rank);
  ledger->equity = move.to == POSITION_FLAT ? ledger->balance : MONEY_NONE;
  if (move.to == POSITION_FLAT || money_is_none(price))
    return;
  Log growth = log_in_amount(wide_add(
      ledger->opening_gain, wide_negate_if(move.to == POSITION_SHORT, log_of_quote(price))));
  if (move.to == POSITION_SHORT) {
    const LogCosts *costs = &problem->trade->log_costs;
    Log margin = log_add(growth, short_bankruptcy(costs));
    ledger->in_debt = !log_less(LOG_ZERO, margin);
    if (ledger->in_debt && !log_less(margin, LOG_ZERO))
      return; /* nothing is left, which has no logarithm */
    growth = short_growth(costs, growth);
  }
  ledger->equity = money_add(ledger->balance, amount_of_log(growth));
}

void ledger_next(Ledger *ledger, const Problem *problem, const TradeSolution *solution) {
  bool compounds = rules_compound(problem->trade);
  ledger->move.from = ledger->move.to;
  ledger->cash = MONEY_ZERO;
  ledger->in_debt = false;
  for (; ledger->closed_trades < solution->trades.count; ledger->closed_trades++) {
    Trade trade = solution_trade(solution, ledger->closed_trades);
    if (trade.open_rank == ledger->rank)
      ledger->move.to = trade.position;
    if (trade.close_rank != ledger->rank)
      break;
    ledger->move.to = POSITION_FLAT;
    if (compounds)
      ledger->balance = wide_add(ledger->balance, trade_profit(problem, trade));
  }
  Money price = series_price(problem->series, series_row(problem->series, ledger->rank));
  (compounds ? value_compounded : value_in_money)(ledger, problem, price);
  ledger->rank++;
}
