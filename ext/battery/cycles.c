/* max_cycles, in a few dozen passes at most.
 *
 * The best total is concave in the energy delivered, and the best schedule under a penalty on
 * delivering lies on that curve. Two schedules lie on either side of the limit. The slope of the
 * chord between them, as a penalty, gives either one that lies above the chord, and takes the place
 * of one of them; or none. The chord is then the curve, and a blend of the two delivers just what
 * is allowed.
 *
 * A chord only halves the way, so a few penalties are first aimed. They need not be good ones. */
#include "../number/log.h"
#include "battery.h"

/* About 5e19: more than any delivery gains. */
#define PROHIBITIVE ((Money){0, UINT64_C(0x26) << 56})

/* The search ends once the chord is within this many bits of the curve. */
#define EXACT_BITS 37

#define MOST_AIMS 6

enum { UNDER, OVER, ABOUT };

/* Of the limit. ABOUT is within the rounding of sizes like 10 / 3.0. */
static int side_of(const Schedule *schedule, Energy allowed) {
  Energy excess = energy_subtract(schedule->delivered, allowed);
  if (energy_is_within(excess, (Energy){wide_shift_right(allowed.count, 40)}))
    return ABOUT;
  return energy_is_negative(excess) ? UNDER : OVER;
}

static Money chord_slope(const Schedule sides[2]) {
  return product_over(product_subtract(sides[OVER].worth, sides[UNDER].worth),
                      energy_subtract(sides[OVER].delivered, sides[UNDER].delivered).count);
}

static Product worth_on_chord(const Schedule sides[2], Energy delivered) {
  return product_add(
      sides[UNDER].worth,
      worth_of(energy_subtract(delivered, sides[UNDER].delivered), chord_slope(sides)));
}

static bool rises_above_chord(const Schedule *found, const Schedule sides[2], Energy allowed) {
  if (!energy_less(sides[UNDER].delivered, found->delivered) ||
      !energy_less(found->delivered, sides[OVER].delivered))
    return false;
  Product total = worth_on_chord(sides, allowed);
  Product negligible =
      product_shift_right(wide_is_negative(total.high) ? product_negate(total) : total, EXACT_BITS);
  return product_less(negligible,
                      product_subtract(found->worth, worth_on_chord(sides, found->delivered)));
}

static void swap_schedules(Schedule *a, Schedule *b) {
  Schedule was = *a;
  *a = *b;
  *b = was;
}

/* `spare` lends its memory to each new schedule. */
typedef struct {
  const Problem *problem;
  Energy allowed;
  Schedule *sides;
  Schedule spare;
  bool has_under;
} Narrowing;

static Status try_penalty(Narrowing *search, Money penalty) {
  search->spare.penalty = penalty;
  return find_schedule(search->problem, true, &search->spare);
}

static void keep_spare(Narrowing *search) {
  bool over = side_of(&search->spare, search->allowed) == OVER;
  search->has_under |= !over;
  swap_schedules(&search->spare, &search->sides[over ? OVER : UNDER]);
}

/* By how many powers of e a schedule delivers too much, as a count of 2^-64. */
static Wide excess_of(Energy delivered, Energy allowed) {
  return log_subtract(log_of(delivered.count), log_of(allowed.count)).fixed;
}

/* Margins are spread roughly exponentially, so the excess falls about in line with the penalty. At
 * first the slope is the mean margin, and after that the secant. */
static Status aim_penalties(Narrowing *search) {
  const Schedule *sides = search->sides;
  Money penalty = MONEY_ZERO, rise = product_over(sides[OVER].worth, sides[OVER].delivered.count);
  Wide excess = excess_of(sides[OVER].delivered, search->allowed), fall = {0, 1};
  for (int aims = 0;
       aims < MOST_AIMS && wide_less(MONEY_ZERO, rise) && wide_less((Wide){0, 0}, fall); aims++) {
    /* Once near, it aims an eighth beyond, to bring the other side close too. */
    Wide size = wide_magnitude(excess);
    Money move = product_over(
        product_of(wide_add(size, aims >= 2 ? wide_shift_right(size, 3) : (Wide){0, 0}), rise),
        fall);
    if (!wide_less(move, PROHIBITIVE))
      break;
    Money next = wide_add(penalty, wide_negate_if(wide_is_negative(excess), move));
    if (!wide_less(sides[OVER].penalty, next) ||
        !wide_less(next, search->has_under ? sides[UNDER].penalty : PROHIBITIVE))
      break;
    TRY(try_penalty(search, next));
    Schedule found = search->spare;
    keep_spare(search);
    if (energy_is_zero(found.delivered) || side_of(&found, search->allowed) == ABOUT)
      break;
    Wide now = excess_of(found.delivered, search->allowed);
    fall = wide_negate_if(wide_is_negative(excess), wide_subtract(excess, now));
    rise = move;
    penalty = next;
    excess = now;
  }
  return STATUS_OK;
}

/* Given the schedule with no limit, which is over it. */
static Status close_in(Narrowing *search) {
  Schedule *sides = search->sides;
  if (energy_equal(sides[OVER].delivered, ENERGY_MOST))
    return STATUS_POWER_OVERFLOW;
  if (!energy_is_zero(search->allowed))
    TRY(aim_penalties(search));
  if (!search->has_under) {
    TRY(try_penalty(search, PROHIBITIVE));
    swap_schedules(&search->spare, &sides[UNDER]);
    if (energy_less(energy_add(search->allowed, sides[UNDER].tolerance), sides[UNDER].delivered))
      return STATUS_OUT_OF_REACH;
  }
  while (side_of(&sides[UNDER], search->allowed) == UNDER) {
    TRY(try_penalty(search, chord_slope(sides)));
    if (!rises_above_chord(&search->spare, sides, search->allowed))
      break;
    keep_spare(search);
  }
  return STATUS_OK;
}

Status cycles_solve(const Problem *problem, BatterySolution *solution) {
  const BatteryRules *rules = problem->battery;
  Schedule *sides = solution->schedules;
  Energy allowed = rules->allowed;
  TRY(find_schedule(problem, true, &sides[UNDER]));
  if (side_of(&sides[UNDER], allowed) == OVER ||
      energy_equal(energy_min(sides[UNDER].delivered, allowed), ENERGY_MOST)) {
    swap_schedules(&sides[UNDER], &sides[OVER]);
    Narrowing search = {problem, allowed, sides, .has_under = false};
    Status status = close_in(&search);
    array_free(&search.spare.changes);
    TRY(status);
  }
  if (!sides[OVER].changes.items || side_of(&sides[UNDER], allowed) != UNDER)
    return total_of_worth(rules, sides[UNDER].worth, sides[UNDER].rounded, &solution->total);
  Energy width = energy_subtract(sides[OVER].delivered, sides[UNDER].delivered);
  Energy rounded = rounded_in_price(chord_slope(sides), width,
                                    product_subtract(sides[OVER].worth, sides[UNDER].worth));
  energy_accumulate(&rounded, energy_max(sides[UNDER].rounded, sides[OVER].rounded));
  solution->second_share = product_over(
      worth_of(energy_subtract(allowed, sides[UNDER].delivered), MONEY_ONE), width.count);
  return total_of_worth(rules, worth_on_chord(sides, allowed), rounded, &solution->total);
}
