/* Errors, in the form "function: what is wrong, with the value; what to do". Writing one allocates
 * nothing. The refuse functions return STATUS_REFUSED, so a check can end `return REFUSE(...)`. */
#pragma once

#include "base.h"

/* Values are cut short, so every message has a bound. An assert checks that this is above it. */
typedef struct {
  char text[640];
} Error;

/* The formats are those of SQLite's printf. */
INTERNAL void error_append(Error *error, const char *format, ...);
#define error_write(error, ...) ((error)->text[0] = '\0', error_append(error, __VA_ARGS__))
#define REFUSE(...) (error_write(__VA_ARGS__), STATUS_REFUSED)
#define REFUSE_ADDING(...) (error_append(__VA_ARGS__), STATUS_REFUSED)

INTERNAL char *format_text(char *text, size_t size, const char *format, ...);
