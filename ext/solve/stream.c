#include "stream.h"

#include "solve.h"

static Solver stream_solver(Stream *stream, const Rules *rules) {
  if (!stream->solver)
    stream->solver = choose_solver(TASK_STREAM, rules->in_use);
  return stream->solver;
}

static Status feed_machine(Machine *machine, const Rules *rules, size_t limit, const Quote *quotes,
                           size_t count, Host *host) {
  if (!machine->layers)
    TRY(machine_start(machine, rules, limit));
  return machine_run(machine, rules, quotes, count, host);
}

static Status catch_up(Machine *machine, const Rules *rules, size_t limit, const Array *backlog,
                       Host *host) {
  size_t done = (size_t)machine->rows;
  return feed_machine(machine, rules, limit, (const Quote *)backlog->items + done,
                      backlog->count - done, host);
}

static Status add_limited(Stream *stream, const Rules *rules, Quote quote, Host *host) {
  bool is_few = !(rules->in_use & RULE_MANY_TRADES);
  if (rules_forbid_trading(rules))
    return STATUS_OK;
  if (is_few && stream->layers.limited)
    return machine_run(&stream->layers, rules, &quote, 1, host);
  TRY(queue_push(&stream->backlog, &quote, sizeof quote));
  if (is_few && rules_limit_can_bind(rules, queue_length(&stream->backlog))) {
    TRY(catch_up(&stream->layers, rules, (size_t)rules->max_trades, &stream->backlog.array, host));
    array_free(&stream->backlog.array);
  }
  return STATUS_OK;
}

Status stream_add_general(Stream *stream, const Rules *rules, Quote quote, Host *host) {
  switch (stream_solver(stream, rules)) {
  case SOLVER_TWO_STATE:
    two_state_step(&stream->two_state, quote);
    return STATUS_OK;
  case SOLVER_MACHINE:
    return feed_machine(&stream->machine, rules, 0, &quote, 1, host);
  case SOLVER_BATTERY:
    return battery_add(&stream->battery, &rules->battery, &quote, host);
  default:
    ASSERT(stream->solver == SOLVER_LAYERS);
    return add_limited(stream, rules, quote, host);
  }
}

static Status solve_backlog(Stream *stream, const Rules *rules, Host *host) {
  const Array *backlog = &stream->backlog.array;
  /* The first total may be the only one, so nothing is kept for the next. */
  if (!stream->solved_rows)
    return solve_quotes(rules, backlog->items, backlog->count, host, &stream->solved_total);
  TRY(catch_up(&stream->machine, rules, 0, backlog, host));
  stream->solved_total = machine_best(&stream->machine).total;
  if (machine_best(&stream->machine).trades <= rules->max_trades)
    return STATUS_OK;
  stream->afresh_steps += (uint64_t)backlog->count * solve_cost(rules);
  if (choose_solver(TASK_TOTAL, rules->in_use) != SOLVER_LAYERS &&
      stream->afresh_steps < rules->max_trades * (backlog->count - stream->layers.rows)) {
    TRY(host_spend(host, backlog->count, solve_cost(rules)));
    return solve_quotes(rules, backlog->items, backlog->count, host, &stream->solved_total);
  }
  stream->afresh_steps = 0;
  TRY(catch_up(&stream->layers, rules, (size_t)rules->max_trades, backlog, host));
  stream->solved_total = machine_best(&stream->layers).total;
  return STATUS_OK;
}

static Status total_limited(Stream *stream, const Rules *rules, Host *host, Money *total) {
  size_t rows = queue_length(&stream->backlog);
  if (rows > stream->solved_rows)
    TRY(solve_backlog(stream, rules, host));
  stream->solved_rows = rows;
  *total =
      !rows && stream->layers.rows ? machine_best(&stream->layers).total : stream->solved_total;
  return STATUS_OK;
}

Status stream_total(Stream *stream, const Rules *rules, Host *host, Money *total) {
  switch (stream_solver(stream, rules)) {
  case SOLVER_TWO_STATE:
    *total = stream->two_state.cash;
    return STATUS_OK;
  case SOLVER_MACHINE:
    *total = stream->machine.rows ? machine_best(&stream->machine).total : MONEY_ZERO;
    return STATUS_OK;
  case SOLVER_BATTERY:
    return battery_total(&stream->battery, &rules->battery, host, total);
  default:
    return total_limited(stream, rules, host, total);
  }
}

void stream_free(Stream *stream) {
  machine_free(&stream->machine);
  machine_free(&stream->layers);
  battery_free(&stream->battery);
  array_free(&stream->backlog.array);
}
