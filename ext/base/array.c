#include "array.h"

#include "host.h"

/* SQLite refuses any one block of about 2 GiB, so doubling stops short of that. */
#define LARGEST_BLOCK 0x7FFFF000U
#define FIRST_BYTES 512

Status array_grow(Array *array, size_t capacity, size_t item_size) {
  size_t most = LARGEST_BLOCK / item_size;
  size_t roomy = array->capacity ? array->capacity * 2 : FIRST_BYTES / item_size;
  roomy = roomy < most ? roomy : most;
  capacity = capacity > roomy ? capacity : roomy;
  void *items = host_resize(array->items, (uint64_t)capacity * item_size);
  if (!items)
    return STATUS_NO_MEMORY;
  array->items = items;
  array->capacity = capacity;
  return STATUS_OK;
}

Status array_append(Array *array, const void *items, size_t count, size_t item_size) {
  TRY(array_reserve(array, array->count + count, item_size));
  memcpy((char *)array->items + array->count * item_size, items, count * item_size);
  array->count += count;
  return STATUS_OK;
}

void array_free(Array *array) {
  host_free(array->items);
  *array = (Array){0};
}

Status queue_make_room(Queue *queue, size_t item_size) {
  Array *array = &queue->array;
  /* Moving only when a quarter is spent keeps a push O(1), amortised. */
  if (queue->head <= array->count / 4)
    return array_reserve(array, array->count + 1, item_size);
  array->count = queue_length(queue);
  memmove(array->items, (char *)array->items + queue->head * item_size, array->count * item_size);
  queue->head = 0;
  return STATUS_OK;
}
