/* Among the schedules that tie for best under a penalty, one of exactly max_trades trades.
 *
 * Going forward, each position notes the fewest and the most trades with which it has its best
 * total, and which moves tie for that. Going back, it takes a move whose span holds the number of
 * trades still to be placed. */
#include "machine.h"

typedef struct {
  uint32_t fewest, most;
} TradeCounts;

/* After a row. The first stands before any row. */
typedef struct {
  TradeCounts spans[POSITIONS];
  uint8_t tied_moves;
  uint8_t tied_stays; /* by position */
} TieRow;

/* Under a holding period, for one side and row. A TieRow then has only its own openings. */
typedef struct {
  Money opened;       /* the total of opening here */
  TradeCounts ready;  /* of the best openings that may close here */
  uint32_t ready_row; /* one of those */
} HoldRow;

/* The open positions are kept twice, to find the fewest trades and the most. */
typedef struct {
  Array rows; /* of HoldRow */
  OpenPositions fewest;
  OpenPositions most; /* whose scores count the trades down */
} Holds;

typedef struct {
  const Problem *problem;
  bool has_holds;
  Array rows; /* of TieRow */
  Cooldown cooldown;
  Holds holds[POSITIONS];
} Ties;

PER_ROW HoldRow *hold_row(const Ties *ties, Position side, size_t row) {
  return (HoldRow *)ties->holds[side].rows.items + row;
}

/* The index of the TieRow from which a move on this row starts. */
PER_ROW size_t start_of(const Problem *problem, Move move, size_t row) {
  uint64_t cooldown = move_cooldown(problem->trade, move);
  return row > cooldown ? row - (size_t)cooldown : 0;
}

/* The trades that have been made when a move on this row starts. */
PER_ROW TradeCounts span_before(const Ties *ties, Move move, size_t row) {
  if (ties->has_holds && move_closes(move))
    return hold_row(ties, move.from, row)->ready;
  return ((const TieRow *)ties->rows.items)[start_of(ties->problem, move, row)].spans[move.from];
}

/* The total from which that side may close on this row. */
PER_ROW Status note_ready(Ties *ties, Position side, size_t row, const Quote *quote, Money *total) {
  const Problem *problem = ties->problem;
  Holds *holds = &ties->holds[side];
  Score fewest, most;
  TRY(best_open_position(&holds->fewest, problem->trade, side, row, quote, problem->host, &fewest));
  TRY(best_open_position(&holds->most, problem->trade, side, row, quote, problem->host, &most));
  hold_row(ties, side, row)->ready = (TradeCounts){(uint32_t)fewest.trades, ~(uint32_t)most.trades};
  hold_row(ties, side, row)->ready_row = (uint32_t)(row - holds->fewest.held);
  *total = fewest.total;
  return STATUS_OK;
}

PER_ROW Status note_opened(Ties *ties, Position side, size_t row, const Quote *quote, Money total) {
  TradeCounts span = ((const TieRow *)ties->rows.items)[row + 1].spans[side];
  hold_row(ties, side, row)->opened = total;
  TRY(add_open_position(&ties->holds[side].fewest, ties->problem->trade,
                        (Score){total, span.fewest}, row, quote));
  return add_open_position(&ties->holds[side].most, ties->problem->trade,
                           (Score){total, ~span.most}, row, quote);
}

PER_ROW void note_row(MoveSet set, const Ties *ties, size_t row, const Quote *quote,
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
    bool stays = wide_equal(totals[position], before[position]) &&
                 (position == POSITION_FLAT || !ties->has_holds);
    now.tied_stays |= (uint8_t)(stays << position);
    now.spans[position] = stays ? rows[row].spans[position] : (TradeCounts){UINT32_MAX, 0};
  }
  UNROLLED
  for (int i = 0; i < set.count; i++) {
    Move move = set.moves[i];
    if (!wide_equal(reached[i], totals[move.to]) || money_is_none(reached[i]))
      continue;
    TradeCounts from = span_before(ties, move, row), *span = &now.spans[move.to];
    from = (TradeCounts){from.fewest + move_opens(move), from.most + move_opens(move)};
    span->fewest = from.fewest < span->fewest ? from.fewest : span->fewest;
    span->most = from.most > span->most ? from.most : span->most;
    now.tied_moves |= (uint8_t)(1U << i);
  }
  rows[row + 1] = now;
}

PER_ROW Status note_ties(MoveSet set, Ties *ties) {
  const Problem *problem = ties->problem;
  ASSERT(problem->rows <= ROW_LIMIT);
  TRY(array_reserve(&ties->rows, problem->rows + 1, sizeof(TieRow)));
  TieRow *rows = memset(ties->rows.items, 0, sizeof(TieRow));
  for (Position side = set.first_side; side <= set.last && ties->has_holds; side += 2)
    TRY(array_reserve(&ties->holds[side].rows, problem->rows, sizeof(HoldRow)));
  Money totals[POSITIONS] = {MONEY_NONE, MONEY_ZERO, MONEY_NONE};
  for (size_t row = 0; row < problem->rows; row++) {
    TRY(host_poll(problem->host, row));
    Score cooled = {totals[POSITION_FLAT], 0};
    TRY(cool_down(&ties->cooldown, problem->trade, row, &cooled));
    /* The last is the flat total that an opening may start from. */
    Money before[] = {totals[0], totals[1], totals[2], cooled.total};
    Quote quote = quote_after_fee(((const Quote *)problem->buffer)[row], problem->trade->penalty);
    for (Position side = set.first_side; side <= set.last && ties->has_holds; side += 2) {
      TRY(note_ready(ties, side, row, &quote, &before[side]));
      totals[side] = MONEY_NONE;
    }
    note_row(set, ties, row, &quote, before, totals, rows);
    for (Position side = set.first_side; side <= set.last && ties->has_holds; side += 2)
      TRY(note_opened(ties, side, row, &quote, totals[side]));
  }
  return STATUS_OK;
}

PER_ROW bool span_contains(TradeCounts span, uint64_t trades) {
  return trades >= span.fewest && trades <= span.most;
}

/* A move on this row into the position, after which there can be so many trades; or NULL. */
PER_ROW const Move *tied_move(const Ties *ties, MoveSet set, size_t row, Position position,
                              uint64_t trades) {
  const TieRow *rows = ties->rows.items;
  for (int i = 0; rows[row + 1].tied_moves >> i; i++) {
    Move move = set.moves[i];
    if (rows[row + 1].tied_moves >> i & 1 && move.to == position &&
        span_contains(span_before(ties, move, row), trades - move_opens(move)))
      return set.moves + i;
  }
  return NULL;
}

/* For a trade that closes on this row: `next` gets the TieRow after the latest tied opening that
 * leaves so many trades. The walk passes over the rows in between, so each is looked at once. */
static Status find_opening(const Ties *ties, Position side, size_t row, uint64_t trades,
                           size_t *next) {
  const TradeRules *rules = ties->problem->trade;
  const TieRow *rows = ties->rows.items;
  Money best = hold_row(ties, side, hold_row(ties, side, row)->ready_row)->opened;
  uint64_t longest = rules->max_hold && rules->max_hold < row ? rules->max_hold : row;
  for (uint64_t held = rules->min_hold ? rules->min_hold : 1; held <= longest; held++) {
    *next = row - (size_t)held + 1;
    TRY(host_poll(ties->problem->host, *next));
    if (wide_equal(hold_row(ties, side, *next - 1)->opened, best) &&
        span_contains(rows[*next].spans[side], trades))
      return STATUS_OK;
  }
  return STATUS_UNPROVEN;
}

static Status walk_back(const Ties *ties, Array *trades) {
  const Problem *problem = ties->problem;
  const TieRow *rows = ties->rows.items;
  MoveSet set = rules_moves(problem->trade);
  uint64_t left = problem->trade->max_trades;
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
    trade.open_rank = (uint32_t)row;
    left -= move_opens(*move);
    if (move_opens(*move) && problem->wants_plan)
      TRY(array_push(trades, &trade, sizeof trade));
    trade = (Trade){0, (uint32_t)row, move->from};
    if (ties->has_holds && move_closes(*move))
      TRY(find_opening(ties, move->from, row, left, &next));
  }
  ASSERT(trade.position == POSITION_FLAT); /* no other has a total before the first row */
  /* Only a flat total of 0 stays tied back to the start. Each of its trades then earns exactly 0
   * and can be left out, so its span has no gap. If the walk begins on such a total, the penalty is
   * the slope from no trades to more than max_trades, so the span holds that number. */
  ASSERT(left == 0);
  return STATUS_OK;
}

Status trace_ties(const Problem *problem, Array *trades) {
  Ties ties = {.problem = problem,
               .has_holds = needs_open_positions(problem->trade, POSITION_LONG)};
  Status status = WITH_MOVES_OF(problem->trade, note_ties, &ties);
  if (status == STATUS_OK)
    status = walk_back(&ties, trades);
  array_free(&ties.rows);
  array_free(&ties.cooldown.scores.array);
  for (Position side = POSITION_SHORT; side <= POSITION_LONG; side += 2) {
    array_free(&ties.holds[side].rows);
    open_positions_free(&ties.holds[side].fewest);
    open_positions_free(&ties.holds[side].most);
  }
  return status;
}
