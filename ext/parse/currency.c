#include "currency.h"

#include "date.h"

#define CODE_LENGTH 3

static bool scan_symbol(Scan *scan) {
  /* Pound, yen and full-width yen; then U+20A0 to U+20BF, where the euro and the rupee are. */
  static const char *const symbols[] = {"$", "\xC2\xA3", "\xC2\xA5", "\xEF\xBF\xA5", NULL};
  Scan ahead = *scan;
  if (!scan_word(&ahead, "\xE2\x82") || (scan_peek(&ahead) & 0xE0) != 0xA0)
    return scan_any(scan, symbols);
  scan->at = ahead.at + 1;
  return true;
}

/* 5 M$ is millions, and JAN-20 a date in the wrong column: neither may read as a plain price. */
static bool means_something_else(Scan capitals) {
  static const char *const words[] = {"k",   "m",   "b",   "g",   "t",   "mm",  "mn", "bn",
                                      "mio", "mil", "mln", "bln", "mrd", "bps", "pct"};
  for (size_t i = 0; i < COUNT_OF(words); i++) {
    if (text_is_word(capitals, words[i]))
      return true;
  }
  return scan_month(&capitals) != 0;
}

bool scan_other_currency(Scan *scan) {
  /* The last five are the zloty, the koruna, and the yuan, yen and won in their own scripts. */
  static const char *const abbreviations[] = {
      "kr.", "kr",        "rs.",       "rs",           "fr.",          "rp",           "ft",
      "lei", "z\xC5\x82", "k\xC4\x8D", "\xE5\x85\x83", "\xE5\x86\x86", "\xEC\x9B\x90", NULL};
  Scan ahead = *scan;
  while (ahead.at - scan->at < CODE_LENGTH && is_capital(scan_peek(&ahead)))
    ahead.at++;
  Scan capitals = {scan->at, ahead.at};
  if (!scan_symbol(&ahead) && capitals.end - capitals.at < CODE_LENGTH)
    return scan_any(scan, abbreviations);
  if (!scan_done(&capitals) && means_something_else(capitals))
    return false;
  *scan = ahead;
  return true;
}
