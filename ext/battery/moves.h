/* What a battery can do on one row, and what that saves its site.
 *
 * At any moment the battery draws some power, the site uses any part of its solar, and the grid
 * supplies the rest. Those choices form a few polygons, on each of which the money is linear. A row
 * is any mix of moments, so its best saving for each change of level is the upper concave hull of
 * the polygons' corners.
 *
 * Costs are for a unit at the meter, so a sale counts times the efficiency. With that, nothing is
 * divided before the end, and a trade that only breaks even does so exactly. */
#pragma once

#include "site.h"

/* One way to spend a whole row. */
typedef struct {
  Energy level; /* its change */
  Energy draw;  /* at the battery's meter; below 0 to deliver */
  Energy grid;  /* below 0 to export */
} Corner;

/* Where it pays to charge for part of a row and discharge for all the rest. */
typedef struct {
  Energy most_in;
  Money out_share; /* of each unit that the level falls short of that, how much is delivered */
} BothWays;

PER_ROW Energy delivered_both_ways(const BothWays *both_ways, Energy change) {
  Energy short_of_most = energy_max(energy_subtract(both_ways->most_in, change), ENERGY_ZERO);
  return energy_max(energy_negate(change),
                    (Energy){money_times(short_of_most.count, both_ways->out_share)});
}

#define MOST_CORNERS 7

/* The hull, from the most that it can deliver to the most that it can store. Piece i joins corner i
 * to the next, and their costs rise. */
typedef struct {
  int pieces;
  Corner corners[MOST_CORNERS];
  Money costs[MOST_CORNERS - 1];
  Corner idle;
  Energy bare_grid; /* with `standby`: what the site takes from the grid with no battery at all */
  int both_ways_piece; /* which passes over the idle corner, or -1 */
  BothWays both_ways;
  Money both_ways_sale; /* the cost of the way from that piece's start to idle */
  Energy rounded;       /* the length of the pieces with an imprecise cost */
  Status status;        /* STATUS_OK, unless sizes that 18 places cannot hold matter here */
} Moves;

/* `penalty` is a further cost of delivering, counted as the pieces' costs are. */
INTERNAL void find_moves(Moves *moves, const BatteryRules *rules, const Rates *rates,
                         const Period *period, Money penalty);

/* What the site pays, before the fee, for each unit by which `to` draws more. */
INTERNAL Money meter_price(const Quote *quote, const Corner *from, const Corner *to);

/* For a price that is `worth` over `energy`: that energy if it was rounded so, or else none. */
INTERNAL Energy rounded_in_price(Money price, Energy energy, Product worth);
