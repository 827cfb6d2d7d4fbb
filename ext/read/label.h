/* A row's day and tiebreak as they were passed, kept in the series so that an answer joins back to
 * its table. */
#ifndef MAX_PROFIT_LABEL_H
#define MAX_PROFIT_LABEL_H

#include "../parse/cell.h"
#include "../series/series.h"

/* Labels the latest row, with a value that has been read without an error. */
INTERNAL Status label_with_cell(Series *series, LabelKind kind, const Cell *cell);

/* NULL if there is no such label. */
INTERNAL void cell_of_label(const Series *series, LabelKind kind, size_t row, Cell *cell);

#endif
