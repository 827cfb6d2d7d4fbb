/* max_profit_trades(price, day, ...): the fewest trades that earn the best total, as JSON.
 *
 *     SELECT max_profit_trades(column1, column2) FROM (VALUES (5, 1), (8, 2));
 *     --> [{"side":"long","buy_day":1,"buy_price":5,"sell_day":2,"sell_price":8,"profit":3}]
 *
 * It costs what max_profit_by does, and also keeps each row's day as it was passed. */
#include "../functions.h"

static Status write_trade(sqlite3_str *json, void *items, size_t index, Error *error) {
  const Problem *problem = &((Solved *)items)->problem;
  Trade trade = solution_trade(&((Solved *)items)->solution.trade, index);
  const Series *series = problem->series;
  bool is_long = trade.position == POSITION_LONG;
  size_t buy = series_row(series, is_long ? trade.open_rank : trade.close_rank);
  size_t sell = series_row(series, is_long ? trade.close_rank : trade.open_rank);
  Cell buy_day = NULL_CELL, sell_day = NULL_CELL, growth = NULL_CELL;
  series_label(series, LABEL_DAY, buy, &buy_day);
  series_label(series, LABEL_DAY, sell, &sell_day);
  sqlite3_str_appendall(json, is_long ? "{\"side\":\"long\"" : "{\"side\":\"short\"");
  json_add_cell(json, ",\"buy_day\":", &buy_day);
  json_add_money(json, ",\"buy_price\":", series_ask(series, buy));
  json_add_cell(json, ",\"sell_day\":", &sell_day);
  json_add_money(json, ",\"sell_price\":", series_price(series, sell));
  Money profit = trade_profit(problem, trade);
  if (problem->trade->measure == MEASURE_MONEY) {
    json_add_money(json, ",\"profit\":", profit);
  } else {
    TRY(stake_to_cell(problem->trade, log_in_amount(profit), false, &growth, error));
    json_add_cell(json, ",\"profit\":", &growth);
  }
  sqlite3_str_append(json, "}", 1);
  return STATUS_OK;
}

Status view_trades(sqlite3_context *context, Solved *solved, Error *error) {
  return result_list(context, solved->solution.trade.trades.count, write_trade, solved, error);
}
