/* What every stored value has around its content: magic bytes and a version before it, and a
 * checksum after it. docs/formats.md describes them. */
#pragma once

#include "../base/array.h"
#include "../base/bytes.h"
#include "../base/host.h"

#define MAGIC_BYTES 4
#define ENVELOPE_BYTES (MAGIC_BYTES + 1 + WORD_BYTES)

typedef struct {
  char magic[MAGIC_BYTES + 1];
  uint8_t version; /* the latest */
  const char *name;
  const char *maker; /* the function */
} Format;

/* `value` is an array of bytes, to which the content is added between these two. */
INTERNAL Status envelope_start(Array *value, const Format *format);
INTERNAL Status envelope_finish(Array *value, Host *host);

INTERNAL Status envelope_open(Bytes value, const Format *format, Host *host, Bytes *content,
                              Error *error);
INTERNAL Status refuse_damaged(const Format *format, Bytes value, Error *error);
