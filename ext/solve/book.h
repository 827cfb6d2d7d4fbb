/* The trades of one side that could be open, for rules under which the best is not simply the one
 * with the best score so far.
 *
 * An opening waits for min_hold rows. With max_hold it also expires, and the best is a sliding
 * maximum. A compounded short is worth a line in the closing price; a later one has a larger stake
 * and wins below some price, its crossover, so the best of them is an upper envelope. */
#ifndef MAX_PROFIT_BOOK_H
#define MAX_PROFIT_BOOK_H

#include "../base/array.h"
#include "../base/host.h"
#include "score.h"

typedef struct {
  Score score;
  uint64_t row;
  Log sold_for;  /* for a compounded short */
  Log crossover; /* with the one before it in `ready` */
} Opening;

/* Zeroed memory is an empty book. */
typedef struct {
  Queue waiting; /* of Opening */
  Queue ready;   /* of Opening: those that may yet be the best, the oldest first */
  uint64_t held; /* for how many rows the latest best has been */
} Book;

PER_ROW bool needs_book(const Rules *rules, Position position) {
  return rules->in_use & RULES_OF_HOLDING || is_compounded_short(rules, position);
}

/* `score` is that of opening on this row. */
PER_ROW Status book_add(Book *book, Score score, uint64_t row, const Quote *quote) {
  if (money_is_none(score.total))
    return STATUS_OK;
  return queue_push(&book->waiting, &(Opening){score, row, quote->sell, MONEY_MOST},
                    sizeof(Opening));
}

/* The position's score on this row: such that adding the gain of closing gives the best total. */
INTERNAL Status book_best(Book *book, const Rules *rules, Position position, uint64_t row,
                          const Quote *quote, Host *host, Score *best);

INTERNAL void book_free(Book *book);

#endif
