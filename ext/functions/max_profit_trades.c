#include "trade_list.h"

#include "../read/show.h"

#define JSON_SUBTYPE 'J'

/* A label is the value's type in one byte, then its text or the 8 bytes of its number. */
Status label_with_day(Series *series, const Cell *day) {
  char bytes[1 + TEXT_LIMIT];
  bool is_text = day->type == SQLITE_TEXT;
  size_t length = is_text ? cell_length(day) : sizeof day->as.integer;
  bytes[0] = (char)day->type;
  memcpy(bytes + 1, is_text ? (const void *)day->as.text.at : &day->as.integer, length);
  return series_add_label(series, (Label){bytes, 1 + length});
}

static char *put_text(char *out, const char *text) {
  while (*text)
    *out++ = *text++;
  return out;
}

static char *put_money(char *out, Money amount) {
  return out + money_to_text(amount, out);
}

static char *put_string(char *out, const char *bytes, size_t length) {
  *out++ = '"';
  for (size_t i = 0; i < length; i++) {
    unsigned char byte = (unsigned char)bytes[i];
    if (byte < ' ' || strchr("\"\\", byte)) {
      sqlite3_snprintf(7, out, "\\u%04x", byte);
      out += 6;
    } else {
      *out++ = (char)byte;
    }
  }
  *out++ = '"';
  return out;
}

static char *put_day(char *out, Label label) {
  Cell cell = {label.bytes[0], {0}};
  if (cell.type == SQLITE_TEXT)
    return put_string(out, label.bytes + 1, label.length - 1);
  memcpy(&cell.as.integer, label.bytes + 1, sizeof cell.as.integer);
  Shown shown;
  show_cell(&cell, &shown);
  return put_text(out, shown.text);
}

static char *put_trade(char *out, TradeList list, Trade trade) {
  bool is_long = trade.position == POSITION_LONG;
  size_t buy = series_row(list.series, is_long ? trade.open_row : trade.close_row);
  size_t sell = series_row(list.series, is_long ? trade.close_row : trade.open_row);
  out = put_text(put_text(out, "{\"side\":"), is_long ? "\"long\"" : "\"short\"");
  out = put_day(put_text(out, ",\"buy_day\":"), series_label(list.series, buy));
  out = put_money(put_text(out, ",\"buy_price\":"), series_ask(list.series, buy));
  out = put_day(put_text(out, ",\"sell_day\":"), series_label(list.series, sell));
  out = put_money(put_text(out, ",\"sell_price\":"), series_price(list.series, sell));
  out = put_money(put_text(out, ",\"profit\":"), trade_profit(list.rules, trade, list.quotes));
  return put_text(out, "}");
}

/* Stops early once the text is longer than SQLite will take, so that SQLite can say so. */
static Status write_list(TradeList list, Host *host, size_t longest, Array *json) {
  const Trade *trades = list.trades->items;
  Status status = array_append(json, "[", 1, 1);
  for (size_t i = list.trades->count; status == STATUS_OK && json->count <= longest && i--;) {
    /* Two days with every byte escaped, three amounts, and the keys. */
    char text[2 * 6 * TEXT_LIMIT + 3 * MONEY_TEXT_SIZE + 128];
    const char *end = put_text(put_trade(text, list, trades[i]), i ? "," : "");
    /* A trade is slow to write, so it counts as 16 steps. */
    if (should_stop_after(host, i * 16, 16))
      return STATUS_INTERRUPTED;
    status = array_append(json, text, (size_t)(end - text), 1);
  }
  return status == STATUS_OK ? array_append(json, "]", sizeof "]", 1) : status;
}

Status result_trade_list(sqlite3_context *context, TradeList list) {
  int longest = sqlite3_limit(sqlite3_context_db_handle(context), SQLITE_LIMIT_LENGTH, -1);
  Array json = {0};
  Status status = write_list(list, host_of(context), (size_t)longest, &json);
  if (status != STATUS_OK) {
    array_free(&json);
    return status;
  }
  sqlite3_result_text(context, json.items, (int)json.count - 1, sqlite3_free);
  sqlite3_result_subtype(context, JSON_SUBTYPE);
  return STATUS_OK;
}
