/* A row's day and tiebreak as they were passed, kept in the series so that an answer joins back to
 * its table. A label is the value's type in one byte, then its text or the 8 bytes of its number.
 */
#ifndef MAX_PROFIT_LABEL_H
#define MAX_PROFIT_LABEL_H

#include "../parse/cell.h"
#include "../series/series.h"

/* Labels the latest row, with a value that has been read without an error. */
PER_ROW Status label_with_cell(Series *series, LabelKind kind, const Cell *cell) {
  ASSERT(cell_length(cell) <= TEXT_LIMIT);
  bool is_text = cell->type == CELL_TEXT;
  char *bytes = NULL;
  TRY(series_add_label(series, kind, 1 + (is_text ? cell_length(cell) : sizeof cell->as.integer),
                       &bytes));
  bytes[0] = (char)cell->type;
  if (is_text)
    memcpy(bytes + 1, cell->as.text.at, cell_length(cell));
  else
    memcpy(bytes + 1, &cell->as.integer, sizeof cell->as.integer);
  return STATUS_OK;
}

/* NULL if there is no such label. */
PER_ROW void cell_of_label(const Series *series, LabelKind kind, size_t row, Cell *cell) {
  Label label = series_label(series, kind, row);
  cell->type = label.length ? (CellType)label.bytes[0] : CELL_NULL;
  if (cell->type == CELL_TEXT)
    cell->as.text = (Scan){label.bytes + 1, label.bytes + label.length};
  else if (label.length)
    memcpy(&cell->as.integer, label.bytes + 1, sizeof cell->as.integer);
}

#endif
