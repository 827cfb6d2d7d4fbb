/* What can only be done once all the days are known: settle how they are read, put the rows in
 * order, and refuse an order that would be a guess. */
#ifndef MAX_PROFIT_SERIES_ORDER_H
#define MAX_PROFIT_SERIES_ORDER_H

#include "series_reader.h"

INTERNAL Status order_series(SeriesReader *reader, Host *host, Error *error);

#endif
