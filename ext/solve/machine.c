#include "machine.h"

static Layer layer_before_any_row(void) {
  return (Layer){{[POSITION_SHORT] = SCORE_NONE, [POSITION_LONG] = SCORE_NONE}};
}

PER_ROW bool keeps_book(MoveSet set, const Rules *rules, Position position) {
  return position >= set.first && position <= set.last && needs_book(rules, position);
}

Status machine_start(Machine *machine, const Rules *rules, size_t limit) {
  ASSERT(!machine->layers && limit <= ROW_LIMIT);
  size_t count = limit ? limit : 1;
  machine->layers = host_resize(NULL, (uint64_t)count * sizeof(Layer));
  if (!machine->layers)
    return STATUS_NO_MEMORY;
  machine->set = rules_moves(rules);
  machine->has_books = keeps_book(machine->set, rules, POSITION_SHORT) ||
                       keeps_book(machine->set, rules, POSITION_LONG);
  machine->layer_count = count;
  machine->limited = limit > 0;
  return STATUS_OK;
}

/* Moves that open start from `opening`, and others from `before`. Returns the moves taken, or
 * if it need not count trades, only keeps the totals. */
PER_ROW unsigned advance_layer(MoveSet set, bool counts, const Quote *quote, const Layer *before,
                               const Layer *opening, Layer *layer) {
  unsigned taken = 0;
  UNROLLED
  for (int i = 0; i < set.count; i++) {
    Move move = set.moves[i];
    Score from = (move_opens(move) ? opening : before)->at[move.from];
    if (RARELY(money_is_none(from.total) || !move_is_quoted(move, quote)))
      continue;
    Score score = {money_add(from.total, quoted_move_gain(move, quote)),
                   from.trades + move_opens(move)};
    if (!counts) {
      layer->at[move.to].total = wide_max(layer->at[move.to].total, score.total);
      continue;
    }
    bool displaces = score_displaces(score, layer->at[move.to]);
    layer->at[move.to] = score_select(displaces, score, layer->at[move.to]);
    taken |= (unsigned)displaces << i;
  }
  return taken;
}

/* Trades a layer's flat score for the one that it had a cooldown ago. */
PER_ROW Status cool(Machine *machine, uint64_t cooldown, Score *flat) {
  Score fresh = *flat;
  if (machine->rows < cooldown) {
    *flat = (Score){MONEY_ZERO, 0};
    return queue_push(&machine->cooling, &fresh, sizeof fresh);
  }
  /* Once full, it is a ring. */
  Score *slot = (Score *)machine->cooling.array.items + machine->coolest;
  machine->coolest = machine->coolest + 1 < machine->cooling.array.count ? machine->coolest + 1 : 0;
  *flat = *slot;
  *slot = fresh;
  return STATUS_OK;
}

PER_ROW Book *book_of(const Machine *machine, size_t layer, Position position) {
  return (Book *)machine->books.items + 2 * layer + (position == POSITION_LONG);
}

static unsigned booked_moves(const Machine *machine, const Rules *rules) {
  unsigned moves = 0;
  for (int i = 0; i < machine->set.count; i++) {
    Move move = machine->set.moves[i];
    moves |= (unsigned)(move_closes(move) && needs_book(rules, move.from)) << i;
  }
  return moves;
}

/* The books' best scores take the place of the layer's own, which then holds only this row's. */
PER_ROW Status consult_books(MoveSet set, Machine *machine, const Rules *rules, size_t index,
                             const Quote *quote, Host *host, Layer *before) {
  static const Book empty[2];
  if (machine->rows == 0)
    TRY(array_append(&machine->books, empty, COUNT_OF(empty), sizeof(Book)));
  UNROLLED
  for (Position side = POSITION_SHORT; side <= POSITION_LONG; side += 2) {
    if (!keeps_book(set, rules, side))
      continue;
    TRY(book_best(book_of(machine, index, side), rules, side, machine->rows, quote, host,
                  &before->at[side]));
    machine->layers[index].at[side] = SCORE_NONE;
  }
  return STATUS_OK;
}

PER_ROW Status update_books(MoveSet set, Machine *machine, const Rules *rules, size_t index,
                            const Quote *quote, unsigned taken) {
  unsigned closed = taken & machine->trail.booked_moves;
  for (int i = 0; closed >> i; i++) {
    if (!(closed >> i & 1))
      continue;
    /* A reversal opens too, so under a limit it closes a trade of the layer below. */
    size_t source = index - (machine->limited && move_opens(set.moves[i]));
    TRY(trail_add_hold(&machine->trail, book_of(machine, source, set.moves[i].from)->held));
  }
  UNROLLED
  for (Position side = POSITION_SHORT; side <= POSITION_LONG; side += 2) {
    if (keeps_book(set, rules, side))
      TRY(book_add(book_of(machine, index, side), machine->layers[index].at[side], machine->rows,
                   quote));
  }
  return STATUS_OK;
}

PER_ROW Status advance_row(MoveSet set, Machine *machine, const Rules *rules, const Quote *quote,
                           Host *host) {
  bool has_books = machine->has_books;
  Layer below = layer_before_any_row(); /* as it was before this row */
  for (size_t index = 0; index < machine->layer_count; index++, machine->cells++) {
    TRY(host_poll(host, machine->cells));
    Layer *layer = &machine->layers[index];
    if (machine->rows == 0)
      *layer = layer_before_any_row();
    Layer before = *layer;
    /* No closing move starts flat, so the cooled score can take that place. */
    if (rules->cooldown)
      TRY(cool(machine, rules->cooldown, &before.at[POSITION_FLAT]));
    if (has_books)
      TRY(consult_books(set, machine, rules, index, quote, host, &before));
    unsigned taken =
        advance_layer(set, true, quote, &before, machine->limited ? &below : &before, layer);
    if (machine->trail.bits)
      trail_add_cell(&machine->trail, taken);
    if (has_books)
      TRY(update_books(set, machine, rules, index, quote, taken));
    below = before;
  }
  machine->rows++;
  /* Under costly rules even a few layers are heavy. */
  return host_spend(host, machine->limited ? machine->layer_count * rules_step_cost(rules) : 1, 1);
}

PER_ROW Status run_layers(MoveSet set, Machine *machine, const Rules *rules, const Quote *quotes,
                          size_t count, Host *host) {
  for (size_t row = 0; row < count; row++)
    TRY(advance_row(set, machine, rules, &quotes[row], host));
  return STATUS_OK;
}

/* A fast path for one layer and no books, which keeps the scores in registers. */
PER_ROW Status run_one_layer(MoveSet set, bool counts, Machine *machine, const Rules *rules,
                             const Quote *quotes, size_t count, Host *host) {
  Layer layer = machine->rows ? *machine->layers : layer_before_any_row();
  for (size_t row = 0; row < count; row++, machine->rows++) {
    TRY(host_poll(host, (size_t)machine->rows));
    Layer before = layer;
    if (rules->cooldown)
      TRY(cool(machine, rules->cooldown, &before.at[POSITION_FLAT]));
    unsigned taken = advance_layer(set, counts, &quotes[row], &before, &before, &layer);
    if (counts && machine->trail.bits)
      trail_add_cell(&machine->trail, taken);
  }
  *machine->layers = layer;
  return STATUS_OK;
}

Status machine_run(Machine *machine, const Rules *rules, const Quote *quotes, size_t count,
                   Host *host) {
  if (machine->limited || machine->has_books)
    return WITH_MOVES_OF(rules, run_layers, machine, rules, quotes, count, host);
  if (machine->trail.bits || rules->in_use & RULE_MAX_TRADES)
    return WITH_MOVES_OF(rules, run_one_layer, true, machine, rules, quotes, count, host);
  return WITH_MOVES_OF(rules, run_one_layer, false, machine, rules, quotes, count, host);
}

Score machine_best(const Machine *machine) {
  ASSERT(machine->rows > 0);
  return machine->layers[machine->layer_count - 1].at[POSITION_FLAT];
}

void machine_free(Machine *machine) {
  host_free(machine->layers);
  array_free(&machine->cooling.array);
  for (size_t i = 0; i < machine->books.count; i++)
    book_free((Book *)machine->books.items + i);
  array_free(&machine->books);
  trail_free(&machine->trail);
  *machine = (Machine){0};
}

static Status run_problem(Machine *machine, const Problem *problem, size_t limit,
                          Solution *solution, uint64_t *trades) {
  TRY(machine_start(machine, problem->rules, limit));
  if (task_wants_trades(problem->task)) {
    machine->trail = (Trail){machine->set, machine->layer_count, machine->limited,
                             .booked_moves = booked_moves(machine, problem->rules)};
    TRY(trail_start(&machine->trail, problem->rows));
  }
  Burst burst;
  for (size_t first = 0; first < problem->rows; first += burst.count) {
    TRY(problem_fetch(problem, first, &burst));
    TRY(machine_run(machine, problem->rules, burst.quotes, burst.count, problem->host));
  }
  solution->total = machine_best(machine).total;
  *trades = machine_best(machine).trades;
  return machine->trail.bits ? trail_trace(&machine->trail, problem, &solution->trades) : STATUS_OK;
}

Status machine_solve(const Problem *problem, size_t limit, Solution *solution, uint64_t *trades) {
  Machine machine = {0};
  Status status = run_problem(&machine, problem, limit, solution, trades);
  machine_free(&machine);
  return status;
}
