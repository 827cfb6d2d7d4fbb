/* What may stand beside a price to name its money:
 *
 *     currency = [capitals] symbol | three capitals | abbreviation        $, US$, USD, kr
 */
#ifndef MAX_PROFIT_CURRENCY_H
#define MAX_PROFIT_CURRENCY_H

#include "scan.h"

INTERNAL bool scan_other_currency(Scan *scan);

PER_ROW bool scan_currency(Scan *scan) {
  return scan_char(scan, '$') || (scan_peek(scan) >= 'A' && scan_other_currency(scan));
}

#endif
