/* A cursor over UTF-8 text. Nothing here looks at the locale.
 *
 * A scan_ function takes what it names, or stays where it was. A take_ function, which the grammars
 * build from those, does not go back: when it fails, the cursor is where reading stopped. */
#ifndef MAX_PROFIT_SCAN_H
#define MAX_PROFIT_SCAN_H

#include "../base/base.h"

#include <string.h>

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

/* Notes how far one way of reading got, for an error that shows the place. */
PER_ROW void note_stop(const char **stop, const Scan *scan) {
  if (scan->at > *stop)
    *stop = scan->at;
}

/* Takes `literal`, which is given in lower case, in any letter case. */
INTERNAL bool scan_literal(Scan *scan, const char *literal);

/* Takes any one of a list of literals that ends with NULL. */
INTERNAL bool scan_any(Scan *scan, const char *const *literals);

/* Takes a no-break or thin space. */
INTERNAL bool scan_wide_space(Scan *scan);
INTERNAL bool scan_wide_blank(Scan *scan);

/* Takes white space of any kind, and says whether there was some. */
PER_ROW bool scan_blanks(Scan *scan) {
  const char *start = scan->at;
  for (;;) {
    int c = scan_peek(scan);
    if (c == ' ' || (c >= '\t' && c <= '\r'))
      scan->at++;
    else if (c < 0x80 || !scan_wide_blank(scan))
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

/* Whether the whole text is `literal`, in any letter case and with any white space around. */
INTERNAL bool text_is(Scan text, const char *literal);

#endif
