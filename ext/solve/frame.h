/* Solves a window frame, whose rows join at one end and leave at the other.
 *
 * A run of rows is a (max, +) matrix: the best gain from each position to each. Products of those
 * are associative, so the frame is split in two. The older part keeps the product from each of its
 * rows to the split; the newer part keeps one product. When the older part runs out, the split
 * moves to the end. Each row is multiplied in twice, so it costs O(1), amortised.
 *
 * Other rules would make the matrices large, so with those each frame is solved afresh. */
#ifndef MAX_PROFIT_FRAME_H
#define MAX_PROFIT_FRAME_H

#include "../base/array.h"
#include "../base/host.h"
#include "choose.h"

#define MATRICES_SERVE (RULES_OF_QUOTE | RULES_OF_SIDE)
#define MATRICES_COMPOUND (RULE_COMMISSION | RULE_ASK)

typedef struct {
  Money gain[POSITIONS][POSITIONS];
} Matrix;

/* Zeroed memory is an empty frame. */
typedef struct {
  Solver solver;
  Queue quotes;
  Array older[POSITIONS]; /* of Money: from flat to each position; the oldest row's is last */
  size_t older_rows;
  Matrix newer; /* by starting position */
  size_t newer_rows;
  bool split_holds;
  bool total_holds;
  Money total;
} Frame;

PER_ROW Status frame_add(Frame *frame, const Quote *quote) {
  frame->total_holds = false;
  return queue_push(&frame->quotes, quote, sizeof *quote);
}

PER_ROW void frame_remove_oldest(Frame *frame) {
  frame->total_holds = false;
  queue_pop(&frame->quotes, sizeof(Quote));
  if (frame->older_rows)
    frame->older_rows--;
  else
    frame->split_holds = false;
}

INTERNAL Status frame_total(Frame *frame, const Rules *rules, Host *host, Money *total);
INTERNAL void frame_free(Frame *frame);

#endif
