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

/* Returns the variable of its share. */
static int add_moments(const House *house, const HouseRow *row, int to_battery, int from_grid,
                       Flows *flows) {
  double load = fmax(row->load, 0) + fmax(-row->solar, 0);
  double solar = fmax(row->solar, 0) + fmax(-row->load, 0);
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

double saving_of_flows(const House *house, const HouseRow *row, double drawn, double delivered) {
  return total_of_flows(house, row, drawn, delivered) - total_of_flows(house, row, 0, 0);
}

double best_saving(const House *house, int first, int end) {
  Flows flows = {{{0}}, {{0}}, {{0}}};
  double idle = 0;
  for (int day = first; day < end; day++)
    idle += has_no_quote(&house->rows[day]) ? 0 : total_of_flows(house, &house->rows[day], 0, 0);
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
