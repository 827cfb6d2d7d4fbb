#include "problem.h"

PER_ROW Quote quote_of_place(const Problem *problem, size_t place, Money price) {
  const Series *series = problem->series;
  Money ask = series->has_asks ? series_ask(series, series_row(series, place)) : price;
  return rules_quote(problem->rules, price, ask);
}

Status problem_fetch(const Problem *problem, size_t first, Burst *burst) {
  ASSERT(first < problem->rows);
  size_t count = problem->rows - first < BURST_ROWS ? problem->rows - first : BURST_ROWS;
  burst->count = count;
  burst->quotes = problem->series ? burst->room : problem->quotes + first;
  if (problem->series) {
    Money prices[BURST_ROWS];
    series_fetch_prices(problem->series, first, count, prices);
    for (size_t i = 0; i < count; i++)
      burst->room[i] = quote_of_place(problem, first + i, prices[i]);
  }
  return host_poll_many(problem->host, first, count);
}

static Money gain_at(const Problem *problem, Move move, size_t place) {
  const Series *series = problem->series;
  Quote quote = quote_of_place(problem, place, series_price(series, series_row(series, place)));
  return move_gain(move, &quote);
}

Money trade_profit(const Problem *problem, Trade trade) {
  return wide_add(gain_at(problem, (Move){POSITION_FLAT, trade.position}, trade.open_row),
                  gain_at(problem, (Move){trade.position, POSITION_FLAT}, trade.close_row));
}
