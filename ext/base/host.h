/* All that the plain C layers need from the program around them. ext/host.c supplies it. */
#ifndef MAX_PROFIT_HOST_H
#define MAX_PROFIT_HOST_H

#include "base.h"

typedef struct Host Host;

/* As realloc; blocks are aligned to 8 bytes only. */
INTERNAL void *host_resize(void *block, uint64_t bytes);
INTERNAL void host_free(void *block);
INTERNAL bool host_interrupted(Host *host);

/* Tests lower it, to stop every loop. */
#ifndef STEPS_BETWEEN_ASKING
#define STEPS_BETWEEN_ASKING 65536
#endif

/* For long loops, with the number of the step. */
PER_ROW bool should_stop(Host *host, size_t step) {
  return (step + 1) % STEPS_BETWEEN_ASKING == 0 && host_interrupted(host);
}

/* The same, for a loop that takes several steps at a time. */
PER_ROW bool should_stop_after(Host *host, size_t step, size_t steps) {
  return step % STEPS_BETWEEN_ASKING + steps >= STEPS_BETWEEN_ASKING && host_interrupted(host);
}

#endif
