/* A battery's best total, in O(log n) a row and with no grid of levels.
 *
 * The best total, as a function of the level, is concave and piecewise linear. It is kept as its
 * value at the lowest level, and its pieces: what each further amount costs to have. A row first
 * delivers all that it can, and then adds the pieces of its moves: for not having delivered, and
 * for charging. The function is cut back to between empty and full, and what is cut from the cheap
 * end is what was done. */
#include "battery.h"

/* About 1e-9. Less is let pass, or one price of 1e-17 could refuse a total of 0. */
#define HARMLESS_ERROR ((Money){UINT64_C(1) << 30, 0})

/* For time limits: a search reports its work after this many rows, each of so many steps. */
#define ROWS_BETWEEN_REPORTS 64
#define STEPS_FOR_A_PERIOD 10

typedef struct {
  size_t rank;
  BothWays both_ways;
} BothWaysRow;

/* With no `changes` to keep, a piece's tag says only whether taking it saves a delivery. */
PER_ROW uint32_t tag_of(const Battery *battery, bool saves_delivery) {
  return battery->changes ? battery->rows : saves_delivery;
}

/* What is cut from the cheap end is settled. What is cut from the other will never be done. */
PER_ROW Status cut(Battery *battery, End end, Energy amount, Host *host) {
  for (size_t step = 0; energy_less(ENERGY_ZERO, amount); step++) {
    TRY(host_poll(host, step));
    Piece taken;
    pieces_take(&battery->pieces, end, amount, &taken);
    amount = energy_subtract(amount, taken.length);
    if (end == END_EXPENSIVE)
      continue;
    battery->value = product_add(battery->value, worth_of(taken.length, wide_negate(taken.cost)));
    if (battery->changes)
      battery->changes[taken.tag] = energy_add(battery->changes[taken.tag], taken.length);
    else if (taken.tag)
      battery->most_delivered = energy_subtract(battery->most_delivered, taken.length);
  }
  return STATUS_OK;
}

/* Of equal costs, not delivering comes first and charging last, so no trade is for nothing. */
PER_ROW Status add_piece(Battery *battery, const Moves *moves, int piece) {
  Energy from = moves->corners[piece].level;
  Energy length = energy_subtract(moves->corners[piece + 1].level, from);
  Money cost = moves->costs[piece];
  if (!energy_is_negative(from))
    return pieces_add(&battery->pieces, cost, length, tag_of(battery, false), END_EXPENSIVE);
  bool goes_both_ways = piece == moves->both_ways_piece;
  battery->value =
      product_add(battery->value, worth_of(goes_both_ways ? energy_negate(from) : length,
                                           goes_both_ways ? moves->both_ways_sale : cost));
  if (goes_both_ways && battery->changes)
    TRY(array_push(&battery->both_ways_rows, &(BothWaysRow){battery->rows, moves->both_ways},
                   sizeof(BothWaysRow)));
  return pieces_add(&battery->pieces, cost, length,
                    tag_of(battery, battery->counts_deliveries && !goes_both_ways), END_CHEAP);
}

PER_ROW Status add_moves(Battery *battery, const Moves *moves, Host *host) {
  int first = 0, end = moves->pieces;
  /* A fast path: an empty or full battery would at once cut away a piece at that end. */
  while (energy_is_zero(battery->lowest) && first < end &&
         !energy_is_positive(moves->corners[first + 1].level) &&
         pieces_end_at(&battery->pieces, END_CHEAP, moves->costs[first]))
    first++;
  while (energy_equal(battery->highest, battery->rules->full) && first < end &&
         !energy_is_negative(moves->corners[end - 1].level) &&
         pieces_end_at(&battery->pieces, END_EXPENSIVE, moves->costs[end - 1]))
    end--;
  for (int piece = first; piece < end; piece++)
    TRY(add_piece(battery, moves, piece));
  Energy down = moves->corners[first].level;
  if (battery->changes)
    battery->changes[battery->rows] = down;
  if (RARELY(battery->counts_deliveries))
    energy_accumulate(&battery->most_delivered, energy_max(energy_negate(down), ENERGY_ZERO));
  battery->rows++;
  Energy lowest = energy_add(battery->lowest, down);
  Energy highest = energy_add(battery->highest, moves->corners[end].level);
  TRY(cut(battery, END_CHEAP, energy_negate(lowest), host));
  TRY(cut(battery, END_EXPENSIVE, energy_subtract(highest, battery->rules->full), host));
  battery->lowest = energy_max(lowest, ENERGY_ZERO);
  battery->highest = energy_min(highest, battery->rules->full);
  return STATUS_OK;
}

PER_ROW Status add_best_moves(Battery *battery, const BatteryRules *rules, const Period *period,
                              Host *host) {
  Moves moves;
  find_moves(&moves, rules, &battery->rates, period, battery->penalty);
  note_fault(&battery->fault, moves.status);
  if (RARELY(!energy_is_zero(moves.rounded)))
    energy_accumulate(&battery->rounded, moves.rounded);
  if (RARELY(!energy_is_zero(battery->rates.standby))) { /* times the efficiency, as costs are */
    Energy with = {after_losses(rules, moves.idle.grid.count)},
           without = {after_losses(rules, moves.bare_grid.count)};
    battery->value = product_add(battery->value, paid_between(&period->quote, with, without));
  }
  return add_moves(battery, &moves, host);
}

/* It has one level, and no pieces. */
static OUT_OF_LINE void add_inverter_step(Battery *battery, const Period *period) {
  InverterStep step = follow_house(battery->rules, &battery->rates, period, battery->lowest);
  note_fault(&battery->fault, battery->rates.fault);
  battery->highest = energy_max(battery->lowest, step.level);
  battery->lowest = step.level;
  battery->value = product_add(battery->value, step.saved);
}

Status battery_add(Battery *battery, const BatteryRules *rules, const Period *period, Host *host) {
  if (!battery->rules) {
    battery->rules = rules;
    battery->tolerance = (Energy){wide_shift_right(rules->full.count, 40)};
    battery->counts_deliveries = rules->limits_cycles && !battery->changes;
    battery->lowest = battery->highest = rules->first_level;
  }
  if (!wide_equal(period->minutes, battery->rates.minutes)) {
    rates_for_row(&battery->rates, rules, period->minutes);
    Energy slower = energy_min(battery->rates.most_in, battery->rates.most_out);
    battery->tolerance =
        energy_min(battery->tolerance, (Energy){wide_shift_right(slower.count, 20)});
  }
  if (RARELY(battery->counts_deliveries) &&
      !energy_less(energy_subtract(battery->most_delivered, rules->full), rules->allowed))
    return STATUS_OK; /* for good: no later total can come from here */
  if (RARELY(rules->follows_house))
    add_inverter_step(battery, period);
  else
    TRY(add_best_moves(battery, rules, period, host));
  if (RARELY(energy_equal(battery->highest, ENERGY_MOST)))
    note_fault(&battery->fault, STATUS_CAPACITY_OVERFLOW);
  if (RARELY(product_is_near_overflow(battery->value)))
    note_fault(&battery->fault, STATUS_OVERFLOW);
  return STATUS_OK;
}

/* From the lowest level to the one nearest `final` that it can end on. */
static Energy last_rise(const Battery *battery) {
  Energy level = energy_min(battery->rules->last_level, battery->highest);
  return energy_max(energy_subtract(level, battery->lowest), ENERGY_ZERO);
}

static Status final_worth(Battery *battery, Host *host, Product *worth) {
  Energy rise = last_rise(battery), final = energy_add(battery->lowest, rise);
  TRY(battery->fault);
  *worth = battery->value;
  if (battery->rules->follows_house)
    return STATUS_OK;
  if (!energy_is_within(energy_subtract(final, battery->rules->last_level), battery->tolerance))
    return STATUS_OUT_OF_REACH;
  Product cost;
  TRY(pieces_worth(&battery->pieces, rise, host, &cost));
  *worth = product_subtract(*worth, cost);
  return STATUS_OK;
}

Status total_of_worth(const BatteryRules *rules, Product worth, Energy rounded, Money *total) {
  *total = money_of_worth(worth, rules->follows_house ? MONEY_ONE : rules->efficiency);
  /* Each rounded cost is off by up to one in its last place. */
  Money bearable = wide_max(HARMLESS_ERROR, wide_shift_right(wide_magnitude(*total), PRECISE_BITS));
  if (!energy_is_zero(rounded) &&
      wide_less(bearable, money_of_worth(worth_of(rounded, (Money){1, 0}), rules->efficiency)))
    return STATUS_IMPRECISE;
  return wide_less(*total, MONEY_TOTAL_LIMIT) ? STATUS_OK : STATUS_OVERFLOW;
}

Status battery_total(Battery *battery, Host *host, Money *total) {
  const BatteryRules *rules = battery->rules;
  Product worth;
  *total = MONEY_ZERO;
  if (!rules)
    return STATUS_OK;
  if (battery->counts_deliveries && !energy_less(battery->most_delivered, rules->allowed))
    return STATUS_UNPROVEN;
  TRY(final_worth(battery, host, &worth));
  return total_of_worth(rules, worth, battery->rounded, total);
}

void battery_free(Battery *battery) {
  array_free(&battery->pieces.nodes);
  array_free(&battery->both_ways_rows);
}

static Status add_up_delivered(const Battery *battery, Host *host, Energy *delivered) {
  const BothWaysRow *both_ways_rows = battery->both_ways_rows.items;
  *delivered = ENERGY_ZERO;
  for (size_t rank = 0, next = 0; rank < battery->rows; rank++) {
    TRY(host_poll(host, rank));
    Energy change = battery->changes[rank];
    Energy out = next < battery->both_ways_rows.count && both_ways_rows[next].rank == rank
                     ? delivered_both_ways(&both_ways_rows[next++].both_ways, change)
                     : energy_max(energy_negate(change), ENERGY_ZERO);
    *delivered = energy_min(energy_add(*delivered, out), ENERGY_MOST);
  }
  return STATUS_OK;
}

static Status run_battery(Battery *battery, const Problem *problem, Schedule *schedule) {
  Period period = {0};
  ASSERT(problem->rows > 0); /* the first gives it its rules */
  for (size_t rank = 0; rank < problem->rows; rank++) {
    TRY(host_poll(problem->host, rank));
    if (rank % ROWS_BETWEEN_REPORTS == 0 && !wide_is_zero(schedule->penalty))
      TRY(host_spend(problem->host, ROWS_BETWEEN_REPORTS, STEPS_FOR_A_PERIOD));
    fetch_period(problem, rank, &period);
    TRY(battery_add(battery, problem->battery, &period, problem->host));
  }
  TRY(final_worth(battery, problem->host, &schedule->worth));
  schedule->tolerance = battery->tolerance;
  schedule->rounded = battery->rounded;
  if (!battery->changes)
    return STATUS_OK;
  TRY(cut(battery, END_CHEAP, last_rise(battery), problem->host));
  TRY(add_up_delivered(battery, problem->host, &schedule->delivered));
  schedule->worth = product_add(schedule->worth, worth_of(schedule->delivered, schedule->penalty));
  return STATUS_OK;
}

Status find_schedule(const Problem *problem, bool in_full, Schedule *schedule) {
  ASSERT(in_full || wide_is_zero(schedule->penalty));
  if (in_full)
    TRY(array_reserve(&schedule->changes, problem->rows, sizeof(Energy)));
  Battery battery = {.penalty = schedule->penalty, .changes = schedule->changes.items};
  Status status = run_battery(&battery, problem, schedule);
  battery_free(&battery);
  return status;
}

Status battery_solve(const Problem *problem, BatterySolution *solution) {
  Schedule *best = &solution->schedules[0];
  TRY(find_schedule(problem, problem->wants_plan && !problem->battery->follows_house, best));
  return total_of_worth(problem->battery, best->worth, best->rounded, &solution->total);
}
