/* Amounts of energy in order of their cost, with O(log n) work to add one, to take one from either
 * end, and to add up the cheapest.
 *
 * It is a B-tree, so the few pieces of a usual battery are one sorted array. Pieces leave only at
 * the ends, so no node ever needs to be merged. */
#pragma once

#include "../base/array.h"
#include "../base/host.h"
#include "energy.h"

typedef struct {
  Money cost;
  Energy length;
  uint32_t tag; /* the row; within the tree, the node below */
} Piece;

typedef enum { END_CHEAP, END_EXPENSIVE } End;

/* Zeroed memory is empty. */
typedef struct {
  Array nodes;
  uint32_t root;
  uint32_t spare; /* 1 + the first of a list of free nodes, or 0 */
  int height;     /* 0 if the root holds the pieces */
} Pieces;

/* It goes before or after the pieces of equal cost, as `end` says. */
INTERNAL Status pieces_add(Pieces *pieces, Money cost, Energy length, uint32_t tag, End end);

/* Whether a piece of that cost, added toward that end, would be the outermost. */
INTERNAL bool pieces_end_at(const Pieces *pieces, End end, Money cost);

/* Takes the piece at an end, or only `most` of it. */
INTERNAL void pieces_take(Pieces *pieces, End end, Energy most, Piece *taken);

/* Length times cost, over the cheapest `amount`. */
INTERNAL Status pieces_worth(Pieces *pieces, Energy amount, Host *host, Product *worth);
