/* A cursor over UTF-8 text. Nothing here looks at the locale.
 *
 * A scan_ function takes what it names, or stays where it was. A take_ function, which the grammars
 * build from those, does not go back: when it fails, the cursor is where reading stopped. */
#pragma once

#include "../base/base.h"

typedef struct {
  const char *at;
  const char *end;
} Scan;

PER_ROW bool is_digit(int c) {
  return c >= '0' && c <= '9';
}

PER_ROW bool is_capital(int c) {
  return c >= 'A' && c <= 'Z';
}

PER_ROW int lower_case(int c) {
  return is_capital(c) ? c + ('a' - 'A') : c;
}

PER_ROW bool is_letter(int c) {
  return (unsigned)((c | ('a' - 'A')) - 'a') < 26;
}

PER_ROW bool scan_done(const Scan *scan) {
  return scan->at == scan->end;
}

/* The next byte, or 0 at the end. */
PER_ROW int scan_peek(const Scan *scan) {
  return scan_done(scan) ? 0 : (unsigned char)*scan->at;
}

PER_ROW bool scan_char(Scan *scan, char wanted) {
  if (scan_peek(scan) != wanted)
    return false;
  scan->at++;
  return true;
}

/* Ends a scan_ function that has looked ahead, and found what it names. */
PER_ROW bool scan_to(Scan *scan, Scan ahead) {
  *scan = ahead;
  return true;
}

/* Fails, and notes how far this way of reading got, for an error that shows the place. */
PER_ROW bool stop_at(const char **stop, Scan scan) {
  *stop = scan.at > *stop ? scan.at : *stop;
  return false;
}

/* Takes the first that fits of "one|another", which are given in lower case, in any letter case. */
static inline bool scan_literal(Scan *scan, const char *literals) {
  for (const char *at = literals;; at++) {
    Scan ahead = *scan;
    for (; lower_case(scan_peek(&ahead)) == (unsigned char)*at && *at && *at != '|'; at++)
      ahead.at++;
    if (!*at || *at == '|')
      return scan_to(scan, ahead);
    for (; *at != '|'; at++) {
      if (!*at)
        return false;
    }
  }
}

/* A no-break or thin space: U+00A0, U+2007, U+2009 or U+202F. */
static inline bool scan_wide_space(Scan *scan) {
  Scan ahead = *scan;
  return scan_literal(&ahead, scan_literal(&ahead, "\xE2\x80") ? "\x87|\x89|\xAF" : "\xC2\xA0") &&
         scan_to(scan, ahead);
}

/* Takes white space of any kind, and says whether there was some. That includes a byte-order mark,
 * which older shells import as part of a file's first cell. */
PER_ROW bool scan_blanks(Scan *scan) {
  const char *start = scan->at;
  for (;;) {
    int c = scan_peek(scan);
    if (c == ' ' || (c >= '\t' && c <= '\r'))
      scan->at++;
    else if (c < 0x80 || !(scan_wide_space(scan) || scan_literal(scan, "\xEF\xBB\xBF")))
      return scan->at != start;
  }
}

/* Takes any white space, and says whether that was all. */
PER_ROW bool only_blanks_left(Scan *scan) {
  scan_blanks(scan);
  return scan_done(scan);
}

/* Takes a run of digits and returns its length. The value stops growing at 9 digits. */
PER_ROW int scan_digits(Scan *scan, int *value) {
  int count = 0, sum = 0;
  for (; is_digit(scan_peek(scan)); scan->at++, count++) {
    if (sum < 100000000)
      sum = sum * 10 + (*scan->at - '0');
  }
  *value = sum;
  return count;
}

/* Whether that is the whole text, with any white space around. */
static inline bool text_is(Scan text, const char *literals) {
  scan_blanks(&text);
  return scan_literal(&text, literals) && only_blanks_left(&text);
}
