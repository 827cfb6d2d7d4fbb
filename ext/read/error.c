#include "error.h"

#include <stdarg.h>

bool fail(Error *error, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  error->code = SQLITE_ERROR;
  sqlite3_vsnprintf(sizeof error->text, error->text, format, arguments);
  va_end(arguments);
  return false;
}

bool fail_with_status(Error *error, Status status) {
  if (status == STATUS_TOO_MANY_ROWS)
    return fail(error,
                "the series passes the limit of %d rows (50 million) held in memory; split it "
                "with GROUP BY or WHERE",
                ROW_LIMIT);
  if (status == STATUS_TABLE_TOO_LARGE)
    return fail(error,
                "rows times max_trades passes the limit of %d (10^9) for a trade list under these "
                "options; lower max_trades, or get the total alone from max_profit_by",
                TABLE_LIMIT);
  error->code = status == STATUS_INTERRUPTED ? SQLITE_INTERRUPT : SQLITE_NOMEM;
  return false;
}

/* Words, with no number among them: Adj Close or price_2, but not USD 5 or Jan-20. */
static bool looks_like_a_heading(Scan text) {
  scan_blanks(&text);
  if (!is_letter(scan_peek(&text)))
    return false;
  while (!scan_done(&text) && !is_digit(scan_peek(&text)))
    text.at++;
  return scan_done(&text) || is_letter(text.at[-1]) || text.at[-1] == '_';
}

bool fail_unreadable(Error *error, const Cell *cell, const char *subject, const char *wanted,
                     const char *cure) {
  if (cell_length(cell) > TEXT_LIMIT)
    return fail(error, "%s passes the limit of %d bytes; check the file's separator and quotes",
                subject, TEXT_LIMIT);
  if (cell->type == SQLITE_BLOB)
    cure = "if the BLOB holds text, CAST it AS TEXT";
  else if (cell->type == SQLITE_TEXT && !text_is_utf8(cell->as.text))
    cure = "save the file as UTF-8";
  else if (cell->type == SQLITE_TEXT && looks_like_a_heading(cell->as.text))
    cure = "leave out any header row or total, and check for a misspelt \"column name\"";
  return fail(error, "%s is not %s%s%s", subject, wanted, *cure ? "; " : "", cure);
}

void report(sqlite3_context *context, const Error *error) {
  if (error->code == SQLITE_NOMEM) {
    sqlite3_result_error_nomem(context);
  } else if (error->code == SQLITE_INTERRUPT) {
    sqlite3_result_error_code(context, SQLITE_INTERRUPT);
  } else {
    char message[sizeof error->text + 32];
    sqlite3_snprintf(sizeof message, message, "%s: %s", (const char *)sqlite3_user_data(context),
                     error->text);
    sqlite3_result_error(context, message, -1);
  }
}
