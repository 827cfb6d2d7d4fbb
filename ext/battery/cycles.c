/* max_cycles, in a few dozen passes at most.
 *
 * The best total is concave in the energy delivered, and the best schedule under a penalty on
 * delivering lies on that curve. Two schedules lie on either side of the limit. The slope of the
 * chord between them, as a penalty, gives either one that lies above the chord, and takes the place
 * of one of them; or none. The chord is then the curve, and a blend of the two delivers just what
 * is allowed. */
#include "battery.h"

/* About 5e19: more than any delivery gains. */
#define PROHIBITIVE ((Money){0, UINT64_C(0x26) << 56})

/* The search ends once the chord is within this many bits of the curve. */
#define EXACT_BITS 37

enum { UNDER, OVER };

/* Within the rounding of sizes like 10 / 3.0. */
static bool delivers_about(const Schedule *schedule, Energy allowed) {
  return energy_is_within(energy_subtract(schedule->delivered, allowed),
                          (Energy){wide_shift_right(allowed.count, 40)});
}

static bool falls_short(const Schedule *schedule, Energy allowed) {
  return energy_less(schedule->delivered, allowed) && !delivers_about(schedule, allowed);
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

static Energy rounded_on_chord(const Schedule sides[2]) {
  Energy in_slope = rounded_in_price(chord_slope(sides),
                                     energy_subtract(sides[OVER].delivered, sides[UNDER].delivered),
                                     product_subtract(sides[OVER].worth, sides[UNDER].worth));
  return (Energy){
      money_add(energy_max(sides[UNDER].rounded, sides[OVER].rounded).count, in_slope.count)};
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
static Status narrow_sides(const BatteryProblem *problem, Energy allowed, Schedule sides[2],
                           Schedule *spare) {
  while (falls_short(&sides[UNDER], allowed)) {
    spare->penalty = chord_slope(sides);
    TRY(find_schedule(problem, true, spare));
    if (!rises_above_chord(spare, sides, allowed))
      break;
    bool is_over = energy_less(allowed, spare->delivered) && !delivers_about(spare, allowed);
    swap_schedules(spare, &sides[is_over ? OVER : UNDER]);
  }
  return STATUS_OK;
}

/* Given the schedule with no limit, which is over it. */
static Status close_in(const BatteryProblem *problem, Energy allowed, Schedule sides[2]) {
  if (energy_equal(sides[OVER].delivered, ENERGY_MOST))
    return STATUS_POWER_OVERFLOW;
  sides[UNDER].penalty = PROHIBITIVE;
  TRY(find_schedule(problem, true, &sides[UNDER]));
  if (energy_less(energy_add(allowed, sides[UNDER].tolerance), sides[UNDER].delivered))
    return STATUS_OUT_OF_REACH;
  Schedule spare = {.penalty = MONEY_ZERO};
  Status status = narrow_sides(problem, allowed, sides, &spare);
  array_free(&spare.changes);
  return status;
}

Status cycles_solve(const BatteryProblem *problem, BatterySolution *solution) {
  const BatteryRules *rules = problem->rules;
  Schedule *sides = solution->schedules;
  Energy allowed = allowed_delivery(rules);
  TRY(find_schedule(problem, true, &sides[UNDER]));
  if (!energy_less(sides[UNDER].delivered, allowed) &&
      (!delivers_about(&sides[UNDER], allowed) || energy_equal(allowed, ENERGY_MOST))) {
    swap_schedules(&sides[UNDER], &sides[OVER]);
    TRY(close_in(problem, allowed, sides));
    if (falls_short(&sides[UNDER], allowed)) {
      solution->second_share =
          product_over(worth_of(energy_subtract(allowed, sides[UNDER].delivered), MONEY_ONE),
                       energy_subtract(sides[OVER].delivered, sides[UNDER].delivered).count);
      return total_of_worth(rules, worth_on_chord(sides, allowed), rounded_on_chord(sides),
                            &solution->total);
    }
  }
  return total_of_worth(rules, sides[UNDER].worth, sides[UNDER].rounded, &solution->total);
}
