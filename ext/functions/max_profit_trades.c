/* max_profit_trades(price, day, ...): the fewest trades that earn the best total, as JSON.
 *
 * It costs what max_profit_by does, and also keeps each row's day as it was passed. */
#include "functions.h"
#include "result.h"
#include "series_aggregate.h"

#define JSON_SUBTYPE 'J'

/* For polling: a trade is slow to write. */
#define STEPS_FOR_A_TRADE 16

void trades_step(sqlite3_context *context, int argc, sqlite3_value **argv) {
  series_step(context, TASK_TRADES, argc, argv);
}

static void write_string(sqlite3_str *json, Scan text) {
  sqlite3_str_append(json, "\"", 1);
  const char *plain = text.at;
  for (; !scan_done(&text); text.at++) {
    int byte = scan_peek(&text);
    if (byte < ' ' || byte == '"' || byte == '\\') {
      sqlite3_str_append(json, plain, (int)(text.at - plain));
      sqlite3_str_appendf(json, "\\u%04x", byte);
      plain = text.at + 1;
    }
  }
  sqlite3_str_append(json, plain, (int)(text.at - plain));
  sqlite3_str_append(json, "\"", 1);
}

static void write_cell(sqlite3_str *json, const char *key, const Cell *cell) {
  char text[REAL_TEXT_SIZE];
  sqlite3_str_appendall(json, key);
  if (cell->type == CELL_TEXT) {
    write_string(json, cell->as.text);
  } else if (cell->type == CELL_INTEGER) {
    sqlite3_str_appendf(json, "%lld", (sqlite3_int64)cell->as.integer);
  } else {
    real_to_text(cell->as.real, text);
    sqlite3_str_appendall(json, text);
  }
}

static void write_money(sqlite3_str *json, const char *key, Money amount) {
  char text[MONEY_TEXT_SIZE];
  sqlite3_str_appendall(json, key);
  sqlite3_str_append(json, text, (int)money_to_text(amount, text));
}

static Status write_trade(sqlite3_str *json, const TradeProblem *problem, Trade trade,
                          Error *error) {
  const Series *series = problem->series;
  bool is_long = trade.position == POSITION_LONG;
  size_t buy = series_row(series, is_long ? trade.open_rank : trade.close_rank);
  size_t sell = series_row(series, is_long ? trade.close_rank : trade.open_rank);
  Cell buy_day = NULL_CELL, sell_day = NULL_CELL;
  series_label(series, LABEL_DAY, buy, &buy_day);
  series_label(series, LABEL_DAY, sell, &sell_day);
  sqlite3_str_appendall(json, is_long ? "{\"side\":\"long\"" : "{\"side\":\"short\"");
  write_cell(json, ",\"buy_day\":", &buy_day);
  write_money(json, ",\"buy_price\":", series_ask(series, buy));
  write_cell(json, ",\"sell_day\":", &sell_day);
  write_money(json, ",\"sell_price\":", series_price(series, sell));
  Money profit = trade_profit(problem, trade);
  if (problem->rules->measure == MEASURE_MONEY) {
    write_money(json, ",\"profit\":", profit);
  } else {
    Cell growth = NULL_CELL;
    TRY(stake_to_cell(problem->rules, log_in_amount(profit), false, &growth, error));
    write_cell(json, ",\"profit\":", &growth);
  }
  sqlite3_str_append(json, "}", 1);
  return STATUS_OK;
}

static Status write_list(sqlite3_str *json, const Solved *solved, Error *error) {
  const TradeProblem problem = trade_problem(&solved->problem);
  const TradeSolution *solution = &solved->solution.trade;
  sqlite3_str_append(json, "[", 1);
  for (size_t i = 0; i < solution->trades.count && !sqlite3_str_errcode(json); i++) {
    TRY(host_poll_many(problem.host, i * STEPS_FOR_A_TRADE, STEPS_FOR_A_TRADE));
    sqlite3_str_append(json, ",", i > 0);
    TRY(write_trade(json, &problem, solution_trade(solution, i), error));
  }
  sqlite3_str_append(json, "]", 1);
  if (sqlite3_str_errcode(json) == SQLITE_TOOBIG)
    return STATUS_TOO_LONG;
  return sqlite3_str_errcode(json) ? STATUS_NO_MEMORY : STATUS_OK;
}

static Status view_trades(sqlite3_context *context, const Solved *solved, Error *error) {
  sqlite3_str *json = sqlite3_str_new(sqlite3_context_db_handle(context));
  Status status = write_list(json, solved, error);
  int length = sqlite3_str_length(json);
  char *text = sqlite3_str_finish(json);
  if (status != STATUS_OK) {
    sqlite3_free(text);
    return status;
  }
  sqlite3_result_text(context, text, length, sqlite3_free);
  sqlite3_result_subtype(context, JSON_SUBTYPE);
  return STATUS_OK;
}

void trades_final(sqlite3_context *context) {
  series_final(context, TASK_TRADES, view_trades);
}
