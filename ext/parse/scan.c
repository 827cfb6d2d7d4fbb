#include "scan.h"

bool scan_literal(Scan *scan, const char *literal) {
  Scan ahead = *scan;
  for (; *literal; literal++, ahead.at++) {
    if (lower_case(scan_peek(&ahead)) != (unsigned char)*literal)
      return false;
  }
  *scan = ahead;
  return true;
}

bool scan_any(Scan *scan, const char *const *literals) {
  for (; *literals; literals++) {
    if (scan_literal(scan, *literals))
      return true;
  }
  return false;
}

bool scan_wide_space(Scan *scan) {
  /* U+00A0, U+2007, U+2009 and U+202F. */
  static const char *const spaces[] = {"\xC2\xA0", "\xE2\x80\x87", "\xE2\x80\x89", "\xE2\x80\xAF",
                                       NULL};
  return scan_any(scan, spaces);
}

bool scan_wide_blank(Scan *scan) {
  /* Older shells import a file's byte-order mark as part of its first cell. */
  return scan_wide_space(scan) || scan_literal(scan, "\xEF\xBB\xBF");
}

bool text_is(Scan text, const char *literal) {
  scan_blanks(&text);
  return scan_literal(&text, literal) && only_blanks_left(&text);
}
