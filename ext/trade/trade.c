#include "trade.h"

/* The copies show the compiler that writing a quote changes neither. */
static void fetch_quotes(const Problem *problem, size_t first, size_t count, Quote *quotes) {
  const Series series = *problem->series;
  const TradeRules rules = *problem->trade;
  const Wide commission = money_pack(rules.costs.commission);
  if (rules_compound(&rules) || series.columns[COLUMN_ASK].given ||
      !series_has_billionths(&series) || commission.high) {
    for (size_t i = 0; i < count; i++) {
      size_t row = series_row_in_turn(&series, first + i);
      quotes[i] = trade_quote(&rules, series_price(&series, row), series_ask(&series, row));
    }
    return;
  }
  /* A fast path: billionths of billionths are exact, with nothing to divide or round. */
  const bool is_free = !commission.low && wide_is_zero(rules.costs.fee);
  for (size_t i = 0; i < count; i++) {
    int64_t billionths = series_billionths(&series, series_row_in_turn(&series, first + i));
    Money price = money_from_billionths(billionths);
    quotes[i] = (Quote){price, price};
    if (is_free)
      continue;
    Money share = wide_negate_if(
        wide_is_negative(rules.costs.commission),
        wide_product(integer_magnitude(billionths), integer_magnitude((int64_t)commission.low)));
    quotes[i] =
        quote_after_fee(quote_after_commission(price, price, share, share), rules.costs.fee);
  }
}

Status fetch_batch(const Problem *problem, size_t first, Batch *batch) {
  ASSERT(first < problem->rows);
  batch->count = problem->rows - first < BATCH_ROWS ? problem->rows - first : BATCH_ROWS;
  batch->quotes = problem->series ? batch->room : (const Quote *)problem->buffer + first;
  if (problem->series)
    fetch_quotes(problem, first, batch->count, batch->room);
  if (!wide_is_zero(problem->trade->penalty)) {
    for (size_t i = 0; i < batch->count; i++)
      batch->room[i] = quote_after_fee(batch->quotes[i], problem->trade->penalty);
    batch->quotes = batch->room;
    TRY(host_spend(problem->host, batch->count, 1 + rules_step_cost(problem->trade)));
  }
  return host_poll_many(problem->host, first, batch->count);
}

Money gain_at(const Problem *problem, Move move, size_t rank) {
  const Series *series = problem->series;
  size_t row = series_row(series, rank);
  Quote quote = trade_quote(problem->trade, series_price(series, row), series_ask(series, row));
  return move_gain(move, &quote);
}

Money trade_profit(const Problem *problem, Trade trade) {
  Money spread =
      wide_add(gain_at(problem, (Move){POSITION_FLAT, trade.position}, trade.open_rank),
               gain_at(problem, (Move){trade.position, POSITION_FLAT}, trade.close_rank));
  if (!is_compounded_short(problem->trade, trade.position))
    return spread;
  return amount_of_log(short_growth(&problem->trade->log_costs, log_in_amount(spread)));
}

Status drop_trades_of_rounding(const Problem *problem, TradeSolution *solution) {
  Trade *trades = solution->trades.items;
  size_t kept = 0;
  for (size_t i = 0; i < solution->trades.count; i++) {
    TRY(host_poll(problem->host, i));
    if (!log_less(log_in_amount(trade_profit(problem, trades[i])), LOG_LEAST_SHOWN))
      trades[kept++] = trades[i];
  }
  solution->trades.count = kept;
  return STATUS_OK;
}
