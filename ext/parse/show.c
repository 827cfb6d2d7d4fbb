#include "cell.h"

#include <stdio.h>

/* The C library rounds correctly, which SQLite's printf does not on every version. Its decimal
 * mark follows the locale, so whatever it wrote there becomes a point. */
static Scan write_real(double real, int digits, char text[SHOWN_BYTES]) {
  char local[SHOWN_BYTES];
  (void)snprintf(local, sizeof local, "%.*g", digits, real);
  const char *at = local;
  char *out = text;
  while (is_digit(*at) || *at == '-')
    *out++ = *at++;
  if (*at != 'e')
    *out++ = '.';
  while (*at && *at != 'e' && !is_digit(*at))
    at++;
  at = *at ? at : "0";
  memcpy(out, at, strlen(at) + 1);
  return (Scan){text, out + strlen(at)};
}

/* As a JSON number that reads back the same, with a point or an exponent. */
static void real_to_text(double real, char text[SHOWN_BYTES]) {
  ASSERT(real_is_finite(real));
  Cell shorter = {CELL_TEXT, {.text = write_real(real, 15, text)}};
  Key key;
  if (!cell_to_key(&shorter, &key) || !key_clearly_rounds_to(key, real))
    write_real(real, 17, text);
}

/* The length of the well-formed character at the cursor, or 0. */
static size_t character_length(Scan text) {
  const int lead = scan_peek(&text);
  const int length = lead < 0x80                  ? 1
                     : lead < 0xC2 || lead > 0xF4 ? 0
                                                  : 8 - bit_length(~(unsigned)lead & 0xFF);
  /* The second byte rules out forms that are too long, surrogates, and what is past U+10FFFF. */
  int least = lead == 0xE0 ? 0xA0 : lead == 0xF0 ? 0x90 : 0x80;
  int most = lead == 0xED ? 0x9F : lead == 0xF4 ? 0x8F : 0xBF;
  for (int i = 1; i < length; i++, least = 0x80, most = 0xBF) {
    text.at++;
    if (scan_peek(&text) < least || scan_peek(&text) > most)
      return 0;
  }
  return (size_t)length;
}

static bool text_is_utf8(Scan text) {
  while (!scan_done(&text) && character_length(text))
    text.at += character_length(text);
  return scan_done(&text);
}

/* Writes the character at the cursor, or an escape for a byte that is none, and takes it. */
static size_t show_character(Scan *text, char out[5]) {
  size_t length = character_length(*text);
  int byte = scan_peek(text);
  if (length == 0 || byte < ' ' || byte == 0x7F) {
    text->at++;
    return strlen(format_text(out, 5, "\\x%02X", byte));
  }
  memcpy(out, text->at, length);
  text->at += length;
  return length;
}

/* Drops characters until what is left, up to a little past `stop`, is short enough to show. */
static Scan part_around(Scan text, const char *stop) {
  char ignored[5];
  size_t width = 0;
  Scan ahead = text;
  while (ahead.at < stop)
    width += show_character(&ahead, ignored);
  for (size_t enough = width + SHOWN_BYTES / 3; !scan_done(&ahead) && width < enough;)
    width += show_character(&ahead, ignored);
  while (width > SHOWN_BYTES)
    width -= show_character(&text, ignored);
  return text;
}

static void show_text(Scan text, const char *stop, Shown *shown) {
  Scan part = stop ? part_around(text, stop) : text;
  char *out = shown->text;
  out += strlen(format_text(out, 5, "%s", part.at == text.at ? "'" : "'..."));
  for (const char *start = out; !scan_done(&part) && out < start + SHOWN_BYTES;)
    out += show_character(&part, out);
  format_text(out, 5, "%s", scan_done(&part) ? "'" : "...'");
}

const char *show_money(Money amount, Shown *shown) {
  if (money_is_none(amount))
    *shown = (Shown){"NULL"};
  else
    money_to_text(amount, shown->text);
  return shown->text;
}

const char *show_cell_at(const Cell *cell, const char *stop, Shown *shown) {
  const size_t size = sizeof shown->text;
  if (cell->type == CELL_TEXT)
    show_text(cell->as.text, stop, shown);
  else if (cell->type == CELL_INTEGER)
    format_text(shown->text, size, "%lld", (long long)cell->as.integer);
  else if (cell->type != CELL_REAL)
    format_text(shown->text, size, "%s", cell->type == CELL_NULL ? "NULL" : "<BLOB>");
  else if (real_is_finite(cell->as.real))
    real_to_text(cell->as.real, shown->text);
  else
    format_text(shown->text, size, "%s", cell->as.real < 0 ? "-Inf" : "Inf");
  return shown->text;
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
  if (cell_length(cell) <= TEXT_LIMIT)
    return REFUSE_ADDING(error, "%s", fault);
  return REFUSE_ADDING(
      error, " passes the limit of %d bytes; check the file's separator and quotes", TEXT_LIMIT);
}

Status refuse_unreadable(Error *error, const Cell *cell, const char *wanted, const char *cure) {
  if (cell->type == CELL_BLOB)
    cure = "if the BLOB holds text, CAST it AS TEXT";
  else if (cell->type == CELL_TEXT && !text_is_utf8(cell->as.text))
    cure = "save the file as UTF-8";
  else if (cell->type == CELL_TEXT && looks_like_a_heading(cell->as.text))
    cure = "leave out any header row or total, and check for a misspelt \"column name\"";
  if (cell_length(cell) > TEXT_LIMIT)
    return refuse_for_length_or(error, cell, "");
  return REFUSE_ADDING(error, " is not %s%s%s", wanted, *cure ? "; " : "", cure);
}
