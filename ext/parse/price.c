#include "price.h"

#include "numeral.h"

typedef struct {
  char sign; /* '+', '-', '(' until its ')', or 0 */
  bool currency;
} Affixes;

typedef struct {
  Decimal decimal;
  Punctuation used;
} Reading;

static bool scan_wide_currency(Scan *scan) {
  /* Pound, yen and full-width yen; then U+20A0 to U+20BF, where the euro and the rupee are. */
  static const char *const symbols[] = {"\xC2\xA3", "\xC2\xA5", "\xEF\xBF\xA5", NULL};
  Scan ahead = *scan;
  if (!scan_word(&ahead, "\xE2\x82") || (scan_peek(&ahead) & 0xE0) != 0xA0)
    return scan_any(scan, symbols);
  scan->at = ahead.at + 1;
  return true;
}

/* Takes the text's one currency symbol, with the blanks on both sides of it. */
PER_ROW void scan_currency(Scan *scan, Affixes *seen) {
  if (seen->currency)
    return;
  Scan ahead = *scan;
  scan_blanks(&ahead);
  if (scan_char(&ahead, '$') || (scan_peek(&ahead) >= 0x80 && scan_wide_currency(&ahead))) {
    scan_blanks(&ahead);
    seen->currency = true;
    *scan = ahead;
  }
}

PER_ROW bool scan_minus(Scan *scan) {
  return scan_char(scan, '-') || (scan_peek(scan) >= 0x80 && scan_word(scan, "\xE2\x88\x92"));
}

static Affixes scan_prefix(Scan *scan) {
  Affixes seen = {0, false};
  scan_blanks(scan);
  scan_currency(scan, &seen);
  if (scan_minus(scan)) {
    seen.sign = '-';
  } else if (scan_char(scan, '+')) {
    seen.sign = '+';
  } else if (scan_char(scan, '(')) {
    seen.sign = '(';
    scan_blanks(scan);
  }
  scan_currency(scan, &seen);
  return seen;
}

static bool take_suffix(Scan *scan, Affixes *seen) {
  scan_currency(scan, seen);
  if (seen->sign == '(') {
    scan_blanks(scan);
    if (!scan_char(scan, ')'))
      return false;
    seen->sign = '-';
  } else if (!seen->sign && scan_minus(scan)) {
    seen->sign = '-';
  }
  scan_currency(scan, seen);
  return only_blanks_left(scan);
}

static bool read_with_mark(Scan rest, Affixes seen, char mark, Reading *reading) {
  if (!take_numeral(&rest, mark, &reading->decimal, &reading->used))
    return false;
  /* In much of Europe 199,- is a whole 199, so that dash may not be a minus. */
  if (rest.at[-1] == mark && !seen.sign)
    seen.sign = '+';
  if (!take_suffix(&rest, &seen))
    return false;
  reading->decimal.negative = seen.sign == '-';
  return true;
}

static bool is_missing_word(Scan text) {
  static const char *const words[] = {"",     "null", "nan", "na", "n/a",
                                      "#n/a", "none", ".",   "-",  "n/e"};
  for (size_t i = 0; i < COUNT_OF(words); i++) {
    if (text_is_word(text, words[i]))
      return true;
  }
  return false;
}

PriceOutcome price_parse(Scan text, char mark, Price *price) {
  Scan rest = text;
  Affixes seen = scan_prefix(&rest);
  Reading reading, rival;
  char chosen = mark == ',' ? ',' : '.';
  char other = mark == ',' ? '.' : ',';
  if (read_with_mark(rest, seen, chosen, &reading)) {
    /* 1.234 has two readings too, but that is how SQL and most files write a fraction. */
    if (!mark && !reading.used.mark && reading.used.separator == ',' &&
        read_with_mark(rest, seen, other, &rival))
      return PRICE_AMBIGUOUS;
  } else if (!read_with_mark(rest, seen, other, &reading)) {
    return is_missing_word(text) ? PRICE_MISSING : PRICE_UNREADABLE;
  } else if (mark) {
    return PRICE_OTHER_MARK;
  } else {
    chosen = other;
  }
  price->fractional = reading.decimal.fractional;
  price->mark = 0;
  if (reading.used.mark || reading.used.separator == '.' || reading.used.separator == ',')
    price->mark = chosen;
  return money_from_decimal(&reading.decimal, &price->amount) ? PRICE_OK : PRICE_TOO_LARGE;
}
