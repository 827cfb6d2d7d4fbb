#include "machine.h"

static Layer layer_before_any_row(void) {
  Layer layer;
  for (int position = 0; position < POSITIONS; position++)
    layer.at[position] = (Score){position == POSITION_FLAT ? MONEY_ZERO : MONEY_NONE, 0};
  return layer;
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

static uint64_t choice_bit(const Machine *machine, size_t cell) {
  return (uint64_t)cell * (unsigned)machine->set.count;
}

/* Keeps what trace_trades needs, for so many rows. */
static Status start_recording(Machine *machine, size_t rows) {
  ASSERT(machine->rows == 0);
  /* A cell's bits are reached through two bytes, so the last needs one to spare. */
  machine->choices = host_resize(NULL, choice_bit(machine, rows * machine->layer_count) / 8 + 2);
  if (!machine->choices)
    return STATUS_NO_MEMORY;
  machine->choices[0] = 0;
  return STATUS_OK;
}

PER_ROW void append_choices(Machine *machine, unsigned taken) {
  uint64_t bit = choice_bit(machine, machine->cells);
  uint8_t *bytes = machine->choices + bit / 8;
  unsigned both = bytes[0] | taken << bit % 8;
  bytes[0] = (uint8_t)both;
  bytes[1] = (uint8_t)(both >> 8);
}

static unsigned choices_at(const Machine *machine, size_t cell) {
  uint64_t bit = choice_bit(machine, cell);
  const uint8_t *bytes = machine->choices + bit / 8;
  return (unsigned)(bytes[0] | bytes[1] << 8) >> bit % 8;
}

/* Moves that open start from `opening`, and others from `before`. Returns the moves taken. A tie
 * goes to the later row, which makes trades start and end at the end of a flat stretch. */
PER_ROW unsigned advance_layer(MoveSet set, const Money *gains, const Layer *before,
                               const Layer *opening, Layer *layer) {
  unsigned taken = 0;
  for (int i = 0; i < set.count; i++) {
    Move move = set.moves[i];
    const Score *from = &(move_opens(move) ? opening : before)->at[move.from];
    Score score = {money_add_or_none(from->total, gains[i]), from->trades + move_opens(move)};
    Score *best = &layer->at[move.to];
    if (money_is_none(score.total) || wide_less(score.total, best->total) ||
        (wide_equal(score.total, best->total) && score.trades > best->trades))
      continue;
    *best = score;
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

static Status advance_row(Machine *machine, const Rules *rules, const Quote *quote, Host *host) {
  Money gains[MOST_MOVES];
  for (int i = 0; i < machine->set.count; i++)
    gains[i] = move_gain(machine->set.moves[i], quote);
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
    const Layer *opening = machine->limited ? &earlier[1 - index % 2] : before;
    unsigned taken = advance_layer(machine->set, gains, before, opening, layer);
    if (machine->choices)
      append_choices(machine, taken);
  }
  machine->rows++;
  return host_spend(host, machine->layer_count);
}

Status machine_run(Machine *machine, const Rules *rules, const Quote *quotes, size_t count,
                   Host *host) {
  for (size_t row = 0; row < count; row++)
    TRY(advance_row(machine, rules, &quotes[row], host));
  return STATUS_OK;
}

Score machine_best(const Machine *machine) {
  ASSERT(machine->rows > 0);
  return machine->layers[machine->layer_count - 1].at[POSITION_FLAT];
}

/* The move that gave a position its score in a cell, or NULL if it stayed put. */
static const Move *move_into(const Machine *machine, size_t cell, Position position) {
  unsigned taken = choices_at(machine, cell);
  for (int i = machine->set.count - 1; i >= 0; i--) {
    if (taken >> i & 1 && machine->set.moves[i].to == position)
      return &machine->set.moves[i];
  }
  return NULL;
}

/* Appends the trades of the best score, the last first. */
static Status trace_trades(const Machine *machine, const Rules *rules, Host *host, Array *trades) {
  size_t layers = machine->layer_count;
  uint64_t cooling = 0;
  Trade trade = {0, 0, POSITION_FLAT};
  for (size_t row = (size_t)machine->rows; layers && row--;) {
    TRY(host_poll(host, row));
    if (cooling) {
      cooling--;
      continue;
    }
    const Move *move = move_into(machine, row * machine->layer_count + layers - 1, trade.position);
    if (!move)
      continue;
    if (move_opens(*move)) {
      trade.open_row = (uint32_t)row;
      TRY(array_push(trades, &trade, sizeof trade));
      layers -= machine->limited;
      cooling = rules->cooldown;
    }
    trade = (Trade){0, (uint32_t)row, move->from};
  }
  return STATUS_OK;
}

void machine_free(Machine *machine) {
  host_free(machine->layers);
  host_free(machine->choices);
  array_free(&machine->cooling.array);
  *machine = (Machine){0};
}

static Status run_problem(Machine *machine, const Problem *problem, size_t limit,
                          Solution *solution, uint64_t *trades) {
  TRY(machine_start(machine, problem->rules, limit));
  if (problem->task == TASK_TRADES)
    TRY(start_recording(machine, problem->rows));
  Burst burst;
  for (size_t first = 0; first < problem->rows; first += burst.count) {
    TRY(problem_fetch(problem, first, &burst));
    TRY(machine_run(machine, problem->rules, burst.quotes, burst.count, problem->host));
  }
  solution->total = machine_best(machine).total;
  *trades = machine_best(machine).trades;
  if (problem->task != TASK_TRADES)
    return STATUS_OK;
  return trace_trades(machine, problem->rules, problem->host, &solution->trades);
}

Status machine_solve(const Problem *problem, size_t limit, Solution *solution, uint64_t *trades) {
  Machine machine = {0};
  Status status = run_problem(&machine, problem, limit, solution, trades);
  machine_free(&machine);
  return status;
}
