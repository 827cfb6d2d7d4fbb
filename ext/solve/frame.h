/* Solves a window frame, whose rows join at one end and leave at the other.
 *
 * The frame is split in two. The older part keeps the matrix product from each of its rows to the
 * split; the newer part keeps one product. When the older part runs out, the split moves to the
 * end. Each row is multiplied in twice, so it costs the same whatever the width.
 *
 * Under rules that matrices do not serve, each frame is solved afresh. */
#ifndef MAX_PROFIT_FRAME_H
#define MAX_PROFIT_FRAME_H

#include "../base/array.h"
#include "../base/host.h"
#include "choose.h"
#include "matrix.h"

/* Zeroed memory is an empty frame. */
typedef struct {
  Solver solver;
  Queue quotes;
  Array older; /* of leads; the oldest row's is last */
  size_t newer_rows;
  bool split_is_stale; /* a row of the newer part has left */
  bool total_holds;
  Money total;
  Matrix newer;
} Frame;

PER_ROW Status frame_add(Frame *frame, const Quote *quote) {
  frame->total_holds = false;
  return queue_push(&frame->quotes, quote, sizeof *quote);
}

PER_ROW void frame_remove_oldest(Frame *frame) {
  frame->total_holds = false;
  queue_pop(&frame->quotes, sizeof(Quote));
  if (frame->older.count)
    frame->older.count--;
  else
    frame->split_is_stale = true;
}

INTERNAL Status frame_total(Frame *frame, const Rules *rules, Host *host, Money *total);
INTERNAL void frame_free(Frame *frame);

#endif
