#include "frame.h"

#include "solve.h"

static Status move_split_to_end(Frame *frame, const Rules *rules, Host *host) {
  const Quote *quotes = queue_front(&frame->quotes, sizeof(Quote));
  size_t count = queue_length(&frame->quotes), size = lead_size(rules);
  TRY(array_reserve(&frame->older, count, size * sizeof(Money)));
  Matrix product;
  matrix_clear(&product, rules);
  for (size_t i = 0; i < count; i++) {
    TRY(host_poll_many(host, i * size, size));
    matrix_prepend(&product, rules, &quotes[count - 1 - i]);
    lead_of_backward_matrix(&product, rules, (Money *)frame->older.items + i * size);
  }
  frame->older.count = count;
  frame->newer_rows = 0;
  frame->split_is_stale = false;
  return STATUS_OK;
}

static Status solve_by_products(Frame *frame, const Rules *rules, Host *host) {
  if (frame->split_is_stale)
    TRY(move_split_to_end(frame, rules, host));
  if (frame->newer_rows == 0)
    matrix_clear(&frame->newer, rules);
  const Quote *quotes = queue_front(&frame->quotes, sizeof(Quote));
  size_t older = frame->older.count, size = lead_size(rules);
  for (; older + frame->newer_rows < queue_length(&frame->quotes); frame->newer_rows++) {
    TRY(host_poll_many(host, frame->newer_rows * size, size));
    matrix_append(&frame->newer, rules, &quotes[older + frame->newer_rows], 1);
  }
  const Money *lead = older ? (const Money *)frame->older.items + (older - 1) * size : NULL;
  frame->total = matrix_total(lead, &frame->newer, rules);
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
  /* A limit that so few rows cannot reach is no rule. */
  RuleSet others = rules->in_use & ~(RuleSet)RULES_OF_LIMIT;
  if (rules->in_use & RULE_MANY_TRADES && !rules_limit_can_bind(rules, count) &&
      choose_solver(TASK_FRAME, others) == SOLVER_MATRICES) {
    Rules unlimited = *rules;
    unlimited.in_use = others;
    return solve_by_products(frame, &unlimited, host);
  }
  TRY(host_spend(host, count, solve_cost(rules)));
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
  array_free(&frame->older);
}
