#include "scan.h"

bool scan_word(Scan *scan, const char *word) {
  Scan ahead = *scan;
  for (; *word; word++, ahead.at++) {
    if (lower_case(scan_peek(&ahead)) != (unsigned char)*word)
      return false;
  }
  *scan = ahead;
  return true;
}

bool scan_any(Scan *scan, const char *const *words) {
  for (; *words; words++) {
    if (scan_word(scan, *words))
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
  return scan_wide_space(scan) || scan_word(scan, "\xEF\xBB\xBF");
}

bool text_is_word(Scan text, const char *word) {
  scan_blanks(&text);
  return scan_word(&text, word) && only_blanks_left(&text);
}
