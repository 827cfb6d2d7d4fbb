/* Writes JSON, and makes it a function's result. */
#ifndef MAX_PROFIT_JSON_H
#define MAX_PROFIT_JSON_H

#include "../api.h"

/* `key` is written as it is, before the value. MONEY_NONE is null. */
INTERNAL void json_add_cell(sqlite3_str *json, const char *key, const Cell *cell);
INTERNAL void json_add_money(sqlite3_str *json, const char *key, Money amount);

/* Finishes the text. It returns `written` if that is a failure, or else any of the text's own. */
INTERNAL Status result_json(sqlite3_context *context, Status written, sqlite3_str *json);

#endif
