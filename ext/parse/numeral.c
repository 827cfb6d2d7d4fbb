/* The digits of a number, in one grammar for prices, days and options:
 *
 *     numeral = whole [mark digits] [exponent]      with a digit on one side of the mark at least
 *     whole   = digits | groups                     and no exponent after groups
 */
#include "cell.h"

/* Takes a run of digits into the decimal, and returns its length. */
PER_ROW int scan_decimal_digits(Scan *scan, Decimal *decimal, bool before_mark) {
  Scan ahead = *scan;
  int count = decimal->count, point = decimal->point;
  for (; is_digit(scan_peek(&ahead)); ahead.at++) {
    uint8_t digit = (uint8_t)(*ahead.at - '0');
    point += before_mark;
    if (count == 0 && digit == 0)
      point--;
    else if (count < DECIMAL_DIGITS)
      decimal->digits[count++] = digit;
    else
      decimal->cut |= digit != 0;
  }
  decimal->count = count;
  decimal->point = point;
  int length = (int)(ahead.at - scan->at);
  *scan = ahead;
  return length;
}

/* Takes a separator that has a digit after it, and returns its kind, or 0. */
PER_ROW char scan_group_separator(Scan *scan, char mark) {
  Scan ahead = *scan;
  int c = scan_peek(&ahead);
  char kind = 0;
  if (c != mark && (c == '.' || c == ',' || c == ' ' || c == '\''))
    kind = *ahead.at++;
  else if (c >= 0x80 && scan_wide_space(&ahead))
    kind = ' ';
  else if (c >= 0x80 && scan_literal(&ahead, "\xE2\x80\x99")) /* a typeset apostrophe */
    kind = '\'';
  return (char)(kind && is_digit(scan_peek(&ahead)) && scan_to(scan, ahead) ? kind : 0);
}

/* Groups are of three digits, or in the Indian way: commas, and pairs before a last three. */
static bool take_groups(Scan *scan, char mark, int first, char separator, Decimal *decimal) {
  bool thousands = first <= 3;
  bool indian = first <= 2 && separator == ',';
  for (;;) {
    int length = scan_decimal_digits(scan, decimal, true);
    char next = scan_group_separator(scan, mark);
    if (next != separator)
      return !next && length == 3 && (thousands || indian);
    thousands &= length == 3;
    indian &= length == 2;
  }
}

static bool scan_sign_is_minus(Scan *scan) {
  return !scan_char(scan, '+') && scan_char(scan, '-');
}

/* An E with no digits after it is left, since it may start EUR. */
static bool scan_exponent(Scan *scan, Decimal *decimal) {
  Scan ahead = {scan->at + 1, scan->end};
  bool negative = scan_sign_is_minus(&ahead);
  int exponent = 0;
  if (!scan_digits(&ahead, &exponent))
    return false;
  decimal->point += negative ? -exponent : exponent;
  decimal->fractional = true;
  return scan_to(scan, ahead);
}

bool take_numeral(Scan *scan, char mark, Decimal *decimal) {
  decimal->count = decimal->point = 0;
  decimal->negative = decimal->cut = false;
  int lead = scan_peek(scan);
  int length = scan_decimal_digits(scan, decimal, true);
  decimal->separator = scan_group_separator(scan, mark);
  if (decimal->separator &&
      (length == 0 || lead == '0' || !take_groups(scan, mark, length, decimal->separator, decimal)))
    return false;
  decimal->fractional = decimal->has_mark = scan_char(scan, mark);
  decimal->places = decimal->has_mark ? scan_decimal_digits(scan, decimal, false) : 0;
  length += decimal->places;
  if (!decimal->separator && lower_case(scan_peek(scan)) == 'e' && scan_exponent(scan, decimal))
    decimal->places = -1;
  decimal->point = decimal->count ? decimal->point : 0;
  return length > 0;
}

bool take_plain_number(Scan *scan, Decimal *decimal) {
  scan_blanks(scan);
  bool negative = scan_sign_is_minus(scan);
  if (!take_numeral(scan, '.', decimal) || decimal->separator)
    return false;
  decimal->negative = negative;
  return only_blanks_left(scan);
}
