#include "battery_reference.h"

/* Cash is linear in what is sold, so the best is the least or the most that the row allows. */
static double best_cash(const BatteryCase *battery, const PricedPeriod *row, int64_t change) {
  int64_t rise = isnan(row->ask) ? 0 : battery->rise * row->ticks;
  int64_t fall = isnan(row->price) ? 0 : battery->fall * row->ticks;
  if (change > rise || change < -fall)
    return OUT_OF_REACH;
  double cost = rise ? cost_to_buy(battery, row) / battery->efficiency : 0;
  double gain = fall ? gain_to_sell(battery, row) : 0;
  double least = change < 0 ? (double)-change : 0;
  double most = (double)(fall * (rise - change)) / (double)(rise + fall);
  return battery->step *
         (fmax(least * (gain - cost), most * (gain - cost)) - (double)change * cost);
}

double search_levels(const BatteryCase *battery, int first, int end) {
  double best[MOST_SEARCHED_LEVEL + 1], next[MOST_SEARCHED_LEVEL + 1];
  for (int level = 0; level <= MOST_SEARCHED_LEVEL; level++)
    best[level] = next[level] = level == battery->initial ? 0 : OUT_OF_REACH;
  bool has_rows = false;
  for (const PricedPeriod *row = battery->rows + first; row < battery->rows + end; row++) {
    if (is_skipped(row))
      continue;
    has_rows = true;
    for (int to = 0; to <= battery->capacity; to++) {
      next[to] = OUT_OF_REACH;
      for (int from = 0; from <= battery->capacity; from++)
        next[to] = fmax(next[to], best[from] + best_cash(battery, row, to - from));
    }
    memcpy(best, next, sizeof best);
  }
  return has_rows ? best[battery->final] : 0;
}

typedef struct {
  double cost; /* of one step */
  int64_t steps;
} Slope;

typedef struct {
  Slope *first, *end;
  int64_t lowest, highest;
  double value; /* at the lowest level */
} Curve;

static void add_slope(Curve *curve, double cash_lost, int64_t steps) {
  if (!steps)
    return;
  Slope slope = {cash_lost / (double)steps, steps}, *at = curve->first;
  for (const Slope *above = curve->end; at < above;) {
    Slope *middle = at + (above - at) / 2;
    if (middle->cost < slope.cost)
      at = middle + 1;
    else
      above = middle;
  }
  memmove(at + 1, at, (size_t)(curve->end++ - at) * sizeof *at);
  *at = slope;
}

static int64_t lesser(int64_t a, int64_t b) {
  return a < b ? a : b;
}

static void add_row(Curve *curve, const BatteryCase *battery, const PricedPeriod *row) {
  int64_t rise = isnan(row->ask) ? 0 : battery->rise * row->ticks;
  int64_t fall = isnan(row->price) ? 0 : battery->fall * row->ticks;
  double selling = best_cash(battery, row, -fall), resting = best_cash(battery, row, 0);
  add_slope(curve, selling - resting, fall);
  add_slope(curve, resting - best_cash(battery, row, rise), rise);
  curve->value += selling;
  for (curve->lowest -= fall; curve->lowest < 0;) {
    int64_t steps = lesser(-curve->lowest, curve->first->steps);
    curve->value -= (double)steps * curve->first->cost;
    curve->lowest += steps;
    curve->first->steps -= steps;
    curve->first += !curve->first->steps;
  }
  for (curve->highest += rise; curve->highest > battery->capacity;) {
    int64_t steps = lesser(curve->highest - battery->capacity, curve->end[-1].steps);
    curve->highest -= steps;
    curve->end[-1].steps -= steps;
    curve->end -= !curve->end[-1].steps;
  }
}

static double value_at(const Curve *curve, int64_t level) {
  if (level < curve->lowest || level > curve->highest)
    return OUT_OF_REACH;
  double value = curve->value;
  for (const Slope *slope = curve->first; level > curve->lowest; level -= slope++->steps)
    value -= (double)lesser(level - curve->lowest, slope->steps) * slope->cost;
  return value;
}

int follow_slopes(const BatteryCase *battery, int stride, double *totals) {
  Slope *room = calloc(2 * (size_t)battery->count + 1, sizeof *room);
  if (!room)
    abort();
  Curve curve = {room, room, battery->initial, battery->initial, 0};
  int most = 0;
  bool has_rows = false;
  for (int i = 0; i < battery->count; i++) {
    if (!is_skipped(&battery->rows[i])) {
      has_rows = true;
      add_row(&curve, battery, &battery->rows[i]);
    }
    if (curve.end - curve.first > most)
      most = (int)(curve.end - curve.first);
    if (i % stride == 0 || i == battery->count - 1)
      totals[i] = has_rows ? value_at(&curve, battery->final) : 0;
  }
  free(room);
  return most;
}
