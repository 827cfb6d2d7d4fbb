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

bool scan_other_currency(Scan *scan) {
  /* The last five are the zloty, the koruna, and the yuan, yen and won in their own scripts. */
  static const char *const abbreviations[] = {
      "kr.", "kr",        "rs.",       "rs",           "fr.",          "rp",           "ft",
      "lei", "z\xC5\x82", "k\xC4\x8D", "\xE5\x85\x83", "\xE5\x86\x86", "\xEC\x9B\x90", NULL};
  Scan ahead = *scan, month = *scan;
  while (ahead.at - scan->at < CODE_LENGTH && is_capital(scan_peek(&ahead)))
    ahead.at++;
  /* JAN-20 is a date in the wrong column, not a price of -20. */
  bool is_code = ahead.at - scan->at == CODE_LENGTH && !scan_month(&month);
  if (!scan_symbol(&ahead) && !is_code)
    return scan_any(scan, abbreviations);
  *scan = ahead;
  return true;
}
