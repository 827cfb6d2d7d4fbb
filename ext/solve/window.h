/* Carries the chosen solver from row to row of a window, and gives the total at any time. */
#pragma once

#include "../trade/machine.h"
#include "../trade/matrix.h"
#include "../two_state.h"
#include "choose.h"

/* Rows that only come. It keeps them only under a limit: until a few trades can bind, or for good
 * under a limit that needs a search. Zeroed memory is a stream with no rows. */
typedef struct {
  TwoState two_state;
  Solver solver;
  Machine machine; /* with no limit */
  Machine layers;
  Battery battery;
  Queue backlog;      /* of quotes or periods */
  size_t solved_rows; /* how much of the backlog solved_total covers */
  Money solved_total;
  uint64_t scratch_steps; /* since the layers were last up to date */
} Stream;

PER_ROW Quote quote_of_row(const Rules *rules, const Row *row) {
  return trade_quote(&rules->trade, row->at[COLUMN_PRICE], row->at[COLUMN_ASK]);
}

INTERNAL Status stream_add_general(Stream *stream, const Rules *rules, const Row *row, Host *host);

PER_ROW Status stream_add(Stream *stream, const Rules *rules, const Row *row, Host *host) {
  if (stream->solver != SOLVER_TWO_STATE)
    return stream_add_general(stream, rules, row, host);
  Quote quote = quote_of_row(rules, row);
  two_state_step(&stream->two_state, quote.buy, quote.sell);
  return STATUS_OK;
}

INTERNAL Status stream_total(Stream *stream, const Rules *rules, Host *host, Money *total);
INTERNAL void stream_free(Stream *stream);

/* Rows that join at one end and leave at the other. Zeroed memory is an empty frame. */
typedef struct {
  Queue rows;         /* of quotes or periods */
  size_t chosen_rows; /* the count for which the next two were chosen */
  Solver solver;
  Rules in_force;
  bool total_is_current;
  Money total;
  SlidingProduct sliding;
} Frame;

INTERNAL Status frame_add(Frame *frame, const Rules *rules, const Row *row);

PER_ROW void frame_remove_oldest(Frame *frame) {
  frame->total_is_current = false;
  frame->rows.head++;
  sliding_remove_oldest(&frame->sliding);
}

/* Brings `total` up to date. A failure ends the frame's use. */
INTERNAL Status frame_total(Frame *frame, const Rules *rules, Host *host);
INTERNAL void frame_free(Frame *frame);
