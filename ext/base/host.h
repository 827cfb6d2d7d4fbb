/* All that the plain C layers need from the program around them. ext/host.c supplies it. */
#pragma once

#include "base.h"

typedef struct {
  void *connection;
  uint64_t heavy_steps; /* since the time limit was last checked */
} Host;

/* As realloc; blocks are aligned to 8 bytes only. */
INTERNAL void *host_resize(void *block, uint64_t bytes);
INTERNAL void *host_zeroed(size_t bytes);
INTERNAL void host_free(void *block);

/* "What is wrong, with the value; what to do". Values are cut short, so every message fits. */
typedef struct {
  char text[640];
} Error;

/* The formats are those of SQLite's printf, which knows no locale and allocates nothing. */
INTERNAL char *format_text(char *text, size_t size, const char *format, ...);
INTERNAL void error_append(Error *error, const char *format, ...);
#define error_write(error, ...) ((error)->text[0] = '\0', error_append(error, __VA_ARGS__))
#define REFUSE(...) (error_write(__VA_ARGS__), STATUS_REFUSED)
#define REFUSE_ADDING(...) (error_append(__VA_ARGS__), STATUS_REFUSED)

INTERNAL Status host_check_interrupt(Host *host);
INTERNAL Status host_check_time_limit(Host *host);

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

/* For a loop whose every step is slow, such as one that writes a row. */
PER_ROW Status host_poll_slow(Host *host, size_t step) {
  return host_poll_many(host, step * 16, 16);
}

/* A row that takes more steps than this makes the work heavy: it can pass O(n log n). */
#define LIGHT_STEPS 16

/* A step is about 10 ns, and a check 1 ms. */
#ifndef STEPS_BETWEEN_TIME_CHECKS
#define STEPS_BETWEEN_TIME_CHECKS 3000000
#endif

/* After a row's steps, each of so many times the usual cost. Only heavy work runs the check. */
PER_ROW Status host_spend(Host *host, size_t steps, size_t cost) {
  if (steps <= LIGHT_STEPS ||
      (host->heavy_steps += (uint64_t)steps * cost) < STEPS_BETWEEN_TIME_CHECKS)
    return STATUS_OK;
  host->heavy_steps = 0;
  return host_check_time_limit(host);
}
