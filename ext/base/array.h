/* A growable array, and a first-in first-out queue on top of it. Zeroed memory is an empty one. */
#pragma once

#include "base.h"

typedef struct {
  void *items;
  size_t count, capacity;
} Array;

typedef struct {
  Array array;
  size_t head;
} Queue;

INTERNAL OUT_OF_LINE Status array_grow(Array *array, size_t capacity, size_t item_size);
INTERNAL Status array_append(Array *array, const void *items, size_t count, size_t item_size);
INTERNAL void array_free(Array *array);
INTERNAL Status queue_make_room(Queue *queue, size_t item_size);

/* Makes room for `capacity` items in all. Memory is at most twice what was asked for. */
PER_ROW Status array_reserve(Array *array, size_t capacity, size_t item_size) {
  return RARELY(capacity > array->capacity) ? array_grow(array, capacity, item_size) : STATUS_OK;
}

PER_ROW Status array_push(Array *array, const void *item, size_t item_size) {
  TRY(array_reserve(array, array->count + 1, item_size));
  memcpy((char *)array->items + array->count * item_size, item, item_size);
  array->count++;
  return STATUS_OK;
}

PER_ROW size_t queue_length(const Queue *queue) {
  return queue->array.count - queue->head;
}

/* The oldest item, with the others behind it in order. */
PER_ROW void *queue_front(const Queue *queue, size_t item_size) {
  ASSERT(queue_length(queue) > 0);
  return (char *)queue->array.items + queue->head * item_size;
}

PER_ROW void *queue_pop(Queue *queue, size_t item_size) {
  void *item = queue_front(queue, item_size);
  queue->head++;
  return item;
}

PER_ROW Status queue_push(Queue *queue, const void *item, size_t item_size) {
  if (queue_length(queue) == ROW_LIMIT)
    return STATUS_TOO_MANY_ROWS;
  if (queue->array.count == queue->array.capacity)
    TRY(queue_make_room(queue, item_size));
  return array_push(&queue->array, item, item_size);
}
