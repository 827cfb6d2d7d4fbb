/* What every stored value has around its content: a mark and a version before it, and a checksum
 * after it. docs/formats.md describes them. */
#ifndef MAX_PROFIT_SEAL_H
#define MAX_PROFIT_SEAL_H

#include "../base/array.h"
#include "../base/host.h"
#include "bytes.h"

#define MARK_BYTES 4
#define SEAL_BYTES (MARK_BYTES + 1 + WORD_BYTES)

typedef struct {
  char mark[MARK_BYTES + 1];
  uint8_t version; /* the latest */
  const char *name;
  const char *maker; /* the function */
} Format;

/* `value` is an array of bytes, to which the content is added between these two. */
INTERNAL Status seal_start(Array *value, const Format *format);
INTERNAL Status seal_finish(Array *value, Host *host);

/* Narrows a value to its content. Fails with STATUS_WRONG_KIND, _LATER_VERSION or _DAMAGED. */
INTERNAL Status unseal(Bytes *value, const Format *format, Host *host);

#endif
