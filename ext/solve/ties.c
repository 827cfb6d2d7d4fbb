#include "ties.h"

typedef struct {
  uint32_t fewest;
  uint32_t most;
} Span;

/* After a row. The first stands before any row. */
typedef struct {
  Span spans[POSITIONS];
  uint8_t tied_moves;
  uint8_t tied_stays; /* by position */
} TieRow;

typedef struct {
  const Problem *problem;
  Array rows;  /* of TieRow */
  Array flats; /* of Money: a ring of the latest flat totals, for the cooldown */
} Ties;

/* The index of the TieRow from which a move on this row starts. */
PER_ROW size_t start_of(const Problem *problem, Move move, size_t row) {
  uint64_t cooldown = move_closes(move) ? 0 : problem->rules->cooldown;
  return row > cooldown ? row - (size_t)cooldown : 0;
}

PER_ROW void note_row(MoveSet set, const Problem *problem, size_t row, const Quote *quote,
                      const Money *before, Money *totals, TieRow *rows) {
  Money reached[MOST_MOVES];
  UNROLLED
  for (int i = 0; i < set.count; i++) {
    Move move = set.moves[i];
    reached[i] = money_add_or_none(move_closes(move) ? before[move.from] : before[POSITIONS],
                                   move_gain(move, quote));
    totals[move.to] = wide_max(totals[move.to], reached[i]);
  }
  TieRow now = {.tied_moves = 0};
  UNROLLED
  for (Position position = set.first; position <= set.last; position++) {
    bool stays = wide_equal(totals[position], before[position]);
    now.tied_stays |= (uint8_t)(stays << position);
    now.spans[position] = stays ? rows[row].spans[position] : (Span){UINT32_MAX, 0};
  }
  UNROLLED
  for (int i = 0; i < set.count; i++) {
    Move move = set.moves[i];
    if (!wide_equal(reached[i], totals[move.to]) || money_is_none(reached[i]))
      continue;
    Span from = rows[start_of(problem, move, row)].spans[move.from], *span = &now.spans[move.to];
    from = (Span){from.fewest + move_opens(move), from.most + move_opens(move)};
    span->fewest = from.fewest < span->fewest ? from.fewest : span->fewest;
    span->most = from.most > span->most ? from.most : span->most;
    now.tied_moves |= (uint8_t)(1U << i);
  }
  rows[row + 1] = now;
}

PER_ROW Status note_ties(MoveSet set, Ties *ties, Money penalty) {
  const Problem *problem = ties->problem;
  uint64_t cooldown = problem->rules->cooldown;
  ASSERT(cooldown < problem->rows); /* or the limit would not bind */
  TRY(array_reserve(&ties->rows, problem->rows + 1, sizeof(TieRow)));
  TRY(array_reserve(&ties->flats, (size_t)cooldown + 1, sizeof(Money)));
  TieRow *rows = memset(ties->rows.items, 0, sizeof(TieRow));
  Money *flats = ties->flats.items;
  Money totals[POSITIONS] = {MONEY_NONE, MONEY_ZERO, MONEY_NONE};
  for (size_t row = 0, slot = 0; row < problem->rows; row++) {
    TRY(host_poll(problem->host, row));
    flats[slot] = totals[POSITION_FLAT];
    slot = slot < cooldown ? slot + 1 : 0;
    /* The last is the flat total that an opening may start from. */
    const Money before[] = {totals[0], totals[1], totals[2],
                            row < cooldown ? MONEY_ZERO : flats[slot]};
    Quote quote;
    charge_trade(&quote, &problem->quotes[row], penalty);
    note_row(set, problem, row, &quote, before, totals, rows);
  }
  return STATUS_OK;
}

PER_ROW bool span_holds(Span span, uint64_t trades) {
  return trades >= span.fewest && trades <= span.most;
}

/* A move on this row into the position, after which there can be so many trades; or NULL. */
PER_ROW const Move *tied_move(const Ties *ties, MoveSet set, size_t row, Position position,
                              uint64_t trades) {
  const TieRow *rows = ties->rows.items;
  for (int i = 0; rows[row + 1].tied_moves >> i; i++) {
    Move move = set.moves[i];
    if (rows[row + 1].tied_moves >> i & 1 && move.to == position &&
        span_holds(rows[start_of(ties->problem, move, row)].spans[move.from],
                   trades - move_opens(move)))
      return set.moves + i;
  }
  return NULL;
}

static Status walk_back(const Ties *ties, Array *trades, bool *found) {
  const Problem *problem = ties->problem;
  const TieRow *rows = ties->rows.items;
  MoveSet set = rules_moves(problem->rules);
  uint64_t left = problem->rules->max_trades;
  Trade trade = {0, 0, POSITION_FLAT};
  for (size_t next = problem->rows, step = 0; next; step++) {
    TRY(host_poll(problem->host, step));
    size_t row = next - 1;
    const Move *move = tied_move(ties, set, row, trade.position, left);
    if (!move && !(rows[next].tied_stays >> trade.position & 1))
      return STATUS_OK;
    next = move ? start_of(problem, *move, row) : row;
    if (!move)
      continue;
    trade.open_row = (uint32_t)row;
    left -= move_opens(*move);
    if (move_opens(*move) && task_wants_trades(problem->task))
      TRY(array_push(trades, &trade, sizeof trade));
    trade = (Trade){0, (uint32_t)row, move->from};
  }
  *found = left == 0 && trade.position == POSITION_FLAT;
  return STATUS_OK;
}

Status trace_ties(const Problem *problem, Money penalty, Array *trades, bool *found) {
  Ties ties = {.problem = problem};
  *found = false;
  Status status = WITH_MOVES_OF(problem->rules, note_ties, &ties, penalty);
  if (status == STATUS_OK)
    status = walk_back(&ties, trades, found);
  array_free(&ties.rows);
  array_free(&ties.flats);
  return status;
}
