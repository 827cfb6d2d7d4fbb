#include "matrix.h"

PER_ROW int matrix_layers(const TradeRules *rules) {
  ASSERT(!rules->is_limited || rules->max_trades <= FEW_TRADES);
  return rules->is_limited ? (int)rules->max_trades + 1 : 1;
}

PER_ROW size_t positions_in_use(const TradeRules *rules) {
  MoveSet set = rules_moves(rules);
  return (size_t)(set.last - set.first) + 1;
}

/* A run's lead is all that a product from flat needs of it: by layer, its gain to each position. */
PER_ROW size_t lead_size(const TradeRules *rules) {
  return (size_t)matrix_layers(rules) * positions_in_use(rules);
}

/* Makes it that of no rows. */
static void matrix_clear(Matrix *matrix, const TradeRules *rules) {
  for (int layer = 0; layer < matrix_layers(rules); layer++) {
    for (int from = 0; from < POSITIONS; from++) {
      for (int to = 0; to < POSITIONS; to++)
        matrix->gain[layer][from][to] = from == to ? MONEY_ZERO : MONEY_NONE;
    }
  }
}

/* One row of a matrix. A move that opens starts from `opening`, unless that is NULL. */
PER_ROW void extend_gains(MoveSet set, Money *gains, const Money *opening, const Quote *quote,
                          bool backwards) {
  Money after[POSITIONS] = {gains[0], gains[1], gains[2]};
  UNROLLED
  for (int i = 0; i < set.count; i++) {
    Move move = set.moves[i];
    const Money *before = move_opens(move) ? opening : gains;
    Position near = backwards ? move.to : move.from, far = backwards ? move.from : move.to;
    if (before && !RARELY(money_is_none(before[near]) || !move_is_quoted(move, quote)))
      after[far] = wide_max(after[far], money_add(before[near], quoted_move_gain(move, quote)));
  }
  UNROLLED
  for (Position position = set.first; position <= set.last; position++)
    gains[position] = after[position];
}

/* From the top layer down, so that each finds the one below as it was before the row. */
PER_ROW void extend(MoveSet set, Matrix *matrix, const TradeRules *rules, const Quote *quotes,
                    size_t count, bool backwards) {
  int top = matrix_layers(rules) - 1, climb = rules->is_limited ? 1 : 0;
  for (size_t row = 0; row < count; row++) {
    for (int layer = top; layer >= 0; layer--) {
      for (Position fixed = set.first; fixed <= set.last; fixed++)
        extend_gains(set, matrix->gain[layer][fixed],
                     layer < climb ? NULL : matrix->gain[layer - climb][fixed], &quotes[row],
                     backwards);
    }
  }
}

static void matrix_append(Matrix *matrix, const TradeRules *rules, const Quote *quotes,
                          size_t count) {
  WITH_MOVES_OF(rules, extend, matrix, rules, quotes, count, false);
}

size_t gains_size(const TradeRules *rules) {
  return lead_size(rules) * positions_in_use(rules);
}

Money gains_total(const Money *gains, const TradeRules *rules) {
  size_t width = positions_in_use(rules), flat = (size_t)(POSITION_FLAT - rules_moves(rules).first);
  return gains[gains_size(rules) - width * width + flat * width + flat];
}

void gains_multiply(Money *gains, const Money *later, const TradeRules *rules) {
  size_t width = positions_in_use(rules), square = width * width;
  /* From the top layer down, so that each finds those below as they were. */
  for (size_t layer = (size_t)matrix_layers(rules); layer--;) {
    Money product[POSITIONS * POSITIONS] = {{0, 0}};
    for (size_t entry = 0; entry < square; entry++) {
      size_t start = entry / width, end = entry % width;
      Money best = MONEY_NONE;
      for (size_t own = 0; own <= layer; own++) {
        for (size_t split = 0; split < width; split++)
          best = wide_max(best,
                          money_add_or_none(gains[own * square + start * width + split],
                                            later[(layer - own) * square + split * width + end]));
      }
      product[entry] = best;
    }
    memcpy(gains + layer * square, product, square * sizeof *product);
  }
}

bool gains_are_possible(const Money *gains, const TradeRules *rules) {
  /* About -8.5e19. To close one trade and open another never costs that much. */
  const Money least = {0, (uint64_t)0 - (TOP_BIT >> 1) + 1};
  for (size_t i = 0; i < gains_size(rules); i++) {
    if (wide_less(gains[i], least) && !wide_equal(gains[i], MONEY_NONE))
      return false;
  }
  return !wide_is_negative(gains_total(gains, rules));
}

Status matrix_solve(const Problem *problem, TradeSolution *solution) {
  const TradeRules *rules = problem->trade;
  MoveSet set = rules_moves(rules);
  size_t size = lead_size(rules);
  Matrix matrix;
  matrix_clear(&matrix, rules);
  Batch batch;
  for (size_t first = 0; first < problem->rows; first += batch.count) {
    TRY(fetch_batch(problem, first, &batch));
    /* With layers, a row is many steps. */
    for (size_t row = 0, rows = rules->is_limited ? 1 : batch.count; row < batch.count;
         row += rows) {
      TRY(host_poll_many(problem->host, (first + row) * size, size));
      matrix_append(&matrix, rules, &batch.quotes[row], rows);
    }
  }
  for (int layer = 0; layer < matrix_layers(rules); layer++) {
    for (Position start = set.first; start <= set.last; start++)
      TRY(array_append(&solution->gains, &matrix.gain[layer][start][set.first],
                       positions_in_use(rules), sizeof(Money)));
  }
  return STATUS_OK;
}

static Status move_split_to_end(SlidingProduct *sliding, const Problem *problem) {
  const TradeRules *rules = problem->trade;
  size_t count = problem->rows, size = lead_size(rules);
  TRY(array_reserve(&sliding->older, count, size * sizeof(Money)));
  MoveSet set = rules_moves(rules);
  const Quote *quotes = problem->buffer;
  Money *lead = sliding->older.items;
  Matrix product; /* built backwards */
  matrix_clear(&product, rules);
  for (size_t i = 0; i < count; i++) {
    TRY(host_poll_many(problem->host, i * size, size));
    WITH_MOVES_OF(rules, extend, &product, rules, &quotes[count - 1 - i], 1, true);
    for (int layer = 0; layer < matrix_layers(rules); layer++) {
      for (Position end = set.first; end <= set.last; end++)
        *lead++ = product.gain[layer][end][POSITION_FLAT];
    }
  }
  sliding->older.count = count;
  sliding->newer_rows = 0;
  sliding->split_is_stale = false;
  return STATUS_OK;
}

Status sliding_total(SlidingProduct *sliding, const Problem *problem, Money *total) {
  const TradeRules *rules = problem->trade;
  if (sliding->split_is_stale)
    TRY(move_split_to_end(sliding, problem));
  if (sliding->newer_rows == 0)
    matrix_clear(&sliding->newer, rules);
  size_t older = sliding->older.count, size = lead_size(rules);
  for (; older + sliding->newer_rows < problem->rows; sliding->newer_rows++) {
    TRY(host_poll_many(problem->host, sliding->newer_rows * size, size));
    matrix_append(&sliding->newer, rules,
                  (const Quote *)problem->buffer + older + sliding->newer_rows, 1);
  }
  /* From flat to flat: through the oldest row's lead, if there is one, and then the newer rows. */
  const MoveSet set = rules_moves(rules);
  const int top = matrix_layers(rules) - 1;
  *total = sliding->newer.gain[top][POSITION_FLAT][POSITION_FLAT];
  const Money *lead = older ? (const Money *)sliding->older.items + (older - 1) * size : NULL;
  for (int layer = top; lead && layer >= 0; layer--) {
    for (Position split = set.first; split <= set.last; split++)
      *total = wide_max(
          *total, money_add_or_none(*lead++, sliding->newer.gain[layer][split][POSITION_FLAT]));
  }
  return STATUS_OK;
}
