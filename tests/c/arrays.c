/* How an array grows near the largest block, under a host that only notes what it is asked for. */
#include "../../ext/base/array.c" /* NOLINT(bugprone-suspicious-include) */
#include "harness.h"

/* SQLite refuses a block of this size or more. */
#define REFUSED_BYTES 0x7FFFFF00U

void *host_resize(void *block, uint64_t bytes) {
  static char untouched;
  (void)block;
  return bytes < REFUSED_BYTES ? &untouched : NULL;
}

void host_free(void *block) {
  (void)block;
}

/* Doubling alone would stop at 1 GiB. */
static void an_array_grows_to_nearly_2_gib(void) {
  for (size_t size = 1; size <= 64; size++) {
    Array array = {0};
    while (array.capacity * size < 2140000000) {
      if (!expect(array_reserve(&array, array.capacity + 1, size) == STATUS_OK,
                  "items of %d bytes stop at %lu", (int)size, (unsigned long)array.capacity))
        return;
    }
  }
}

int main(int argc, char **argv) {
  harness_start(argc, argv);
  RUN(an_array_grows_to_nearly_2_gib);
  return harness_status();
}
