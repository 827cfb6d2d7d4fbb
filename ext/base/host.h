/* All that the plain C layers need from the program around them. ext/host.c supplies it. */
#ifndef MAX_PROFIT_HOST_H
#define MAX_PROFIT_HOST_H

#include "base.h"

typedef struct {
  void *connection;
} Host;

/* As realloc; blocks are aligned to 8 bytes only. */
INTERNAL void *host_resize(void *block, uint64_t bytes);
INTERNAL void host_free(void *block);
INTERNAL Status host_check_interrupt(Host *host);

/* Tests lower it, to stop every loop. */
#ifndef STEPS_BETWEEN_POLLS
#define STEPS_BETWEEN_POLLS 65536
#endif

/* For long loops, with the number of the step. */
PER_ROW Status host_poll(Host *host, size_t step) {
  return (step + 1) % STEPS_BETWEEN_POLLS == 0 ? host_check_interrupt(host) : STATUS_OK;
}

/* The same, for a loop that takes several steps at a time. */
PER_ROW Status host_poll_many(Host *host, size_t step, size_t steps) {
  bool due = step % STEPS_BETWEEN_POLLS + steps >= STEPS_BETWEEN_POLLS;
  return due ? host_check_interrupt(host) : STATUS_OK;
}

#endif
