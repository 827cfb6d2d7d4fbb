#include "label.h"

/* A label is the value's type in one byte, then its text or the 8 bytes of its number. */
Status label_with_cell(Series *series, LabelKind kind, const Cell *cell) {
  ASSERT(cell_length(cell) <= TEXT_LIMIT);
  char bytes[1 + TEXT_LIMIT];
  bool is_text = cell->type == CELL_TEXT;
  size_t length = is_text ? cell_length(cell) : sizeof cell->as.integer;
  bytes[0] = (char)cell->type;
  memcpy(bytes + 1, is_text ? (const void *)cell->as.text.at : &cell->as.integer, length);
  return series_add_label(series, kind, (Label){bytes, 1 + length});
}

Cell labelled_cell(const Series *series, LabelKind kind, size_t row) {
  Label label = series_label(series, kind, row);
  if (!label.length)
    return NULL_CELL;
  Cell cell = {(CellType)label.bytes[0], {.text = {label.bytes + 1, label.bytes + label.length}}};
  if (cell.type != CELL_TEXT)
    memcpy(&cell.as.integer, label.bytes + 1, sizeof cell.as.integer);
  return cell;
}
