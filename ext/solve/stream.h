/* Solves rows as they come, and gives the total so far at any time.
 *
 * Only max_trades makes it keep rows. A few trades get their layers as soon as the limit can
 * matter. With many, each total comes from an unlimited machine while that keeps the limit; and
 * after that from solving afresh, until that has cost as much as bringing the layers up to date
 * would. */
#ifndef MAX_PROFIT_STREAM_H
#define MAX_PROFIT_STREAM_H

#include "battery.h"
#include "machine.h"
#include "two_state.h"

/* Zeroed memory is a stream with no rows. */
typedef struct {
  TwoState two_state;
  Solver solver;
  Machine machine; /* with no limit */
  Machine layers;
  Battery battery;
  Queue backlog;      /* of Quote */
  size_t solved_rows; /* how much of the backlog solved_total covers */
  Money solved_total;
  uint64_t afresh_steps; /* since the layers were last up to date */
} Stream;

INTERNAL Status stream_add_general(Stream *stream, const Rules *rules, Quote quote, Host *host);

PER_ROW Status stream_add(Stream *stream, const Rules *rules, Quote quote, Host *host) {
  if (stream->solver != SOLVER_TWO_STATE)
    return stream_add_general(stream, rules, quote, host);
  two_state_step(&stream->two_state, quote);
  return STATUS_OK;
}

INTERNAL Status stream_total(Stream *stream, const Rules *rules, Host *host, Money *total);
INTERNAL void stream_free(Stream *stream);

#endif
