/* Solves rows as they come, and gives the total so far at any time.
 *
 * Only max_trades makes it keep rows. A machine with k layers costs O(k) a row, so rows wait in a
 * backlog until the limit can matter, and with a large k until a window shows that it does. */
#ifndef MAX_PROFIT_STREAM_H
#define MAX_PROFIT_STREAM_H

#include "machine.h"
#include "two_state.h"

/* Zeroed memory is a stream with no rows. */
typedef struct {
  TwoState two_state;
  Machine machine;
  Queue backlog;     /* of Quote */
  size_t batch_rows; /* how much of the backlog batch_total covers */
  Money batch_total;
} Stream;

/* For rules that two_state does not serve. Where it does, callers step that member themselves. */
INTERNAL Status stream_add(Stream *stream, const Rules *rules, Quote quote, Host *host);

INTERNAL Status stream_total(Stream *stream, const Rules *rules, Host *host, Money *total);
INTERNAL void stream_free(Stream *stream);

#endif
