/* Among the schedules that tie for best under a penalty, one of exactly max_trades trades.
 *
 * Going forward, each position notes the fewest and the most trades with which it has its best
 * total, and which moves tie for that. Going back, it takes a move whose span holds the number of
 * trades still to be placed. */
#include "machine.h"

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
  const TradeProblem *problem;
  Array rows; /* of TieRow */
  Cooldown cooldown;
} Ties;

/* The index of the TieRow from which a move on this row starts. */
PER_ROW size_t start_of(const TradeProblem *problem, Move move, size_t row) {
  uint64_t cooldown = move_cooldown(problem->rules, move);
  return row > cooldown ? row - (size_t)cooldown : 0;
}

PER_ROW void note_row(MoveSet set, const TradeProblem *problem, size_t row, const Quote *quote,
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
  const TradeProblem *problem = ties->problem;
  ASSERT(problem->rows <= ROW_LIMIT);
  TRY(array_reserve(&ties->rows, problem->rows + 1, sizeof(TieRow)));
  TieRow *rows = memset(ties->rows.items, 0, sizeof(TieRow));
  Money totals[POSITIONS] = {MONEY_NONE, MONEY_ZERO, MONEY_NONE};
  for (size_t row = 0; row < problem->rows; row++) {
    TRY(host_poll(problem->host, row));
    Score cooled = {totals[POSITION_FLAT], 0};
    TRY(cool_down(&ties->cooldown, problem->rules, row, &cooled));
    /* The last is the flat total that an opening may start from. */
    const Money before[] = {totals[0], totals[1], totals[2], cooled.total};
    Quote quote = quote_after_fee(problem->quotes[row], penalty);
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

static Status walk_back(const Ties *ties, Array *trades) {
  const TradeProblem *problem = ties->problem;
  const TieRow *rows = ties->rows.items;
  MoveSet set = rules_moves(problem->rules);
  uint64_t left = problem->rules->max_trades;
  Trade trade = {0, 0, POSITION_FLAT};
  for (size_t next = problem->rows, step = 0; next; step++) {
    TRY(host_poll(problem->host, step));
    size_t row = next - 1;
    const Move *move = tied_move(ties, set, row, trade.position, left);
    if (!move && !(rows[next].tied_stays >> trade.position & 1))
      return STATUS_UNPROVEN; /* a span lacks a number between its ends */
    next = move ? start_of(problem, *move, row) : row;
    if (!move)
      continue;
    trade.open_row = (uint32_t)row;
    left -= move_opens(*move);
    if (move_opens(*move) && problem->wants_trades)
      TRY(array_push(trades, &trade, sizeof trade));
    trade = (Trade){0, (uint32_t)row, move->from};
  }
  ASSERT(trade.position == POSITION_FLAT); /* no other has a total before the first row */
  /* Only a flat total of 0 stays tied back to the start. Each of its trades then earns exactly 0
   * and can be left out, so its span has no gap. If the walk begins on such a total, the penalty is
   * the slope from no trades to more than max_trades, so the span holds that number. */
  ASSERT(left == 0);
  return STATUS_OK;
}

Status trace_ties(const TradeProblem *problem, Money penalty, Array *trades) {
  Ties ties = {.problem = problem};
  Status status = WITH_MOVES_OF(problem->rules, note_ties, &ties, penalty);
  if (status == STATUS_OK)
    status = walk_back(&ties, trades);
  array_free(&ties.rows);
  array_free(&ties.cooldown.scores.array);
  return status;
}
