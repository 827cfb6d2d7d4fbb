#include "machine.h"

#define BEFORE_ANY_ROW ((Layer){{[POSITION_SHORT] = SCORE_NONE, [POSITION_LONG] = SCORE_NONE}})

static Status machine_start(Machine *machine, const TradeRules *rules, size_t limit) {
  ASSERT(!machine->layers && limit <= ROW_LIMIT);
  machine->tracks_openings = needs_open_positions(rules, rules_moves(rules).first_side);
  machine->layer_count = limit ? limit : 1;
  machine->limited = limit > 0;
  machine->layers = host_resize(NULL, (uint64_t)machine->layer_count * sizeof(Layer));
  return machine->layers ? STATUS_OK : STATUS_NO_MEMORY;
}

/* By masks: prices rise and fall at random, so a branch here is mispredicted half the time. */
PER_ROW Score score_select(bool take_first, Score a, Score b) {
  uint64_t mask = 0 - (uint64_t)take_first;
  return (Score){{b.total.low ^ ((a.total.low ^ b.total.low) & mask),
                  b.total.high ^ ((a.total.high ^ b.total.high) & mask)},
                 b.trades ^ ((a.trades ^ b.trades) & mask)};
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

PER_ROW OpenPositions *open_positions_of(const Machine *machine, size_t layer, Position position) {
  return (OpenPositions *)machine->open_positions.items + 2 * layer + (position == POSITION_LONG);
}

/* The best open positions take the place of the layer's own, which then holds only this row's. */
PER_ROW Status consult_open_positions(MoveSet set, Machine *machine, const TradeRules *rules,
                                      size_t index, const Quote *quote, Host *host, Layer *before) {
  static const OpenPositions empty[2];
  if (machine->rows == 0)
    TRY(array_append(&machine->open_positions, empty, COUNT_OF(empty), sizeof(OpenPositions)));
  for (Position side = set.first_side; side <= set.last; side += 2) {
    if (!needs_open_positions(rules, side))
      continue;
    TRY(best_open_position(open_positions_of(machine, index, side), rules, side, machine->rows,
                           quote, host, &before->at[side]));
    machine->layers[index].at[side] = SCORE_NONE;
  }
  return STATUS_OK;
}

PER_ROW Status update_open_positions(MoveSet set, Machine *machine, const TradeRules *rules,
                                     size_t index, const Quote *quote, unsigned taken) {
  unsigned closed = taken & machine->traceback.held_moves;
  for (int i = 0; closed >> i; i++) {
    if (!(closed >> i & 1))
      continue;
    /* A reversal opens too, so under a limit it closes a trade of the layer below. */
    size_t source = index - (machine->limited && move_opens(set.moves[i]));
    TRY(traceback_add_hold(&machine->traceback,
                           open_positions_of(machine, source, set.moves[i].from)->held));
  }
  for (Position side = set.first_side; side <= set.last; side += 2) {
    if (needs_open_positions(rules, side))
      TRY(add_open_position(open_positions_of(machine, index, side), rules,
                            machine->layers[index].at[side], machine->rows, quote));
  }
  return STATUS_OK;
}

PER_ROW Status advance_row(MoveSet set, Machine *machine, const TradeRules *rules,
                           const Quote *quote, Host *host) {
  bool tracks_openings = machine->tracks_openings;
  Layer below = BEFORE_ANY_ROW; /* as it was before this row */
  for (size_t index = 0; index < machine->layer_count; index++, machine->steps++) {
    TRY(host_poll(host, machine->steps));
    Layer *layer = &machine->layers[index];
    if (machine->rows == 0)
      *layer = BEFORE_ANY_ROW;
    Layer before = *layer;
    /* No closing move starts flat, so the cooled score can take that place. */
    TRY(cool_down(&machine->cooldown, rules, machine->rows, &before.at[POSITION_FLAT]));
    if (tracks_openings)
      TRY(consult_open_positions(set, machine, rules, index, quote, host, &before));
    unsigned taken =
        advance_layer(set, true, quote, &before, machine->limited ? &below : &before, layer);
    if (machine->traceback.bits)
      traceback_add_step(&machine->traceback, taken);
    if (tracks_openings)
      TRY(update_open_positions(set, machine, rules, index, quote, taken));
    below = before;
  }
  machine->rows++;
  /* Under costly rules even a few layers are heavy. */
  return host_spend(host, machine->limited ? machine->layer_count * rules_step_cost(rules) : 1, 1);
}

/* A fast path for one layer and no open positions to track, which keeps the scores in registers. */
PER_ROW Status run_one_layer(MoveSet set, bool counts, Machine *machine, const TradeRules *rules,
                             const Quote *quotes, size_t count, Host *host) {
  Layer layer = machine->rows ? *machine->layers : BEFORE_ANY_ROW;
  for (size_t row = 0; row < count; row++, machine->rows++) {
    TRY(host_poll(host, (size_t)machine->rows));
    Layer before = layer;
    TRY(cool_down(&machine->cooldown, rules, machine->rows, &before.at[POSITION_FLAT]));
    unsigned taken = advance_layer(set, counts, &quotes[row], &before, &before, &layer);
    if (counts && machine->traceback.bits)
      traceback_add_step(&machine->traceback, taken);
  }
  *machine->layers = layer;
  return STATUS_OK;
}

Status machine_run(Machine *machine, const TradeRules *rules, size_t limit, const Quote *quotes,
                   size_t count, Host *host) {
  if (!machine->layers)
    TRY(machine_start(machine, rules, limit));
  if (!machine->limited && !machine->tracks_openings)
    return machine->traceback.bits || rules->is_limited
               ? WITH_MOVES_OF(rules, run_one_layer, true, machine, rules, quotes, count, host)
               : WITH_MOVES_OF(rules, run_one_layer, false, machine, rules, quotes, count, host);
  for (size_t row = 0; row < count; row++)
    TRY(WITH_MOVES_OF(rules, advance_row, machine, rules, &quotes[row], host));
  return STATUS_OK;
}

Score machine_best(const Machine *machine) {
  return machine->rows ? machine->layers[machine->layer_count - 1].at[POSITION_FLAT] : (Score){0};
}

void machine_free(Machine *machine) {
  host_free(machine->layers);
  array_free(&machine->cooldown.scores.array);
  for (size_t i = 0; i < machine->open_positions.count; i++)
    open_positions_free((OpenPositions *)machine->open_positions.items + i);
  array_free(&machine->open_positions);
  host_free(machine->traceback.bits);
  array_free(&machine->traceback.holds);
}

static Status run_problem(Machine *machine, const Problem *problem, size_t limit, Array *trades) {
  Batch batch;
  if (problem->wants_plan)
    TRY(traceback_start(&machine->traceback, problem, limit));
  for (size_t first = 0; first < problem->rows; first += batch.count) {
    TRY(fetch_batch(problem, first, &batch));
    TRY(machine_run(machine, problem->trade, limit, batch.quotes, batch.count, problem->host));
  }
  return problem->wants_plan ? traceback_trades(&machine->traceback, problem, trades) : STATUS_OK;
}

Status solve_in_layers(const Problem *problem, size_t limit, TradeSolution *solution) {
  Machine machine = {0};
  array_free(&solution->trades);
  Status status = run_problem(&machine, problem, limit, &solution->trades);
  solution->total = machine_best(&machine).total;
  solution->count = machine_best(&machine).trades;
  machine_free(&machine);
  return status;
}

/* A limit takes O(n k) time, unless one unlimited pass shows that it does not bind. */
Status machine_solve(const Problem *problem, TradeSolution *solution) {
  uint64_t limit = problem->trade->max_trades;
  TRY(solve_in_layers(problem, 0, solution));
  if (!problem->trade->is_limited || solution->count <= limit)
    return STATUS_OK;
  if (problem->wants_plan && limit * problem->rows > TABLE_LIMIT)
    return STATUS_TABLE_TOO_LARGE;
  return solve_in_layers(problem, (size_t)limit, solution);
}
