#include "stream.h"

#include "batch.h"

/* Up to here, layers cost little enough to be worth their constant memory. */
#define FEW_LAYERS 16

static Status feed_machine(Machine *machine, const Rules *rules, const Quote *quotes, size_t count,
                           Host *host) {
  if (!machine->layers && machine_start(machine, rules, false) != STATUS_OK)
    return STATUS_NO_MEMORY;
  return machine_run(machine, rules, quotes, count, host);
}

static Status replay_into_layers(Stream *stream, const Rules *rules, Host *host) {
  Array *backlog = &stream->backlog.array;
  machine_free(&stream->machine);
  Status status = machine_start(&stream->machine, rules, true);
  if (status == STATUS_OK)
    status = machine_run(&stream->machine, rules, backlog->items, backlog->count, host);
  array_free(backlog);
  return status;
}

Status stream_add_general(Stream *stream, const Rules *rules, Quote quote, Host *host) {
  if (rules_forbid_trading(rules))
    return STATUS_OK;
  if (!rules->limited || stream->machine.limited)
    return feed_machine(&stream->machine, rules, &quote, 1, host);
  Status status = queue_push(&stream->backlog, &quote, sizeof quote);
  if (status == STATUS_OK && rules->max_trades <= FEW_LAYERS &&
      rules_limit_can_bind(rules, queue_length(&stream->backlog)))
    return replay_into_layers(stream, rules, host);
  return status;
}

/* Brings an unlimited machine up to date, and gives it up for layers once it breaks the limit. */
static Status catch_up(Stream *stream, const Rules *rules, Host *host) {
  const Array *backlog = &stream->backlog.array;
  size_t done = (size_t)stream->machine.rows;
  Status status = feed_machine(&stream->machine, rules, (const Quote *)backlog->items + done,
                               backlog->count - done, host);
  if (status != STATUS_OK || machine_keeps_limit(&stream->machine, rules))
    return status;
  return replay_into_layers(stream, rules, host);
}

Status stream_total(Stream *stream, const Rules *rules, Host *host, Money *total) {
  const Array *backlog = &stream->backlog.array;
  Status status = STATUS_OK;
  /* The first total may be the only one, and a batch is then the cheapest way to it. */
  if (backlog->count && !stream->batch_rows) {
    stream->batch_rows = backlog->count;
    status = batch_solve(rules, backlog->items, backlog->count, host, &stream->batch_total, NULL);
  } else if (backlog->count > stream->batch_rows) {
    status = catch_up(stream, rules, host);
  }
  if (status != STATUS_OK)
    return status;
  if (two_state_serves(rules))
    *total = stream->two_state.cash;
  else /* a machine that has started is up to date by now */
    *total = stream->machine.layers ? machine_best(&stream->machine).total : stream->batch_total;
  return STATUS_OK;
}

void stream_free(Stream *stream) {
  machine_free(&stream->machine);
  array_free(&stream->backlog.array);
}
