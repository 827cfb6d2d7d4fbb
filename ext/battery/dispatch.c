/* A battery's solution as what happens on each row. */
#include "battery.h"

/* None within the tolerance, and one that ends on a round level if it comes that near. */
static Energy shown_change(const BatteryRules *rules, Progress *progress, Energy exact,
                           Energy tolerance) {
  if (energy_is_zero(exact))
    return exact;
  const Energy round_levels[] = {ENERGY_ZERO, rules->full, rules->last_level};
  progress->exact_level = energy_add(progress->exact_level, exact);
  Energy change = energy_subtract(progress->exact_level, progress->level);
  if (energy_is_within(change, tolerance))
    change = ENERGY_ZERO;
  for (size_t i = 0; i < COUNT_OF(round_levels); i++) {
    if (energy_is_within(energy_subtract(round_levels[i], progress->exact_level), tolerance))
      change = energy_subtract(round_levels[i], progress->level);
  }
  return energy_is_negative(change) == energy_is_negative(exact) ? change : ENERGY_ZERO;
}

/* The piece on which a change lies. Of two, it is the nearer to idle. */
static int piece_of_change(const Moves *moves, Energy change) {
  int piece = 0;
  while (piece + 1 < moves->pieces &&
         (energy_is_negative(change) ? !energy_less(change, moves->corners[piece + 1].level)
                                     : energy_less(moves->corners[piece + 1].level, change)))
    piece++;
  return piece;
}

/* The energy that it delivers, to change its level by so much on that piece. */
static Energy delivered_on(const Moves *moves, int piece, Energy change, Energy tolerance) {
  Energy out = energy_max(energy_negate(change), ENERGY_ZERO);
  bool goes_both_ways = piece == moves->both_ways_piece &&
                        energy_less(tolerance, energy_subtract(moves->both_ways.most_in, change)) &&
                        !energy_is_within(energy_add(moves->corners[piece].level, out), tolerance);
  return goes_both_ways ? energy_max(out, delivered_both_ways(&moves->both_ways, change)) : out;
}

/* What drawing that much, or with a minus delivering it, adds to the site's bill: the way from idle
 * to the corner `near`, and from there toward `far`. */
static Product paid_toward(const Quote *quote, const Moves *moves, const Corner *near,
                           const Corner *far, Energy draw) {
  bool delivers = energy_is_negative(draw);
  Money price = delivers ? meter_price(quote, far, near) : meter_price(quote, near, far);
  Energy beyond = energy_subtract(draw, near->draw);
  Product paid = worth_of((Energy){wide_magnitude(beyond.count)},
                          wide_negate_if(energy_is_negative(beyond), price));
  return energy_is_zero(near->draw)
             ? paid
             : product_add(paid, paid_between(quote, moves->idle.grid, near->grid));
}

PER_ROW void end_row(Progress *progress, Energy level, Product saved, Money price, Flow *flow) {
  progress->level = level;
  progress->balance = product_add(progress->balance, saved);
  flow->level = amount_of_energy(level);
  flow->cash = product_is_zero(saved) ? MONEY_ZERO : money_of_worth(saved, MONEY_ONE);
  flow->equity = MONEY_NONE;
  if (!money_is_none(price) || energy_is_zero(level))
    flow->equity =
        money_of_worth(product_add(progress->balance, worth_of(level, price)), MONEY_ONE);
}

static void follow_schedule(const Dispatch *dispatch, Progress *progress, const BatteryRules *rules,
                            const Schedule *schedule, const Period *period, Money price,
                            Flow *flow) {
  Moves moves;
  find_moves(&moves, rules, &dispatch->rates, period, schedule->penalty);
  Energy exact = ((const Energy *)schedule->changes.items)[dispatch->rank];
  Energy change = shown_change(rules, progress, exact, schedule->tolerance);
  int piece = piece_of_change(&moves, exact);
  bool goes_both_ways = piece == moves.both_ways_piece;
  const Corner *lower = &moves.corners[piece], *upper = lower + 1;
  Energy out = delivered_on(&moves, piece, change, schedule->tolerance),
         in = energy_add(change, out);
  Product paid = {{0, 0}, {0, 0}};
  flow->bought = flow->sold = MONEY_ZERO;
  if (!energy_is_zero(in)) {
    Energy drawn = before_losses(rules, in);
    flow->bought = wide_equal(drawn.count, MONEY_MOST) ? MONEY_MOST : amount_of_energy(drawn);
    paid = paid_toward(&period->quote, &moves, goes_both_ways ? &moves.idle : lower, upper, drawn);
  }
  if (!energy_is_zero(out)) {
    flow->sold = amount_of_energy(out);
    paid =
        product_add(paid, paid_toward(&period->quote, &moves, goes_both_ways ? &moves.idle : upper,
                                      lower, energy_negate(out)));
    paid = product_add(paid, worth_of(out, rules->costs.fee));
  }
  if (!energy_is_zero(dispatch->rates.standby))
    paid = product_add(paid, paid_between(&period->quote, moves.bare_grid, moves.idle.grid));
  end_row(progress, energy_add(progress->level, change), product_negate(paid), price, flow);
}

static Money blend(Money first, Money second, Money second_share) {
  if (money_is_none(first) || money_is_none(second))
    return MONEY_NONE;
  if (wide_equal(first, MONEY_MOST) || wide_equal(second, MONEY_MOST))
    return MONEY_MOST;
  Product both = product_add(product_of(second_share, second),
                             product_of(wide_subtract(MONEY_ONE, second_share), first));
  return product_divide(both, MONEY_UNIT);
}

void dispatch_next(Dispatch *dispatch, const Problem *problem, const BatterySolution *solution,
                   Flow *flow) {
  const BatteryRules *rules = problem->battery;
  for (int i = 0; i < 2 && dispatch->rank == 0; i++)
    dispatch->progress[i].exact_level = dispatch->progress[i].level = rules->first_level;
  Period period = {.load = MONEY_ZERO, .solar = MONEY_ZERO};
  fetch_period(problem, dispatch->rank, &period);
  if (!wide_equal(period.minutes, dispatch->rates.minutes))
    rates_for_row(&dispatch->rates, rules, period.minutes);
  Money price = series_price(problem->series, series_row(problem->series, dispatch->rank));
  if (rules->follows_house) {
    InverterStep step = follow_house(rules, &dispatch->rates, &period, dispatch->progress->level);
    flow->bought = amount_of_energy(energy_max(step.draw, ENERGY_ZERO));
    flow->sold = amount_of_energy(energy_max(energy_negate(step.draw), ENERGY_ZERO));
    end_row(dispatch->progress, step.level, step.saved, price, flow);
  } else {
    follow_schedule(dispatch, dispatch->progress, rules, solution->schedules, &period, price, flow);
  }
  Money share = solution->second_share;
  if (!wide_is_zero(share)) {
    Flow other;
    follow_schedule(dispatch, &dispatch->progress[1], rules, &solution->schedules[1], &period,
                    price, &other);
    *flow = (Flow){blend(flow->level, other.level, share), blend(flow->bought, other.bought, share),
                   blend(flow->sold, other.sold, share), blend(flow->cash, other.cash, share),
                   blend(flow->equity, other.equity, share)};
  }
  dispatch->rank++;
}
