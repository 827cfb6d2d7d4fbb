/* A row's day as it was passed, kept in the series so that an answer joins back to its table. */
#ifndef MAX_PROFIT_LABEL_H
#define MAX_PROFIT_LABEL_H

#include "../series/series.h"
#include "cell.h"

/* Labels the latest row, with a day that has been read without an error. */
INTERNAL Status label_with_day(Series *series, const Cell *day);
INTERNAL Cell label_day(Label label);

#endif
