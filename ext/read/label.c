#include "label.h"

/* A label is the value's type in one byte, then its text or the 8 bytes of its number. */
Status label_with_day(Series *series, const Cell *day) {
  ASSERT(cell_length(day) <= TEXT_LIMIT);
  char bytes[1 + TEXT_LIMIT];
  bool is_text = day->type == SQLITE_TEXT;
  size_t length = is_text ? cell_length(day) : sizeof day->as.integer;
  bytes[0] = (char)day->type;
  memcpy(bytes + 1, is_text ? (const void *)day->as.text.at : &day->as.integer, length);
  return series_add_label(series, (Label){bytes, 1 + length});
}

Cell label_day(Label label) {
  Cell cell = {label.bytes[0], {.text = {label.bytes + 1, label.bytes + label.length}}};
  if (cell.type != SQLITE_TEXT)
    memcpy(&cell.as.integer, label.bytes + 1, sizeof cell.as.integer);
  return cell;
}
