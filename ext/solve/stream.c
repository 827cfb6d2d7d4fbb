#include "stream.h"

#include "solve.h"

/* Up to here, layers cost little enough to be worth their constant memory. */
#define FEW_LAYERS 16

static Solver stream_solver(Stream *stream, const Rules *rules) {
  if (!stream->solver)
    stream->solver = choose_solver(TASK_STREAM, rules->in_use);
  return stream->solver;
}

static Status feed_machine(Machine *machine, const Rules *rules, const Quote *quotes, size_t count,
                           Host *host) {
  if (!machine->layers)
    TRY(machine_start(machine, rules, 0));
  return machine_run(machine, rules, quotes, count, host);
}

static Status replay_into_layers(Stream *stream, const Rules *rules, Host *host) {
  Array *backlog = &stream->backlog.array;
  machine_free(&stream->machine);
  TRY(machine_start(&stream->machine, rules, (size_t)rules->max_trades));
  TRY(machine_run(&stream->machine, rules, backlog->items, backlog->count, host));
  array_free(backlog);
  return STATUS_OK;
}

static Status add_limited(Stream *stream, const Rules *rules, Quote quote, Host *host) {
  if (rules_forbid_trading(rules))
    return STATUS_OK;
  if (stream->machine.limited)
    return machine_run(&stream->machine, rules, &quote, 1, host);
  TRY(queue_push(&stream->backlog, &quote, sizeof quote));
  if (rules->max_trades <= FEW_LAYERS &&
      rules_limit_can_bind(rules, queue_length(&stream->backlog)))
    return replay_into_layers(stream, rules, host);
  return STATUS_OK;
}

Status stream_add_general(Stream *stream, const Rules *rules, Quote quote, Host *host) {
  switch (stream_solver(stream, rules)) {
  case SOLVER_TWO_STATE:
    two_state_step(&stream->two_state, quote);
    return STATUS_OK;
  case SOLVER_MACHINE:
    return feed_machine(&stream->machine, rules, &quote, 1, host);
  case SOLVER_BATTERY:
    return battery_add(&stream->battery, &rules->battery, &quote, host);
  default:
    ASSERT(stream->solver == SOLVER_LAYERS);
    return add_limited(stream, rules, quote, host);
  }
}

/* Brings an unlimited machine up to date, and gives it up for layers once it breaks the limit. */
static Status catch_up(Stream *stream, const Rules *rules, Host *host) {
  const Array *backlog = &stream->backlog.array;
  size_t done = (size_t)stream->machine.rows;
  TRY(feed_machine(&stream->machine, rules, (const Quote *)backlog->items + done,
                   backlog->count - done, host));
  if (machine_best(&stream->machine).trades <= rules->max_trades)
    return STATUS_OK;
  return replay_into_layers(stream, rules, host);
}

Status stream_total(Stream *stream, const Rules *rules, Host *host, Money *total) {
  if (stream_solver(stream, rules) == SOLVER_BATTERY)
    return battery_total(&stream->battery, &rules->battery, host, total);
  const Array *backlog = &stream->backlog.array;
  /* The first total may be the only one, and solving all the rows is then the cheapest way. */
  if (backlog->count && !stream->solved_rows) {
    stream->solved_rows = backlog->count;
    TRY(solve_quotes(rules, backlog->items, backlog->count, host, &stream->solved_total));
  } else if (backlog->count > stream->solved_rows) {
    TRY(catch_up(stream, rules, host));
  }
  if (stream->solver == SOLVER_TWO_STATE)
    *total = stream->two_state.cash;
  else /* a machine that has started is up to date by now */
    *total = stream->machine.layers ? machine_best(&stream->machine).total : stream->solved_total;
  return STATUS_OK;
}

void stream_free(Stream *stream) {
  machine_free(&stream->machine);
  battery_free(&stream->battery);
  array_free(&stream->backlog.array);
}
