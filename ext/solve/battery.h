/* A store that fills and empties at a limited rate, in O(log n) a row and with no grid of levels.
 *
 * The best total, as a function of the level, is concave and piecewise linear. It is kept as its
 * value at the lowest level, and its pieces: what each further amount costs to have. A row first
 * sells all that it can, and then adds a piece for not having sold, and one for buying. The
 * function is cut back to between empty and full, and what is cut from the cheap end is what was
 * done.
 *
 * Costs are for a unit at the meter, so a sale counts times the efficiency. With that, nothing is
 * divided before the end, and a trade that only breaks even is seen to. */
#ifndef MAX_PROFIT_BATTERY_H
#define MAX_PROFIT_BATTERY_H

#include "pieces.h"
#include "problem.h"

#define BATTERY_SERVES (RULE_BATTERY | RULES_OF_QUOTE)

/* What a row can do. Zeroed memory is ready for the first. */
typedef struct {
  double minutes;
  Energy most_in; /* as it raises the level */
  Energy most_out;
  Money out_share; /* of the two together */
  bool are_coarse;
  bool are_lopsided; /* so one of the two shares is coarse */
} Rates;

INTERNAL void rates_for_row(Rates *rates, const BatterySizes *sizes, double minutes);

/* Whether it pays to charge for part of the row and discharge for the rest. It then never rests,
 * and its two pieces are one, which joins their ends. */
INTERNAL bool row_cycles(const BatterySizes *sizes, const Quote *quote);

/* Zeroed memory is a battery that has seen no row. */
typedef struct {
  Pieces pieces;
  Rates rates;
  Energy capacity;
  Energy speck;  /* a trillionth of the capacity, or a millionth of the shortest row */
  Energy lowest; /* the levels that it can be at */
  Energy highest;
  Product value; /* at the lowest */
  bool overflowed;
  bool is_coarse;
  Energy doubtful; /* the length of the pieces with a coarse cost */
  uint32_t rows;
  Energy *changes; /* if wanted: of the level, by row */
} Battery;

INTERNAL Status battery_add(Battery *battery, const BatterySizes *sizes, const Quote *quote,
                            Host *host);

INTERNAL Status battery_total(Battery *battery, const BatterySizes *sizes, Host *host,
                              Money *total);
INTERNAL void battery_free(Battery *battery);

INTERNAL Status battery_solve(const Problem *problem, Solution *solution);

#endif
