/* max_profit_trades(price, day, ...): the fewest trades that earn the best total, as JSON.
 *
 * It costs what max_profit_by does, and also keeps each row's day as it was passed. */
#include "../parse/real_text.h"
#include "functions.h"
#include "with_day.h"

#define JSON_SUBTYPE 'J'

/* For polling: a trade is slow to write. */
#define STEPS_FOR_A_TRADE 16

void trades_step(sqlite3_context *context, int argc, sqlite3_value **argv) {
  with_day_step(context, TASK_TRADES, argc, argv);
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

static void write_day(sqlite3_str *json, const char *key, Cell day) {
  char text[REAL_TEXT_SIZE];
  sqlite3_str_appendall(json, key);
  if (day.type == SQLITE_TEXT) {
    write_string(json, day.as.text);
  } else if (day.type == SQLITE_INTEGER) {
    sqlite3_str_appendf(json, "%lld", (sqlite3_int64)day.as.integer);
  } else {
    real_to_text(day.as.real, text);
    sqlite3_str_appendall(json, text);
  }
}

static void write_money(sqlite3_str *json, const char *key, Money amount) {
  char text[MONEY_TEXT_SIZE];
  sqlite3_str_appendall(json, key);
  sqlite3_str_append(json, text, (int)money_to_text(amount, text));
}

static void write_trade(sqlite3_str *json, const Problem *problem, Trade trade) {
  const Series *series = problem->series;
  bool is_long = trade.position == POSITION_LONG;
  size_t buy = series_row(series, is_long ? trade.open_row : trade.close_row);
  size_t sell = series_row(series, is_long ? trade.close_row : trade.open_row);
  sqlite3_str_appendall(json, is_long ? "{\"side\":\"long\"" : "{\"side\":\"short\"");
  write_day(json, ",\"buy_day\":", label_day(series_label(series, buy)));
  write_money(json, ",\"buy_price\":", series_ask(series, buy));
  write_day(json, ",\"sell_day\":", label_day(series_label(series, sell)));
  write_money(json, ",\"sell_price\":", series_price(series, sell));
  write_money(json, ",\"profit\":", trade_profit(problem, trade));
  sqlite3_str_append(json, "}", 1);
}

static Status write_list(sqlite3_str *json, const Solved *solved) {
  sqlite3_str_append(json, "[", 1);
  for (size_t i = 0; i < solved->solution.trades.count && !sqlite3_str_errcode(json); i++) {
    TRY(host_poll_many(solved->problem.host, i * STEPS_FOR_A_TRADE, STEPS_FOR_A_TRADE));
    sqlite3_str_append(json, ",", i > 0);
    write_trade(json, &solved->problem, solution_trade(&solved->solution, i));
  }
  sqlite3_str_append(json, "]", 1);
  if (sqlite3_str_errcode(json) == SQLITE_TOOBIG)
    return STATUS_TOO_LONG;
  return sqlite3_str_errcode(json) ? STATUS_NO_MEMORY : STATUS_OK;
}

static Status view_trades(sqlite3_context *context, const Solved *solved) {
  sqlite3_str *json = sqlite3_str_new(sqlite3_context_db_handle(context));
  Status status = write_list(json, solved);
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
  with_day_final(context, TASK_TRADES, view_trades);
}
