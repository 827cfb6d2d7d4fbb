#include "price.h"

#include "day.h"

#define CODE_LENGTH 3

/* Dollar, pound, yen and full-width yen. */
#define SYMBOLS "$|\xC2\xA3|\xC2\xA5|\xEF\xBF\xA5"

/* The last five are the zloty, the koruna, and the yuan, yen and won in their own scripts. */
#define ABBREVIATIONS                                                                              \
  "kr.|kr|rs.|rs|fr.|rp|ft|lei|z\xC5\x82|k\xC4\x8D|\xE5\x85\x83|\xE5\x86\x86|\xEC\x9B\x90"

#define MULTIPLES "k|mio|mil|mln|mrd|mm|mn|m|bln|bps|bn|b|g|t|pct"
#define MISSING "null|nan|na|n/a|#n/a n/a|#n/a|none|n/e|.|--|-"

static bool scan_symbol(Scan *scan) {
  Scan ahead = *scan;
  /* U+20A0 to U+20BF, where the euro and the rupee are. */
  if (scan_literal(&ahead, "\xE2\x82") && (scan_peek(&ahead) & 0xE0) == 0xA0)
    return scan_to(scan, (Scan){ahead.at + 1, ahead.end});
  return scan_literal(scan, SYMBOLS);
}

static bool scan_other_currency(Scan *scan) {
  Scan ahead = *scan;
  while (ahead.at - scan->at < CODE_LENGTH && is_capital(scan_peek(&ahead)))
    ahead.at++;
  Scan capitals = {scan->at, ahead.at};
  if (!scan_symbol(&ahead) && capitals.end - capitals.at < CODE_LENGTH)
    return scan_literal(scan, ABBREVIATIONS);
  /* 5 M$ is millions, and JAN-20 a date in the wrong column: neither may read as a plain price. */
  return (scan_done(&capitals) || !(text_is(capitals, MULTIPLES) || is_english_month(capitals))) &&
         scan_to(scan, ahead);
}

typedef struct {
  char sign; /* '+', '-', '(' until its ')', or 0 */
  bool currency;
} Affixes;

/* Takes the text's one currency, with the blanks on both sides of it:
 * [capitals] symbol, three capitals, or an abbreviation. So $, US$, USD or kr. */
PER_ROW void scan_currency(Scan *scan, Affixes *seen) {
  if (seen->currency)
    return;
  Scan ahead = *scan;
  scan_blanks(&ahead);
  if (scan_char(&ahead, '$') || (scan_peek(&ahead) >= 'A' && scan_other_currency(&ahead))) {
    scan_blanks(&ahead);
    seen->currency = scan_to(scan, ahead);
  }
}

PER_ROW bool scan_minus(Scan *scan) {
  return scan_char(scan, '-') || (scan_peek(scan) >= 0x80 && scan_literal(scan, "\xE2\x88\x92"));
}

static Affixes scan_prefix(Scan *scan) {
  Affixes seen = {0, false};
  scan_blanks(scan);
  scan_currency(scan, &seen);
  if (scan_minus(scan))
    seen.sign = '-';
  else if (scan_peek(scan) == '+' || scan_peek(scan) == '(')
    seen.sign = *scan->at++;
  if (seen.sign == '(')
    scan_blanks(scan);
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

static bool read_with_mark(Scan rest, Affixes seen, char mark, Decimal *reading,
                           const char **stop) {
  if (!take_numeral(&rest, mark, reading))
    return stop_at(stop, rest);
  /* In much of Europe 199,- is a whole 199: the dash stands for the fraction, and is no minus. */
  if (rest.at[-1] == mark && scan_literal(&rest, "--|-|\xE2\x80\x93|\xE2\x80\x94")) {
    reading->fractional = false;
    seen.sign = (char)(seen.sign ? seen.sign : '+');
  }
  if (!take_suffix(&rest, &seen))
    return stop_at(stop, rest);
  reading->negative = seen.sign == '-';
  return true;
}

/* A bond's price ends in its 32nds, and a digit for the quarters of one. */
static bool looks_like_32nds(Scan text, const Decimal *reading) {
  if (reading->has_mark || reading->point > 6)
    return false;
  while ((unsigned char)text.end[-1] <= ' ')
    text.end--;
  const uint8_t *last = reading->digits + reading->point - 3;
  return is_digit(text.end[-1]) && last[0] * 10 + last[1] < 32 &&
         (last[2] % 5 == 0 || last[2] % 5 == 2);
}

PER_ROW unsigned looks_of(Scan text, const Decimal *reading, char mark) {
  bool is_bond = reading->separator == '\'' && looks_like_32nds(text, reading);
  unsigned looks = is_bond ? LOOKS_LIKE_32NDS : LOOKS_UNLIKE_32NDS;
  if (!reading->fractional && reading->point == 3)
    looks |= LOOKS_LIKE_HUNDREDS;
  else if (reading->has_mark && mark == '.')
    looks |=
        reading->places == 3 && reading->point == 1 ? LOOKS_LIKE_THOUSANDS : LOOKS_LIKE_FRACTION;
  return looks;
}

PriceOutcome price_parse(Scan text, char mark, Price *price) {
  Scan rest = text;
  Affixes seen = scan_prefix(&rest);
  Decimal reading, rival;
  price->stop = text.at;
  char chosen = mark == ',' ? ',' : '.';
  char other = mark == ',' ? '.' : ',';
  if (read_with_mark(rest, seen, chosen, &reading, &price->stop)) {
    /* 1.234 has two readings too, but that is how SQL and most files write a fraction. */
    if (!mark && !reading.has_mark && reading.separator == ',' &&
        read_with_mark(rest, seen, other, &rival, &price->stop))
      return PRICE_AMBIGUOUS;
  } else if (!read_with_mark(rest, seen, other, &reading, &price->stop)) {
    return only_blanks_left(&text) || text_is(text, MISSING) ? PRICE_MISSING : PRICE_UNREADABLE;
  } else if (mark) {
    return PRICE_OTHER_MARK;
  } else {
    chosen = other;
  }
  price->stop = text.at;
  price->looks = looks_of(text, &reading, chosen);
  price->notation = reading.fractional ? HAS_FRACTION : 0;
  if (reading.has_mark || reading.separator == '.' || reading.separator == ',')
    price->notation |= chosen == ',' ? HAS_DECIMAL_COMMA : HAS_DECIMAL_POINT;
  return money_from_decimal(&reading, &price->amount) ? PRICE_OK : PRICE_TOO_LARGE;
}
