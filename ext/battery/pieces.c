#include "pieces.h"

#define NODE_ROOM 64
#define MOST_HEIGHT 8

/* Above the lowest level, an entry has the least cost under it, and no length. */
typedef struct {
  int first; /* the entries are room[first] and on, so that either end is quick to take */
  int count;
  bool summed; /* `length` and `worth` hold, for all that is under it */
  Energy length;
  Product worth;
  Piece room[NODE_ROOM];
} Node;

PER_ROW Node *node_at(const Pieces *pieces, uint32_t index) {
  return (Node *)pieces->nodes.items + index;
}

PER_ROW Piece *entries_of(Node *node) {
  return node->room + node->first;
}

PER_ROW Piece *end_of(Node *node, End end) {
  return entries_of(node) + (end == END_EXPENSIVE ? node->count - 1 : 0);
}

/* How many of the entries cost no more than that. No comparison waits for the one before it. */
PER_ROW int count_up_to(const Piece *entries, int count, Money cost) {
  const int stride = 6;
  int start = 0;
  for (int i = stride; i < count; i += stride)
    start += wide_less(cost, entries[i].cost) ? 0 : stride;
  int found = start;
  UNROLLED
  for (int i = 0; i < stride; i++) {
    bool exists = start + i < count;
    found += (int)exists & (int)!wide_less(cost, entries[exists ? start + i : 0].cost);
  }
  return found;
}

/* Makes a gap before entry `at`, by moving the entries toward `end` if there is room there. */
PER_ROW Piece *open_gap(Node *node, int at, End end) {
  ASSERT(node->count < NODE_ROOM);
  Piece *entries = entries_of(node);
  if (end == END_CHEAP ? node->first > 0 : node->first + node->count == NODE_ROOM) {
    memmove(entries - 1, entries, (size_t)at * sizeof *entries);
    node->first--;
  } else {
    memmove(entries + at + 1, entries + at, (size_t)(node->count - at) * sizeof *entries);
  }
  node->count++;
  return entries_of(node) + at;
}

static uint32_t new_node(Pieces *pieces) {
  uint32_t index = pieces->spare ? pieces->spare - 1 : (uint32_t)pieces->nodes.count++;
  ASSERT(index < pieces->nodes.capacity);
  Node *node = node_at(pieces, index);
  if (pieces->spare)
    pieces->spare = node->room[0].tag;
  node->first = node->count = 0;
  node->summed = false;
  return index;
}

static void release_node(Pieces *pieces, uint32_t index) {
  node_at(pieces, index)->room[0].tag = pieces->spare;
  pieces->spare = index + 1;
}

/* Moves the more expensive half of a full node to a new one, beside it under `parent`. */
static void split_child(Pieces *pieces, Node *parent, int at) {
  uint32_t index = new_node(pieces);
  Node *full = node_at(pieces, entries_of(parent)[at].tag), *half = node_at(pieces, index);
  full->count = half->count = NODE_ROOM / 2;
  full->summed = false;
  memcpy(half->room, full->room + full->count, sizeof full->room / 2);
  Piece *entry = open_gap(parent, at + 1, END_EXPENSIVE);
  *entry = half->room[0];
  entry->tag = index;
}

/* Full nodes are split on the way down, so a parent always has room. */
Status pieces_add(Pieces *pieces, Money cost, Energy length, uint32_t tag, End end) {
  Money rank = wide_subtract(cost, (Wide){end == END_CHEAP, 0});
  TRY(array_reserve(&pieces->nodes, pieces->nodes.count + (size_t)pieces->height + 2,
                    sizeof(Node)));
  if (pieces->nodes.count == 0)
    pieces->root = new_node(pieces);
  if (node_at(pieces, pieces->root)->count == NODE_ROOM) {
    uint32_t top = new_node(pieces);
    *open_gap(node_at(pieces, top), 0, END_EXPENSIVE) = (Piece){.tag = pieces->root};
    pieces->root = top;
    pieces->height++;
    ASSERT(pieces->height < MOST_HEIGHT);
  }
  Node *node = node_at(pieces, pieces->root);
  for (int level = pieces->height; level; level--) {
    node->summed = false;
    int at = node->count > 1 ? count_up_to(entries_of(node) + 1, node->count - 1, rank) : 0;
    if (node_at(pieces, entries_of(node)[at].tag)->count == NODE_ROOM) {
      split_child(pieces, node, at);
      at += !wide_less(rank, entries_of(node)[at + 1].cost);
    }
    node = node_at(pieces, entries_of(node)[at].tag);
  }
  node->summed = false;
  Piece *entry =
      open_gap(node, node->count ? count_up_to(entries_of(node), node->count, rank) : 0, end);
  entry->cost = cost;
  entry->length = length;
  entry->tag = tag;
  return STATUS_OK;
}

bool pieces_end_at(const Pieces *pieces, End end, Money cost) {
  if (pieces->nodes.count == 0 || node_at(pieces, pieces->root)->count == 0)
    return true;
  const Piece *piece = end_of(node_at(pieces, pieces->root), end);
  for (int level = pieces->height; level; level--)
    piece = end_of(node_at(pieces, piece->tag), end);
  return end == END_EXPENSIVE ? !wide_less(cost, piece->cost) : !wide_less(piece->cost, cost);
}

void pieces_take(Pieces *pieces, End end, Energy most, Piece *taken) {
  uint32_t path[MOST_HEIGHT], below = pieces->root;
  Piece *piece = NULL;
  int level = pieces->height;
  do {
    Node *node = node_at(pieces, path[level] = below);
    ASSERT(node->count > 0);
    node->summed = false;
    piece = end_of(node, end);
    below = piece->tag;
  } while (level--);
  Energy left = energy_subtract(piece->length, most);
  taken->cost = piece->cost;
  taken->tag = piece->tag;
  if (energy_less(ENERGY_ZERO, left)) {
    piece->length = left;
    taken->length = most;
    return;
  }
  taken->length = energy_add(most, left);
  for (level = 0;; level++) {
    Node *node = node_at(pieces, path[level]);
    node->count--;
    node->first += end == END_CHEAP;
    if (node->count || level == pieces->height)
      break;
    release_node(pieces, path[level]);
  }
  for (; pieces->height && node_at(pieces, pieces->root)->count == 1; pieces->height--) {
    uint32_t top = pieces->root;
    pieces->root = entries_of(node_at(pieces, top))[0].tag;
    release_node(pieces, top);
  }
}

typedef struct {
  Pieces *pieces;
  Host *host;
  size_t steps;
  Energy left;
  Product worth;
} Summing;

/* A node that is wholly within the amount keeps its sums, until it next changes. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static Status add_up(Summing *sum, Node *node, int level) {
  if (node->summed && !energy_less(sum->left, node->length)) {
    sum->left = energy_subtract(sum->left, node->length);
    sum->worth = product_add(sum->worth, node->worth);
    return STATUS_OK;
  }
  Summing before = *sum;
  for (int i = 0; i < node->count && !energy_is_zero(sum->left); i++) {
    TRY(host_poll(sum->host, sum->steps++));
    const Piece *entry = &entries_of(node)[i];
    if (level) {
      TRY(add_up(sum, node_at(sum->pieces, entry->tag), level - 1));
    } else {
      Energy length = energy_min(sum->left, entry->length);
      sum->left = energy_subtract(sum->left, length);
      sum->worth = product_add(sum->worth, worth_of(length, entry->cost));
    }
  }
  if (!energy_is_zero(sum->left)) {
    node->summed = true;
    node->length = energy_subtract(before.left, sum->left);
    node->worth = product_subtract(sum->worth, before.worth);
  }
  return STATUS_OK;
}

Status pieces_worth(Pieces *pieces, Energy amount, Host *host, Product *worth) {
  Summing sum = {.pieces = pieces, .host = host, .left = amount};
  if (!energy_is_zero(amount))
    TRY(add_up(&sum, node_at(pieces, pieces->root), pieces->height));
  ASSERT(energy_is_zero(sum.left));
  *worth = sum.worth;
  return STATUS_OK;
}
