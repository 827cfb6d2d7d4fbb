#include "error.h"

#include "host.h"

#include <string.h>

char *format_text(char *text, size_t size, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  host_format(text, size, format, arguments);
  va_end(arguments);
  return text;
}

static void format_at(Error *error, size_t used, const char *format, va_list arguments) {
  host_format(error->text + used, sizeof error->text - used, format, arguments);
  ASSERT(strlen(error->text) + 1 < sizeof error->text);
}

void error_write(Error *error, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  format_at(error, 0, format, arguments);
  va_end(arguments);
}

void error_append(Error *error, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  format_at(error, strlen(error->text), format, arguments);
  va_end(arguments);
}
