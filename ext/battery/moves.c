#include "moves.h"

/* About 4e19, which no quote reaches. A chord over next to no energy can be steeper. */
#define STEEPEST ((Money){0, UINT64_C(0x1E) << 56})

Energy rounded_in_price(Money price, Energy energy, Product worth) {
  bool matters =
      is_imprecise(price) && !product_is_zero(product_subtract(worth_of(energy, price), worth));
  return matters ? energy : ENERGY_ZERO;
}

static OUT_OF_LINE Money chord_price(const Quote *quote, const Corner *from, const Corner *to,
                                     Energy *rounded) {
  Product paid = paid_between(quote, from->grid, to->grid);
  Energy length = energy_subtract(to->draw, from->draw);
  Money price = product_over(paid, length.count);
  energy_accumulate(rounded, rounded_in_price(price, length, paid));
  return money_is_under(price, STEEPEST) ? price
                                         : wide_negate_if(wide_is_negative(paid.high), STEEPEST);
}

/* Along an edge, the energy all comes from solar that was thrown away, or all at one quote. */
PER_ROW Money price_between(const Quote *quote, const Corner *from, const Corner *to,
                            Energy *rounded) {
  Energy more_grid = energy_subtract(to->grid, from->grid);
  if (energy_equal(more_grid, energy_subtract(to->draw, from->draw))) {
    if (!energy_is_negative(from->grid))
      return quote->buy;
    if (!energy_is_positive(to->grid))
      return quote->sell;
  }
  return energy_is_zero(more_grid) ? MONEY_ZERO : chord_price(quote, from, to, rounded);
}

Money meter_price(const Quote *quote, const Corner *from, const Corner *to) {
  return price_between(quote, from, to, &ENERGY_ZERO);
}

typedef struct {
  Moves *moves;
  const BatteryRules *rules;
  const Rates *rates;
  const Quote *quote;
  Money penalty;
} Hull;

/* What not delivering costs, where that energy is worth `price` at the meter. */
PER_ROW Money sale_cost(const Hull *hull, Money price, Energy length) {
  Money after_fee = wide_subtract(price, hull->rules->costs.fee);
  Money sale = after_losses(hull->rules, after_fee);
  if (RARELY(is_imprecise(sale)) && !wide_equal(sale, after_fee))
    energy_accumulate(&hull->moves->rounded, length);
  return wide_subtract(sale, hull->penalty);
}

/* The cost of a piece from `out` below idle to `in` above it, which mixes those two corners. */
static Money both_ways_cost(const Hull *hull, Energy out, Money sale, Energy in, Money purchase) {
  Moves *moves = hull->moves;
  const Rates *rates = hull->rates;
  Energy length = energy_add(in, out);
  Money spread = wide_subtract(sale, purchase), share = rates->out_share, margin;
  if (energy_equal(in, rates->most_in) && energy_equal(out, rates->most_out)) {
    margin = money_times(spread, share);
    if (is_imprecise(share) || is_imprecise(wide_subtract(MONEY_ONE, share)))
      moves->status = STATUS_IMPRECISE;
  } else {
    share = product_over(worth_of(out, MONEY_ONE), length.count);
    margin = product_over(worth_of(out, spread), length.count);
  }
  if (is_imprecise(margin) || is_imprecise(wide_subtract(spread, margin)))
    energy_accumulate(&moves->rounded, length);
  if (energy_equal(energy_max(in, out), ENERGY_MOST))
    moves->status = STATUS_POWER_OVERFLOW;
  moves->both_ways = (BothWays){in, share};
  moves->both_ways_sale = sale;
  return wide_add(purchase, margin);
}

/* In place, since to build a corner and then copy it stalls the processor. */
PER_ROW void set_corner(Corner *corner, Energy level, Energy draw, Energy grid) {
  corner->level = level;
  corner->draw = draw;
  corner->grid = grid;
}

/* With the grid to itself, it sells all that it can, rests, or buys all that it can. */
PER_ROW void trade_with_grid(const Hull *hull) {
  Moves *moves = hull->moves;
  const Quote *quote = hull->quote;
  Energy out = hull->rates->most_out, in = hull->rates->most_in, drawn = hull->rates->most_drawn;
  int count = 0;
  if (!money_is_none(quote->sell) && !energy_is_zero(out)) {
    set_corner(&moves->corners[0], energy_negate(out), energy_negate(out), energy_negate(out));
    moves->costs[count++] = sale_cost(hull, quote->sell, out);
  }
  set_corner(&moves->corners[count], ENERGY_ZERO, ENERGY_ZERO, ENERGY_ZERO);
  set_corner(&moves->idle, ENERGY_ZERO, ENERGY_ZERO, ENERGY_ZERO);
  if (!money_is_none(quote->buy) && !energy_is_zero(in)) {
    if (count && wide_less(quote->buy, moves->costs[0])) {
      moves->costs[0] = both_ways_cost(hull, out, moves->costs[0], in, quote->buy);
      moves->both_ways_piece = 0;
    } else {
      moves->costs[count++] = quote->buy;
    }
    set_corner(&moves->corners[count], in, drawn, drawn);
  }
  moves->pieces = count;
}

/* The cost of the piece between two corners, of which the second has the higher level. */
PER_ROW Money cost_between(const Hull *hull, const Corner *from, const Corner *to) {
  Energy *rounded = &hull->moves->rounded;
  if (!energy_is_negative(from->level))
    return price_between(hull->quote, from, to, rounded);
  if (!energy_is_positive(to->level))
    return sale_cost(hull, price_between(hull->quote, from, to, rounded),
                     energy_subtract(to->level, from->level));
  const Corner *idle = &hull->moves->idle;
  Energy out = energy_negate(from->level);
  Money sale = sale_cost(hull, price_between(hull->quote, from, idle, rounded), out);
  Money purchase = price_between(hull->quote, idle, to, rounded);
  /* The idle corner is under this piece, unless rounding has put it level. */
  return both_ways_cost(hull, out, wide_max(sale, purchase), to->level, purchase);
}

/* Corners come in the order of their levels. One that falls under the hull is dropped. */
static void add_corner(const Hull *hull, const Corner *corner) {
  Moves *moves = hull->moves;
  int piece = moves->pieces;
  if (piece >= 0 && !energy_less(moves->corners[piece].level, corner->level))
    return;
  for (; piece >= 0; piece--) {
    moves->costs[piece] = cost_between(hull, &moves->corners[piece], corner);
    if (piece == 0 || !wide_less(moves->costs[piece], moves->costs[piece - 1]))
      break;
  }
  if (piece >= 0 && energy_is_negative(moves->corners[piece].level) &&
      energy_is_positive(corner->level))
    moves->both_ways_piece = piece;
  moves->pieces = piece + 1;
  moves->corners[piece + 1] = *corner;
}

PER_ROW Corner corner_at(const Hull *hull, const Site *site, Energy draw) {
  const Rates *rates = hull->rates;
  Energy level = draw;
  if (energy_equal(draw, rates->most_drawn))
    level = rates->most_in;
  else if (energy_is_positive(draw))
    level = energy_min((Energy){after_losses(hull->rules, draw.count)}, rates->most_in);
  return (Corner){level, draw, best_grid(hull->rules, hull->quote, site, draw)};
}

/* Keeps the draws in order. The first and the last are the limits. */
PER_ROW int insert_draw(Energy *draws, int count, Energy draw) {
  if (!energy_less(draws[0], draw) || !energy_less(draw, draws[count - 1]))
    return count;
  int at = count;
  for (; energy_less(draw, draws[at - 1]); at--)
    draws[at] = draws[at - 1];
  draws[at] = draw;
  return count + 1;
}

/* The corners lie where the draw or the grid is 0 or at a limit, with all solar used or none. */
static OUT_OF_LINE void serve_site(const Hull *hull, const Period *period) {
  const BatteryRules *rules = hull->rules;
  Moves *moves = hull->moves;
  Site site = site_of(hull->rates, period, hull->rates->standby);
  Energy surplus = energy_negate(site.net_load);
  Energy outlet =
      energy_add(site.load, rules->discharges_to_load ? ENERGY_ZERO : site.most_exported);
  Energy source = rules->charges_from_solar ? energy_max(surplus, ENERGY_ZERO)
                                            : energy_add(site.most_imported, surplus);
  Energy draws[MOST_CORNERS] = {energy_negate(energy_min(hull->rates->most_out, outlet)),
                                energy_min(hull->rates->most_drawn, source)};
  int count = insert_draw(draws, 2, ENERGY_ZERO);
  count = insert_draw(draws, count, surplus);
  count = insert_draw(draws, count, energy_subtract(surplus, site.most_exported));
  if (site.may_curtail) {
    count = insert_draw(draws, count, energy_negate(site.load));
    count = insert_draw(draws, count, energy_subtract(site.most_imported, site.load));
  }
  moves->idle = corner_at(hull, &site, ENERGY_ZERO);
  if (RARELY(!energy_is_zero(hull->rates->standby)))
    moves->bare_grid = grid_with_no_battery(rules, hull->rates, period);
  moves->pieces = -1;
  for (int i = 0; i < count; i++) {
    Corner corner = corner_at(hull, &site, draws[i]);
    add_corner(hull, &corner);
  }
  /* A size that was cut short is harmless only along an edge. */
  if (site.may_curtail &&
      energy_equal(energy_max(energy_negate(draws[0]), draws[count - 1]), ENERGY_MOST))
    moves->status = STATUS_POWER_OVERFLOW;
}

void find_moves(Moves *moves, const BatteryRules *rules, const Rates *rates, const Period *period,
                Money penalty) {
  moves->both_ways_piece = -1;
  moves->rounded = ENERGY_ZERO;
  moves->status = rates->fault;
  Hull hull = {moves, rules, rates, &period->quote, penalty};
  if (rules->has_site)
    serve_site(&hull, period);
  else
    trade_with_grid(&hull);
}
