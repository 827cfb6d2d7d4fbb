/* The rules for a repeated hour, word for word, for files with a row outside it. */
#ifndef NIGHT_REFERENCE_H
#define NIGHT_REFERENCE_H

#include "night_case.h"

/* Of local time, ends included. */
typedef struct {
  time_t from, to;
} Span;

/* Sets `read` and `read_as_end` on each row. Returns words of the error that is due, or NULL. */
const char *read_by_rule(Night *night);

/* Whether any zone repeated any of that time. */
bool is_repeated_somewhere(Span span);

#endif
