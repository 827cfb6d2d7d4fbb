/* There are four kinds of moment: the battery draws or delivers, while the site imports or exports.
 * Each kind has variables for its share of a row, the battery's energy and the grid's, and its
 * limits shrink with that share. */
#include "house_reference.h"

enum { OUT = -1, IN = 1 };

/* Over the rows so far. */
typedef struct {
  Sum drawn, delivered, stored;
} Flows;

static Program program;

static void limit_by_share(int variable, int share, double most) {
  Sum excess = {{0}};
  excess.of[variable] = 1;
  excess.of[share] = -most;
  if (most != UNLIMITED)
    require_at_most(&program, &excess, 0);
}

static double load_of(const House *house, const HouseRow *row) {
  return fmax(row->load, 0) + fmax(-row->solar, 0) + house->standby * row->hours;
}

static double solar_of(const HouseRow *row) {
  return fmax(row->solar, 0) + fmax(-row->load, 0);
}

/* Returns the variable of its share. */
static int add_moments(const House *house, const HouseRow *row, int to_battery, int from_grid,
                       Flows *flows) {
  double load = load_of(house, row), solar = solar_of(row);
  double quote = from_grid == IN ? row->ask : row->price;
  double grid_limit = from_grid == IN ? fmax(house->import_limit * row->hours, load - solar)
                                      : house->export_limit * row->hours;
  double power = to_battery == IN ? house->power : house->discharge_power;
  bool is_barred = to_battery == from_grid &&
                   (to_battery == IN ? house->charges_from_solar : house->discharges_to_load);
  int share = add_variable(&program, 0);
  int battery = add_variable(&program, to_battery == OUT ? -house->fee : 0);
  int grid = add_variable(&program,
                          isnan(quote) ? 0 : -from_grid * quote - fabs(quote) * house->commission);
  limit_by_share(battery, share, is_barred ? 0 : power * row->hours);
  limit_by_share(grid, share, isnan(quote) ? 0 : grid_limit);

  Sum solar_used = {{0}};
  solar_used.of[share] = load;
  solar_used.of[battery] = to_battery;
  solar_used.of[grid] = -from_grid;
  require_at_least(&program, &solar_used, 0);
  solar_used.of[share] -= solar;
  require_at_most(&program, &solar_used, 0);

  (to_battery == IN ? &flows->drawn : &flows->delivered)->of[battery] = 1;
  flows->stored.of[battery] = to_battery == IN ? house->efficiency : -1;
  return share;
}

static void add_row(const House *house, const HouseRow *row, Flows *flows) {
  Sum shares = {{0}};
  for (int kind = 0; kind < 4; kind++)
    shares.of[add_moments(house, row, kind & 1 ? IN : OUT, kind & 2 ? IN : OUT, flows)] = 1;
  require_equal(&program, &shares, 1);
}

static double total_of_flows(const House *house, const HouseRow *row, double drawn,
                             double delivered) {
  Flows flows = {{{0}}, {{0}}, {{0}}};
  start_program(&program);
  add_row(house, row, &flows);
  require_equal(&program, &flows.drawn, drawn);
  require_equal(&program, &flows.delivered, delivered);
  return maximise(&program);
}

static double total_with_no_battery(const House *house, const HouseRow *row) {
  House bare = *house;
  bare.standby = 0;
  return total_of_flows(&bare, row, 0, 0);
}

double saving_of_flows(const House *house, const HouseRow *row, double drawn, double delivered) {
  return total_of_flows(house, row, drawn, delivered) - total_with_no_battery(house, row);
}

static double best_saving(const House *house, int first, int end) {
  Flows flows = {{{0}}, {{0}}, {{0}}};
  double idle = 0;
  for (int day = first; day < end; day++)
    idle += has_no_quote(&house->rows[day]) ? 0 : total_with_no_battery(house, &house->rows[day]);
  start_program(&program);
  for (int day = first; day < end; day++) {
    if (has_no_quote(&house->rows[day]))
      continue;
    add_row(house, &house->rows[day], &flows);
    require_at_least(&program, &flows.stored, -house->initial);
    require_at_most(&program, &flows.stored, house->capacity - house->initial);
  }
  /* With no rows there is no battery. */
  if (program.variables == 0)
    return 0;
  require_equal(&program, &flows.stored, house->final - house->initial);
  if (house->max_cycles != UNLIMITED)
    require_at_most(&program, &flows.delivered, house->max_cycles * house->capacity);
  return maximise(&program) - idle;
}

static double earnings(const House *house, const HouseRow *row, double grid) {
  double quote = grid > 0 ? row->ask : row->price;
  return -grid * quote - fabs(grid * quote) * house->commission;
}

/* The site chooses how much solar to use. Its earnings bend only where the grid's energy is 0. */
static double total_of_steady_draw(const House *house, const HouseRow *row, double draw) {
  double load = load_of(house, row), net_load = load - solar_of(row);
  double least = fmax(net_load + draw, -house->export_limit * row->hours);
  double most = fmin(load + draw, fmax(house->import_limit * row->hours, net_load));
  if (house->charges_from_solar && draw > 0)
    most = fmin(most, 0);
  return fmax(fmax(earnings(house, row, least), earnings(house, row, most)),
              earnings(house, row, fmin(fmax(least, 0), most)));
}

Action inverter_action(const House *house, const HouseRow *row, double level) {
  double surplus = solar_of(row) - load_of(house, row);
  double room = (house->capacity - level) / house->efficiency;
  Action action = {.bought = fmin(fmin(surplus, house->power * row->hours), room),
                   .sold = fmin(fmin(-surplus, house->discharge_power * row->hours), level)};
  /* Anything smaller is the rounding of doubles. */
  action.bought = action.bought > 1e-12 ? action.bought : 0;
  action.sold = action.sold > 1e-12 ? action.sold : 0;
  action.level = level + house->efficiency * action.bought - action.sold;
  action.cash = total_of_steady_draw(house, row, action.bought - action.sold) -
                house->fee * action.sold - total_with_no_battery(house, row);
  return action;
}

double reference_saving(const House *house, int first, int end) {
  if (!house->is_self_consuming)
    return best_saving(house, first, end);
  double level = house->initial, saving = 0;
  for (int day = first; day < end; day++) {
    if (has_no_quote(&house->rows[day]))
      continue;
    Action action = inverter_action(house, &house->rows[day], level);
    level = action.level;
    saving += action.cash;
  }
  return saving;
}
