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

void error_append(Error *error, const char *format, ...) {
  size_t used = strlen(error->text);
  va_list arguments;
  va_start(arguments, format);
  host_format(error->text + used, sizeof error->text - used, format, arguments);
  va_end(arguments);
  ASSERT(strlen(error->text) + 1 < sizeof error->text);
}
