/* What the machine chose on its way, from which the best trades are traced back.
 *
 * A step is one layer on one row. It takes a bit for each move, set where the move was the best so
 * far. A move that closes one of the open positions also notes how long the trade was held, in a
 * byte or so. */
#include "../base/bytes.h"
#include "machine.h"

Status traceback_start(Traceback *traceback, const Problem *problem, size_t limit) {
  const MoveSet set = rules_moves(problem->trade);
  *traceback = (Traceback){set, limit ? limit : 1, .limited = limit > 0};
  for (int i = 0; i < set.count; i++) {
    if (move_closes(set.moves[i]) && needs_open_positions(problem->trade, set.moves[i].from))
      traceback->held_moves |= 1U << i;
  }
  /* A step's bits are reached through two bytes, so the last needs one to spare. */
  uint64_t steps = (uint64_t)problem->rows * traceback->layers;
  traceback->bits = host_resize(NULL, steps * (unsigned)set.count / 8 + 2);
  if (!traceback->bits)
    return STATUS_NO_MEMORY;
  traceback->bits[0] = 0;
  return STATUS_OK;
}

Status traceback_add_hold(Traceback *traceback, uint64_t rows) {
  uint8_t bytes[MOST_VARINT_BYTES];
  return array_append(&traceback->holds, bytes, (size_t)(put_varint(bytes, rows) - bytes), 1);
}

static uint64_t pop_hold(Traceback *traceback) {
  const uint8_t *start = traceback->holds.items;
  Bytes last = {start + traceback->holds.count - 1, start + traceback->holds.count};
  uint64_t rows = 0;
  while (last.at > start && last.at[-1] >= 0x80) /* only a varint's last byte lacks that bit */
    last.at--;
  traceback->holds.count -= bytes_left(&last);
  (void)get_varint(&last, &rows);
  return rows;
}

static unsigned taken_in(const Traceback *traceback, size_t step) {
  uint64_t bit = (uint64_t)step * (unsigned)traceback->set.count;
  const uint8_t *bytes = traceback->bits + bit / 8;
  return (unsigned)(bytes[0] | bytes[1] << 8) >> bit % 8;
}

/* The move that gave a position its score in a step, or -1 if it stayed put. */
static int move_into(const Traceback *traceback, size_t step, Position position) {
  unsigned taken = taken_in(traceback, step);
  int move = traceback->set.count - 1;
  while (move >= 0 && !(taken >> move & 1 && traceback->set.moves[move].to == position))
    move--;
  return move;
}

/* Takes all of a row's holds off the traceback, and keeps any of the wanted step and move. */
static Status pop_row(Traceback *traceback, size_t row, size_t wanted_step, int wanted_move,
                      Host *host, uint64_t *held) {
  TRY(host_spend(host, traceback->layers, 1));
  for (size_t step = (row + 1) * traceback->layers; step-- > row * traceback->layers;) {
    TRY(host_poll(host, step));
    unsigned with_holds = taken_in(traceback, step) & traceback->held_moves;
    for (int move = bit_length(with_holds) - 1; move >= 0; move--) {
      uint64_t rows = with_holds >> move & 1 ? pop_hold(traceback) : 0;
      if (rows && step == wanted_step && move == wanted_move)
        *held = rows;
    }
  }
  return STATUS_OK;
}

Status traceback_trades(Traceback *traceback, const Problem *problem, Array *trades) {
  size_t layers = traceback->layers;
  uint64_t rows_to_pass = 0;
  Trade trade = {0, 0, POSITION_FLAT};
  for (size_t row = problem->rows; layers && row--;) {
    TRY(host_poll(problem->host, row));
    size_t step = row * traceback->layers + layers - 1;
    int index = rows_to_pass ? -1 : move_into(traceback, step, trade.position);
    uint64_t held = 1; /* or more, if no hold was noted: the bits then show where it opened */
    if (traceback->held_moves)
      TRY(pop_row(traceback, row, step, index, problem->host, &held));
    rows_to_pass -= rows_to_pass > 0;
    if (index < 0)
      continue;
    Move move = traceback->set.moves[index];
    if (move_opens(move)) {
      trade.open_rank = (uint32_t)row;
      TRY(array_push(trades, &trade, sizeof trade));
      layers -= traceback->limited;
    }
    rows_to_pass = held - 1 + move_cooldown(problem->trade, move);
    trade = (Trade){0, (uint32_t)row, move.from};
  }
  return STATUS_OK;
}
