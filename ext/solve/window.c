#include "window.h"

PER_ROW Status buffer_row(Queue *rows, const Rules *rules, const Row *row) {
  if (rules->in_use & RULE_BATTERY) {
    Period period = period_of_row(&rules->battery, row);
    return queue_push(rows, &period, sizeof period);
  }
  Quote quote = quote_of_row(rules, row);
  return queue_push(rows, &quote, sizeof quote);
}

PER_ROW Problem problem_of(const Queue *rows, const Rules *rules, Host *host) {
  size_t size = rules->in_use & RULE_BATTERY ? sizeof(Period) : sizeof(Quote);
  return (Problem){&rules->trade, &rules->battery, queue_length(rows), host,
                   .buffer = queue_front(rows, size)};
}

/* A solve that is one of many may be heavy work. */
static Status solve_buffer(const Queue *rows, const Rules *rules, bool is_one_of_many, Host *host,
                           Money *total) {
  const Problem problem = problem_of(rows, rules, host);
  Solution solution;
  TRY(host_spend(host, is_one_of_many ? problem.rows : 0, solve_cost(rules)));
  Status status = solve(TASK_TOTAL, rules, &problem, &solution);
  *total = solution.total;
  solution_free(&solution);
  return status;
}

static Status catch_up(Machine *machine, const Rules *rules, uint64_t limit, const Queue *backlog,
                       Host *host) {
  size_t done = (size_t)machine->rows;
  return machine_run(machine, &rules->trade, (size_t)limit,
                     (const Quote *)backlog->array.items + done, queue_length(backlog) - done,
                     host);
}

static Status add_limited(Stream *stream, const Rules *rules, const Row *row, Host *host) {
  const TradeRules *trade = &rules->trade;
  bool is_few = !(rules->in_use & RULE_MANY_TRADES);
  if (rules_forbid_trading(trade))
    return STATUS_OK;
  if (is_few && stream->layers.limited) {
    Quote quote = quote_of_row(rules, row);
    return machine_run(&stream->layers, trade, (size_t)trade->max_trades, &quote, 1, host);
  }
  TRY(buffer_row(&stream->backlog, rules, row));
  if (is_few && rules_limit_can_bind(trade, queue_length(&stream->backlog))) {
    TRY(catch_up(&stream->layers, rules, trade->max_trades, &stream->backlog, host));
    array_free(&stream->backlog.array);
  }
  return STATUS_OK;
}

Status stream_add_general(Stream *stream, const Rules *rules, const Row *row, Host *host) {
  if (!stream->solver)
    stream->solver = choose_for_stream(rules);
  if (stream->solver == SOLVER_LAYERS)
    return add_limited(stream, rules, row, host);
  /* A battery gives its own total for as long as max_cycles cannot bind. */
  if (stream->solver == SOLVER_FROM_SCRATCH)
    TRY(buffer_row(&stream->backlog, rules, row));
  if (rules->in_use & RULE_BATTERY) {
    Period period = period_of_row(&rules->battery, row);
    return battery_add(&stream->battery, &rules->battery, &period, host);
  }
  Quote quote = quote_of_row(rules, row);
  if (stream->solver == SOLVER_MACHINE)
    return machine_run(&stream->machine, &rules->trade, 0, &quote, 1, host);
  two_state_step(&stream->two_state, quote.buy, quote.sell);
  return STATUS_OK;
}

/* Under max_trades, an unlimited machine gives the total while it keeps the limit. */
static Status solve_backlog(Stream *stream, const Rules *rules, Host *host) {
  const Queue *backlog = &stream->backlog;
  size_t rows = queue_length(backlog);
  /* The first total may be the only one, so nothing is kept for the next. */
  if (!stream->solved_rows || stream->solver == SOLVER_FROM_SCRATCH)
    return solve_buffer(backlog, rules, stream->solved_rows > 0, host, &stream->solved_total);
  TRY(catch_up(&stream->machine, rules, 0, backlog, host));
  stream->solved_total = machine_best(&stream->machine).total;
  if (machine_best(&stream->machine).trades <= rules->trade.max_trades)
    return STATUS_OK;
  stream->scratch_steps += (uint64_t)rows * solve_cost(rules);
  /* From scratch, until that has cost as much as bringing the layers up to date would. */
  if (choose_solver(TASK_TOTAL, rules->in_use) != SOLVER_LAYERS &&
      stream->scratch_steps < rules->trade.max_trades * (rows - stream->layers.rows))
    return solve_buffer(backlog, rules, true, host, &stream->solved_total);
  stream->scratch_steps = 0;
  TRY(catch_up(&stream->layers, rules, rules->trade.max_trades, backlog, host));
  stream->solved_total = machine_best(&stream->layers).total;
  return STATUS_OK;
}

Status stream_total(Stream *stream, const Rules *rules, Host *host, Money *total) {
  const Solver solver = stream->solver;
  size_t rows = queue_length(&stream->backlog);
  if (rules->in_use & RULE_BATTERY) {
    Status status = battery_total(&stream->battery, host, total);
    if (status != STATUS_UNPROVEN)
      return status;
  }
  if (rows > stream->solved_rows)
    TRY(solve_backlog(stream, rules, host));
  stream->solved_rows = rows;
  Score best = machine_best(solver == SOLVER_LAYERS ? &stream->layers : &stream->machine);
  *total = rows                         ? stream->solved_total
           : solver == SOLVER_TWO_STATE ? stream->two_state.cash
                                        : best.total;
  bool breaks_limit = rules->trade.is_limited && best.trades > rules->trade.max_trades;
  return solver == SOLVER_MACHINE && breaks_limit ? STATUS_TOO_MANY_ROWS : STATUS_OK;
}

void stream_free(Stream *stream) {
  machine_free(&stream->machine);
  machine_free(&stream->layers);
  battery_free(&stream->battery);
  array_free(&stream->backlog.array);
}

Status frame_add(Frame *frame, const Rules *rules, const Row *row) {
  frame->total_is_current = false;
  return buffer_row(&frame->rows, rules, row);
}

Status frame_total(Frame *frame, const Rules *rules, Host *host) {
  size_t count = queue_length(&frame->rows);
  if (frame->total_is_current)
    return STATUS_OK;
  frame->total_is_current = true;
  frame->total = MONEY_ZERO;
  if (count == 0)
    return STATUS_OK;
  if (count != frame->chosen_rows)
    frame->solver = choose_for_frame(rules, count, &frame->in_force);
  frame->chosen_rows = count;
  if (frame->solver == SOLVER_FROM_SCRATCH)
    return solve_buffer(&frame->rows, &frame->in_force, true, host, &frame->total);
  const Problem problem = problem_of(&frame->rows, &frame->in_force, host);
  return sliding_total(&frame->sliding, &problem, &frame->total);
}

void frame_free(Frame *frame) {
  array_free(&frame->rows.array);
  array_free(&frame->sliding.older);
}
