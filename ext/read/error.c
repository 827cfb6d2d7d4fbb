#include "error.h"

#include <stdarg.h>

static void format_at(Error *error, size_t used, const char *format, va_list arguments) {
  sqlite3_vsnprintf((int)(sizeof error->text - used), error->text + used, format, arguments);
  ASSERT(strlen(error->text) + 1 < sizeof error->text);
}

void error_write(Error *error, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  format_at(error, 0, format, arguments);
  va_end(arguments);
}

void error_append(Error *error, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  format_at(error, strlen(error->text), format, arguments);
  va_end(arguments);
}

/* Text with no number in it: Adj Close or price_2, but not about 5 or Jan-20. */
static bool looks_like_a_heading(Scan text) {
  scan_blanks(&text);
  if (!is_letter(scan_peek(&text)))
    return false;
  while (!scan_done(&text) && !is_digit(scan_peek(&text)))
    text.at++;
  return scan_done(&text) || is_letter(text.at[-1]) || text.at[-1] == '_';
}

Status refuse_for_length_or(Error *error, const Cell *cell, const char *fault) {
  if (cell_length(cell) > TEXT_LIMIT)
    error_append(error, " passes the limit of %d bytes; check the file's separator and quotes",
                 TEXT_LIMIT);
  else
    error_append(error, "%s", fault);
  return STATUS_REFUSED;
}

Status refuse_unreadable(Error *error, const Cell *cell, const char *wanted, const char *cure) {
  if (cell->type == CELL_BLOB)
    cure = "if the BLOB holds text, CAST it AS TEXT";
  else if (cell->type == CELL_TEXT && !text_is_utf8(cell->as.text))
    cure = "save the file as UTF-8";
  else if (cell->type == CELL_TEXT && looks_like_a_heading(cell->as.text))
    cure = "leave out any header row or total, and check for a misspelt \"column name\"";
  char fault[sizeof error->text / 4];
  return refuse_for_length_or(
      error, cell,
      sqlite3_snprintf(sizeof fault, fault, " is not %s%s%s", wanted, *cure ? "; " : "", cure));
}

static void explain_limit(sqlite3_context *context, Status status, Error *error) {
  if (status == STATUS_TOO_MANY_ROWS)
    error_write(error,
                "the series passes the limit of %d rows (50 million) held in memory; split it "
                "with GROUP BY or WHERE",
                ROW_LIMIT);
  else if (status == STATUS_TABLE_TOO_LARGE)
    error_write(
        error,
        "rows times max_trades passes the limit of %d (10^9) for a list or plan under these "
        "options; lower max_trades, or get the total alone from max_profit_by",
        TABLE_LIMIT);
  else if (status == STATUS_TOO_LONG)
    error_write(error,
                "the result passes the limit of %d bytes for one value in this SQLite; split the "
                "series with GROUP BY or WHERE, or get the total alone from max_profit_by",
                (int)longest_value(context));
  else
    ASSERT(status == STATUS_REFUSED);
}

int code_of(Status status) {
  if (status == STATUS_NO_MEMORY)
    return SQLITE_NOMEM;
  if (status == STATUS_INTERRUPTED)
    return SQLITE_INTERRUPT;
  return status == STATUS_TOO_LONG ? SQLITE_TOOBIG : SQLITE_ERROR;
}

void report(sqlite3_context *context, Status status, Error *error) {
  if (status == STATUS_NO_MEMORY) {
    sqlite3_result_error_nomem(context);
    return;
  }
  if (status != STATUS_INTERRUPTED) {
    explain_limit(context, status, error);
    char message[sizeof error->text + 32];
    sqlite3_snprintf(sizeof message, message, "%s: %s", (const char *)sqlite3_user_data(context),
                     error->text);
    sqlite3_result_error(context, message, -1);
  }
  if (code_of(status) != SQLITE_ERROR)
    sqlite3_result_error_code(context, code_of(status));
}
