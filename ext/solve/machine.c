#include "machine.h"

static Layer layer_before_any_row(void) {
  return (Layer){{[POSITION_SHORT] = SCORE_NONE, [POSITION_LONG] = SCORE_NONE}};
}

Status machine_start(Machine *machine, const Rules *rules, size_t limit) {
  ASSERT(!machine->layers && limit <= ROW_LIMIT);
  size_t count = limit ? limit : 1;
  machine->layers = host_resize(NULL, (uint64_t)count * sizeof(Layer));
  if (!machine->layers)
    return STATUS_NO_MEMORY;
  machine->set = rules_moves(rules);
  machine->layer_count = count;
  machine->limited = limit > 0;
  return STATUS_OK;
}

/* Moves that open start from `opening`, and others from `before`. Returns the moves taken. */
PER_ROW unsigned advance_layer(MoveSet set, const Money *gains, const Layer *before,
                               const Layer *opening, Layer *layer) {
  unsigned taken = 0;
  for (int i = 0; i < set.count; i++) {
    Move move = set.moves[i];
    const Score *from = &(move_opens(move) ? opening : before)->at[move.from];
    Score score = {money_add_or_none(from->total, gains[i]), from->trades + move_opens(move)};
    if (money_is_none(score.total) || !score_displaces(score, layer->at[move.to]))
      continue;
    layer->at[move.to] = score;
    taken |= 1U << i;
  }
  return taken;
}

/* Trades a layer's flat score for the one that it had a cooldown ago. */
static Status cool(Machine *machine, uint64_t cooldown, Score *flat) {
  Score fresh = *flat;
  *flat = (Score){MONEY_ZERO, 0};
  if (machine->rows >= cooldown)
    *flat = *(Score *)queue_pop(&machine->cooling, sizeof(Score));
  return queue_push(&machine->cooling, &fresh, sizeof fresh);
}

PER_ROW Book *book_of(const Machine *machine, size_t layer, Position position) {
  return (Book *)machine->books.items + 2 * layer + (position == POSITION_LONG);
}

PER_ROW bool keeps_book(const Machine *machine, const Rules *rules, Position position) {
  return position >= machine->set.first && position <= machine->set.last &&
         needs_book(rules, position);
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
PER_ROW Status consult_books(Machine *machine, const Rules *rules, size_t index, const Quote *quote,
                             Host *host, Layer *before) {
  static const Book empty[2];
  if (machine->rows == 0)
    TRY(array_append(&machine->books, empty, COUNT_OF(empty), sizeof(Book)));
  for (Position side = POSITION_SHORT; side <= POSITION_LONG; side += 2) {
    if (!keeps_book(machine, rules, side))
      continue;
    TRY(book_best(book_of(machine, index, side), rules, side, machine->rows, quote, host,
                  &before->at[side]));
    machine->layers[index].at[side] = SCORE_NONE;
  }
  return STATUS_OK;
}

PER_ROW Status update_books(Machine *machine, const Rules *rules, size_t index, const Quote *quote,
                            unsigned taken) {
  unsigned closed = taken & machine->trail.booked_moves;
  for (int i = 0; closed >> i; i++) {
    if (closed >> i & 1)
      TRY(trail_add_hold(&machine->trail,
                         book_of(machine, index, machine->set.moves[i].from)->held));
  }
  for (Position side = POSITION_SHORT; side <= POSITION_LONG; side += 2) {
    if (keeps_book(machine, rules, side))
      TRY(book_add(book_of(machine, index, side), machine->layers[index].at[side], machine->rows,
                   quote));
  }
  return STATUS_OK;
}

PER_ROW Status advance_row(Machine *machine, const Rules *rules, MoveSet set, bool has_books,
                           const Quote *quote, Host *host) {
  Money gains[MOST_MOVES];
  for (int i = 0; i < set.count; i++)
    gains[i] = move_gain(set.moves[i], quote);
  /* As they were before this row: each layer and the one below it, in turns. */
  Layer earlier[2];
  earlier[1] = layer_before_any_row();
  for (size_t index = 0; index < machine->layer_count; index++, machine->cells++) {
    TRY(host_poll(host, machine->cells));
    Layer *layer = &machine->layers[index];
    Layer *before = &earlier[index % 2];
    if (machine->rows == 0)
      *layer = layer_before_any_row();
    *before = *layer;
    /* No closing move starts flat, so the cooled score can take that place. */
    if (rules->cooldown)
      TRY(cool(machine, rules->cooldown, &before->at[POSITION_FLAT]));
    if (has_books)
      TRY(consult_books(machine, rules, index, quote, host, before));
    const Layer *opening = machine->limited ? &earlier[1 - index % 2] : before;
    unsigned taken = advance_layer(set, gains, before, opening, layer);
    if (machine->trail.bits)
      trail_add_cell(&machine->trail, taken);
    if (has_books)
      TRY(update_books(machine, rules, index, quote, taken));
  }
  machine->rows++;
  return host_spend(host, machine->layer_count, rules_step_cost(rules));
}

Status machine_run(Machine *machine, const Rules *rules, const Quote *quotes, size_t count,
                   Host *host) {
  bool has_books =
      keeps_book(machine, rules, POSITION_SHORT) || keeps_book(machine, rules, POSITION_LONG);
  for (size_t row = 0; row < count; row++)
    TRY(advance_row(machine, rules, machine->set, has_books, &quotes[row], host));
  return STATUS_OK;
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
