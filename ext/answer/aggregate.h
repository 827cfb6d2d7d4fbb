/* The life of an aggregate: its state, its failure and its result. */
#pragma once

#include "result.h"

/* What every aggregate's state starts with. SQLite calls a `final` after an error, an interrupt
 * or a reset too, so an aggregate notes its own failure, and its `final` then only frees. */
typedef struct {
  Host host; /* kept, to save a call on each row */
  bool failed;
  bool is_window; /* whose frames are not checked for a second reading */
} Aggregate;

/* The zeroed or existing state, or NULL once out-of-memory has been reported. */
PER_ROW void *state_of(sqlite3_context *context, int size) {
  void *aggregate = sqlite3_aggregate_context(context, size);
  if (!aggregate)
    sqlite3_result_error_nomem(context);
  return aggregate;
}

PER_ROW Host *host_of(sqlite3_context *context, Aggregate *aggregate) {
  if (!aggregate->host.connection)
    aggregate->host.connection = sqlite3_context_db_handle(context);
  return &aggregate->host;
}

PER_ROW void note_outcome(sqlite3_context *context, Aggregate *aggregate, Status status,
                          Error *error) {
  if (status != STATUS_OK) {
    aggregate->failed = true;
    report(context, status, error);
  }
}

typedef Status Answer(sqlite3_context *context, void *state, Error *error);
typedef enum { OF_ALL_ROWS, OF_FRAME } Extent;

/* Has `answer` give the result, unless the aggregate has failed. Returns the state, or NULL. */
PER_ROW void *give_result(sqlite3_context *context, int size, Answer *answer, Extent extent) {
  Aggregate *aggregate = state_of(context, size);
  Error error;
  if (aggregate && !aggregate->failed) {
    aggregate->is_window |= extent == OF_FRAME;
    note_outcome(context, aggregate, answer(context, aggregate, &error), &error);
  }
  return aggregate;
}
