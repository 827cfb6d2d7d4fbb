/* max_profit_trades(price, day, ...): the fewest trades that earn the best total, as JSON.
 *
 *     SELECT max_profit_trades(column1, column2) FROM (VALUES (5, 1), (8, 2));
 *     --> [{"side":"long","buy_day":1,"buy_price":5,"sell_day":2,"sell_price":8,"profit":3}]
 *
 * It costs what max_profit_by does, and also keeps each row's day as it was passed. */
#include "../functions.h"

static Status write_trade(sqlite3_str *json, const Problem *problem, Trade trade, Error *error) {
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

static Status write_list(sqlite3_str *json, const Solved *solved, Error *error) {
  const TradeSolution *solution = &solved->solution.trade;
  sqlite3_str_append(json, "[", 1);
  for (size_t i = 0; i < solution->trades.count && !sqlite3_str_errcode(json); i++) {
    TRY(host_poll_slow(solved->problem.host, i));
    sqlite3_str_append(json, ",", i > 0);
    TRY(write_trade(json, &solved->problem, solution_trade(solution, i), error));
  }
  sqlite3_str_append(json, "]", 1);
  return STATUS_OK;
}

Status view_trades(sqlite3_context *context, const Solved *solved, Error *error) {
  sqlite3_str *json = sqlite3_str_new(sqlite3_context_db_handle(context));
  return result_json(context, write_list(json, solved, error), json);
}
