#include "trail.h"

#define FIRST_BYTE 0x80

Status trail_start(Trail *trail, size_t rows) {
  /* A cell's bits are reached through two bytes, so the last needs one to spare. */
  trail->bits =
      host_resize(NULL, (uint64_t)rows * trail->layers * (unsigned)trail->set.count / 8 + 2);
  if (!trail->bits)
    return STATUS_NO_MEMORY;
  trail->bits[0] = 0;
  return STATUS_OK;
}

/* Seven bits to a byte, the most significant first. */
Status trail_add_hold(Trail *trail, uint64_t rows) {
  ASSERT(rows > 0);
  uint8_t mark = FIRST_BYTE;
  for (int shift = (bit_length(rows) - 1) / 7 * 7; shift >= 0; shift -= 7, mark = 0) {
    uint8_t byte = (uint8_t)(mark | (rows >> shift & 0x7F));
    TRY(array_push(&trail->holds, &byte, 1));
  }
  return STATUS_OK;
}

static uint64_t pop_hold(Trail *trail) {
  uint64_t rows = 0;
  for (int shift = 0;; shift += 7) {
    uint8_t byte = ((const uint8_t *)trail->holds.items)[--trail->holds.count];
    rows |= (uint64_t)(byte & 0x7F) << shift;
    if (byte & FIRST_BYTE)
      return rows;
  }
}

static unsigned taken_in(const Trail *trail, size_t cell) {
  uint64_t bit = (uint64_t)cell * (unsigned)trail->set.count;
  const uint8_t *bytes = trail->bits + bit / 8;
  return (unsigned)(bytes[0] | bytes[1] << 8) >> bit % 8;
}

/* The move that gave a position its score in a cell, or -1 if it stayed put. */
static int move_into(const Trail *trail, size_t cell, Position position) {
  unsigned taken = taken_in(trail, cell);
  int move = trail->set.count - 1;
  while (move >= 0 && !(taken >> move & 1 && trail->set.moves[move].to == position))
    move--;
  return move;
}

/* Takes all of a row's holds off the trail, and keeps that of one cell and move if there is one. */
static Status pop_row(Trail *trail, size_t row, size_t wanted_cell, int wanted_move, Host *host,
                      uint64_t *held) {
  TRY(host_spend(host, trail->layers, 1));
  for (size_t cell = (row + 1) * trail->layers; cell-- > row * trail->layers;) {
    TRY(host_poll(host, cell));
    unsigned booked = taken_in(trail, cell) & trail->booked_moves;
    for (int move = bit_length(booked) - 1; move >= 0; move--) {
      uint64_t rows = booked >> move & 1 ? pop_hold(trail) : 0;
      if (rows && cell == wanted_cell && move == wanted_move)
        *held = rows;
    }
  }
  return STATUS_OK;
}

Status trail_trace(Trail *trail, const Problem *problem, Array *trades) {
  size_t layers = trail->layers;
  uint64_t rows_to_pass = 0;
  Trade trade = {0, 0, POSITION_FLAT};
  for (size_t row = problem->rows; layers && row--;) {
    TRY(host_poll(problem->host, row));
    size_t cell = row * trail->layers + layers - 1;
    int index = rows_to_pass ? -1 : move_into(trail, cell, trade.position);
    uint64_t held = 1; /* or more, if no book says: the bits then show where it opened */
    if (trail->booked_moves)
      TRY(pop_row(trail, row, cell, index, problem->host, &held));
    rows_to_pass -= rows_to_pass > 0;
    if (index < 0)
      continue;
    Move move = trail->set.moves[index];
    if (move_opens(move)) {
      trade.open_row = (uint32_t)row;
      TRY(array_push(trades, &trade, sizeof trade));
      layers -= trail->limited;
    }
    rows_to_pass = move_closes(move) ? held - 1 : problem->rules->cooldown;
    trade = (Trade){0, (uint32_t)row, move.from};
  }
  return STATUS_OK;
}

void trail_free(Trail *trail) {
  host_free(trail->bits);
  array_free(&trail->holds);
}
