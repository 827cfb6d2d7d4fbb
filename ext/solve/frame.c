#include "frame.h"

#include "solve.h"

static Matrix matrix_of_no_rows(void) {
  Matrix matrix;
  for (int from = 0; from < POSITIONS; from++) {
    for (int to = 0; to < POSITIONS; to++)
      matrix.gain[from][to] = from == to ? MONEY_ZERO : MONEY_NONE;
  }
  return matrix;
}

/* Adds a row after a matrix indexed [start][end] or, backwards, before one indexed [end][start]. */
PER_ROW void matrix_extend(Matrix *matrix, MoveSet set, const Quote *quote, bool backwards) {
  Matrix before = *matrix;
  for (int i = 0; i < set.count; i++) {
    Move move = set.moves[i];
    Money gain = move_gain(move, quote);
    Position near = backwards ? move.to : move.from, far = backwards ? move.from : move.to;
    for (Position fixed = set.first; fixed <= set.last; fixed++) {
      Money *best = &matrix->gain[fixed][far];
      *best = wide_max(*best, money_add_or_none(before.gain[fixed][near], gain));
    }
  }
}

static Status move_split_to_end(Frame *frame, MoveSet set, Host *host) {
  const Quote *quotes = queue_front(&frame->quotes, sizeof(Quote));
  size_t count = queue_length(&frame->quotes);
  for (Position end = set.first; end <= set.last; end++) {
    TRY(array_reserve(&frame->older[end], count, sizeof(Money)));
  }
  Matrix product = frame->newer = matrix_of_no_rows();
  for (size_t i = 0; i < count; i++) {
    TRY(host_poll(host, i));
    matrix_extend(&product, set, &quotes[count - 1 - i], true);
    for (Position end = set.first; end <= set.last; end++)
      ((Money *)frame->older[end].items)[i] = product.gain[end][POSITION_FLAT];
  }
  frame->older_rows = count;
  frame->newer_rows = 0;
  frame->split_holds = true;
  return STATUS_OK;
}

static Status solve_by_products(Frame *frame, const Rules *rules, Host *host) {
  MoveSet set = rules_moves(rules);
  if (!frame->split_holds)
    TRY(move_split_to_end(frame, set, host));
  const Quote *quotes = queue_front(&frame->quotes, sizeof(Quote));
  for (; frame->older_rows + frame->newer_rows < queue_length(&frame->quotes);
       frame->newer_rows++) {
    TRY(host_poll(host, frame->newer_rows));
    matrix_extend(&frame->newer, set, &quotes[frame->older_rows + frame->newer_rows], false);
  }
  frame->total = frame->newer.gain[POSITION_FLAT][POSITION_FLAT];
  for (Position split = set.first; frame->older_rows && split <= set.last; split++) {
    Money older = ((const Money *)frame->older[split].items)[frame->older_rows - 1];
    frame->total =
        wide_max(frame->total, money_add_or_none(older, frame->newer.gain[split][POSITION_FLAT]));
  }
  return STATUS_OK;
}

static Status solve_frame(Frame *frame, const Rules *rules, Host *host) {
  size_t count = queue_length(&frame->quotes);
  frame->total = MONEY_ZERO;
  if (count == 0)
    return STATUS_OK;
  if (!frame->solver)
    frame->solver = choose_solver(TASK_FRAME, rules->in_use);
  if (frame->solver == SOLVER_MATRICES)
    return solve_by_products(frame, rules, host);
  ASSERT(frame->solver == SOLVER_AFRESH);
  /* More layers than these count their own steps. */
  size_t layers = rules->max_trades < LIGHT_STEPS ? (size_t)rules->max_trades : LIGHT_STEPS;
  TRY(host_spend(host, count, (1 + layers) * rules_step_cost(rules)));
  return solve_quotes(rules, queue_front(&frame->quotes, sizeof(Quote)), count, host,
                      &frame->total);
}

Status frame_total(Frame *frame, const Rules *rules, Host *host, Money *total) {
  if (!frame->total_holds)
    TRY(solve_frame(frame, rules, host));
  frame->total_holds = true;
  *total = frame->total;
  return STATUS_OK;
}

void frame_free(Frame *frame) {
  array_free(&frame->quotes.array);
  for (int position = 0; position < POSITIONS; position++)
    array_free(&frame->older[position]);
}
