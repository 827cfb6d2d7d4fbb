#include "plan.h"

enum { TAG_AS_BEFORE, TAG_NULL, TAG_INTEGER, TAG_REAL, TAG_TEXT };

PER_ROW uint8_t *put_cell(uint8_t *out, const Cell *cell, const Cell *previous) {
  bool is_number = cell->type == CELL_INTEGER || cell->type == CELL_REAL;
  uint64_t bits = is_number ? (uint64_t)cell->as.integer : 0;
  if (is_number && cell->type == previous->type && cell->as.integer == previous->as.integer) {
    *out++ = TAG_AS_BEFORE;
  } else if (cell->type == CELL_INTEGER) {
    *out++ = TAG_INTEGER;
    out = put_varint(out, bits << 1 ^ (0 - (bits >> 63)));
  } else if (cell->type == CELL_REAL) {
    *out++ = TAG_REAL;
    out = put_word(out, bits);
  } else if (cell->type == CELL_TEXT) {
    ASSERT(cell_is_short_text(cell));
    *out++ = TAG_TEXT;
    out = put_varint(out, cell_length(cell));
    out = (uint8_t *)memcpy(out, cell->as.text.at, cell_length(cell)) + cell_length(cell);
  } else {
    *out++ = TAG_NULL;
  }
  return out;
}

Status plan_put_row(Array *plan, const PlanRow *row, const PlanRow *previous) {
  TRY(array_reserve(plan, plan->count + 2 * TEXT_LIMIT + PLAN_COLUMNS * (1 + MOST_VARINT_BYTES),
                    1));
  uint8_t *start = plan->items, *out = start + plan->count;
  UNROLLED
  for (int column = 0; column < PLAN_COLUMNS; column++)
    out = put_cell(out, &row->cells[column], &previous->cells[column]);
  plan->count = (size_t)(out - start);
  return STATUS_OK;
}

PER_ROW bool get_cell(Bytes *bytes, bool may_be_text, Cell *cell) {
  uint64_t word = 0;
  switch (bytes_left(bytes) ? *bytes->at++ : -1) {
  case TAG_AS_BEFORE:
    return cell->type != 0;
  case TAG_NULL:
    cell->type = CELL_NULL;
    return true;
  case TAG_INTEGER:
    if (!get_varint(bytes, &word))
      return false;
    set_integer(cell, integer_with_sign(word & 1, (word >> 1) + (word & 1)));
    return true;
  case TAG_REAL:
    if (!get_word(bytes, &word))
      return false;
    cell->type = CELL_REAL;
    memcpy(&cell->as.real, &word, sizeof word);
    return real_is_finite(cell->as.real);
  case TAG_TEXT:
    if (!may_be_text || !get_varint(bytes, &word) || word > TEXT_LIMIT || word > bytes_left(bytes))
      return false;
    *cell = (Cell){CELL_TEXT, {.text = {(const char *)bytes->at, (const char *)bytes->at + word}}};
    bytes->at += word;
    return true;
  default:
    return false;
  }
}

bool plan_get_row(Bytes *rows, PlanRow *row) {
  Bytes ahead = *rows;
  UNROLLED
  for (int column = 0; column < PLAN_COLUMNS; column++) {
    if (!get_cell(&ahead, column <= PLAN_TIEBREAK, &row->cells[column]))
      return false;
  }
  *rows = ahead;
  return true;
}
