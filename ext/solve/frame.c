#include "frame.h"

#include "batch.h"

static Matrix matrix_of_no_rows(void) {
  Matrix matrix;
  for (int from = 0; from < POSITIONS; from++) {
    for (int to = 0; to < POSITIONS; to++)
      matrix.gain[from][to] = from == to ? MONEY_ZERO : MONEY_NONE;
  }
  return matrix;
}

/* Adds a row after a matrix indexed [start][end] or, backwards, before one indexed [end][start]. */
PER_ROW void matrix_extend(Matrix *matrix, const Rules *rules, MoveSet set, const Quote *quote,
                           bool backwards) {
  Matrix before = *matrix;
  for (int i = 0; i < set.count; i++) {
    Move move = set.moves[i];
    Money gain = move_gain(rules, move, quote);
    Position near = backwards ? move.to : move.from, far = backwards ? move.from : move.to;
    for (Position fixed = set.first; fixed <= set.last; fixed++) {
      Money *best = &matrix->gain[fixed][far];
      *best = wide_max(*best, money_plus(before.gain[fixed][near], gain));
    }
  }
}

static Status move_split_to_end(Frame *frame, const Rules *rules, MoveSet set, Host *host) {
  const Quote *quotes = queue_front(&frame->quotes, sizeof(Quote));
  size_t count = queue_length(&frame->quotes);
  for (Position end = set.first; end <= set.last; end++) {
    if (array_reserve(&frame->older[end], count, sizeof(Money)) != STATUS_OK)
      return STATUS_NO_MEMORY;
  }
  Matrix product = frame->newer = matrix_of_no_rows();
  for (size_t i = 0; i < count; i++) {
    if (should_stop(host, i))
      return STATUS_INTERRUPTED;
    matrix_extend(&product, rules, set, &quotes[count - 1 - i], true);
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
  Status status = frame->split_holds ? STATUS_OK : move_split_to_end(frame, rules, set, host);
  if (status != STATUS_OK)
    return status;
  const Quote *quotes = queue_front(&frame->quotes, sizeof(Quote));
  for (; frame->older_rows + frame->newer_rows < queue_length(&frame->quotes);
       frame->newer_rows++) {
    if (should_stop(host, frame->newer_rows))
      return STATUS_INTERRUPTED;
    matrix_extend(&frame->newer, rules, set, &quotes[frame->older_rows + frame->newer_rows], false);
  }
  frame->total = frame->newer.gain[POSITION_FLAT][POSITION_FLAT];
  for (Position split = set.first; frame->older_rows && split <= set.last; split++) {
    Money older = ((const Money *)frame->older[split].items)[frame->older_rows - 1];
    frame->total =
        wide_max(frame->total, money_plus(older, frame->newer.gain[split][POSITION_FLAT]));
  }
  return STATUS_OK;
}

Status frame_total(Frame *frame, const Rules *rules, Host *host, Money *total) {
  size_t count = queue_length(&frame->quotes);
  Status status = STATUS_OK;
  if (count == 0)
    frame->total = MONEY_ZERO;
  else if (!frame->total_holds && (rules->limited || rules->cooldown))
    status = batch_solve(rules, queue_front(&frame->quotes, sizeof(Quote)), count, host,
                         &frame->total, NULL);
  else if (!frame->total_holds)
    status = solve_by_products(frame, rules, host);
  frame->total_holds = true;
  *total = frame->total;
  return status;
}

void frame_free(Frame *frame) {
  array_free(&frame->quotes.array);
  for (int position = 0; position < POSITIONS; position++)
    array_free(&frame->older[position]);
}
