/* All that the plain C layers need from the program around them. sql/host.c supplies it. */
#ifndef MAX_PROFIT_HOST_H
#define MAX_PROFIT_HOST_H

#include "base.h"

typedef struct Host Host;

/* As realloc; blocks are aligned to 8 bytes only. */
INTERNAL void *host_resize(void *block, uint64_t bytes);
INTERNAL void host_free(void *block);
INTERNAL bool host_interrupted(Host *host);

/* For long loops: asks the host once in 65,536 steps. */
PER_ROW bool should_stop(Host *host, size_t step) {
  return (step & 0xFFFF) == 0xFFFF && host_interrupted(host);
}

#endif
