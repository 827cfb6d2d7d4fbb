#include "result.h"

#define JSON_SUBTYPE 'J'

static void write_string(sqlite3_str *json, Scan text) {
  const char *plain = text.at;
  sqlite3_str_append(json, "\"", 1);
  for (; !scan_done(&text); text.at++) {
    if (scan_peek(&text) < ' ' || *text.at == '"' || *text.at == '\\') {
      sqlite3_str_appendf(json, "%.*s\\u%04x", (int)(text.at - plain), plain, *text.at);
      plain = text.at + 1;
    }
  }
  sqlite3_str_append(json, plain, (int)(text.at - plain));
  sqlite3_str_append(json, "\"", 1);
}

void json_add_cell(sqlite3_str *json, const char *key, const Cell *cell) {
  sqlite3_str_appendall(json, key);
  if (cell->type == CELL_TEXT)
    write_string(json, cell->as.text);
  else
    sqlite3_str_appendall(json, show_cell(cell, SHOWN));
}

void json_add_money(sqlite3_str *json, const char *key, Money amount) {
  char text[MONEY_TEXT_SIZE] = "null";
  size_t length = money_is_none(amount) ? strlen(text) : money_to_text(amount, text);
  sqlite3_str_appendall(json, key);
  sqlite3_str_append(json, text, (int)length);
}

Status result_list(sqlite3_context *context, size_t count, WriteItem *write, void *items,
                   Error *error) {
  Host host = {sqlite3_context_db_handle(context), 0};
  sqlite3_str *json = sqlite3_str_new(host.connection);
  Status written = STATUS_OK;
  sqlite3_str_append(json, "[", 1);
  for (size_t i = 0; i < count && written == STATUS_OK && !sqlite3_str_errcode(json); i++) {
    sqlite3_str_append(json, ",", i > 0);
    if ((written = host_poll_slow(&host, i)) == STATUS_OK)
      written = write(json, items, i, error);
  }
  sqlite3_str_append(json, "]", 1);
  int code = sqlite3_str_errcode(json), length = sqlite3_str_length(json);
  char *text = sqlite3_str_finish(json);
  if (written == STATUS_OK && code != SQLITE_OK)
    written = code == SQLITE_TOOBIG ? STATUS_TOO_LONG : STATUS_NO_MEMORY;
  if (written != STATUS_OK) {
    sqlite3_free(text);
    return written;
  }
  sqlite3_result_text(context, text, length, sqlite3_free);
  sqlite3_result_subtype(context, JSON_SUBTYPE);
  return STATUS_OK;
}
