#include "constants.h"

Status constants_copy(Constants *constants, Cell *cells, int count, int first_name) {
  uint64_t items = 0, text_bytes = 0;
  for (int at = 0; at < count; at++) {
    items += cells[at].type != 0;
    text_bytes += cell_length(&cells[at]) + 1;
  }
  constants->items = constants->end = host_resize(NULL, items * sizeof(Constant) + text_bytes);
  if (!constants->items)
    return STATUS_NO_MEMORY;
  char *texts = (char *)(constants->items + items);
  for (int at = 0; at < count; at++) {
    size_t length = cell_length(&cells[at]);
    if (cells[at].type == CELL_TEXT) {
      memcpy(texts, cells[at].as.text.at, length);
      texts[length] = '\0';
      cells[at].as.text = (Scan){texts, texts + length};
      texts += length + 1;
    }
  }
  for (int first = first_name; first <= first_name + 1; first++) {
    constants->values = constants->end;
    for (int at = first; at < count; at += 2) {
      if (cells[at].type)
        *constants->end++ = (Constant){at, (int)cell_length(&cells[at]), cells[at]};
    }
  }
  return STATUS_OK;
}
