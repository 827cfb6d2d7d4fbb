/* The trading rules, each defined once: which are in use, what a row's quotes come to after costs,
 * and the moves between positions. */
#ifndef MAX_PROFIT_RULES_H
#define MAX_PROFIT_RULES_H

#include "compound.h"
#include "energy.h"

typedef enum { SIDE_LONG, SIDE_SHORT, SIDE_BOTH, SIDE_REVERSE } Side;
typedef enum { MEASURE_MONEY, MEASURE_RETURN, MEASURE_LOG } Measure;

/* Each way to depart from free, unlimited, long trading. A solver lists those that it serves. */
typedef enum {
  RULE_FEE = 1 << 0,
  RULE_REBATE = 1 << 1, /* a fee below 0 */
  RULE_COMMISSION = 1 << 2,
  RULE_ASK = 1 << 3,
  RULE_SHORT = 1 << 4,
  RULE_BOTH_SIDES = 1 << 5, /* `both` or `reverse` */
  RULE_MAX_TRADES = 1 << 6,
  RULE_COOLDOWN = 1 << 7,
  RULE_MIN_HOLD = 1 << 8,
  RULE_MAX_HOLD = 1 << 9,
  RULE_COMPOUND = 1 << 10,
  RULE_BATTERY = 1 << 11,
  RULE_MANY_TRADES = 1 << 12, /* beside RULE_MAX_TRADES, if that is above FEW_TRADES */
  RULES_OF_LIMIT = RULE_MAX_TRADES | RULE_MANY_TRADES,
  RULES_OF_FEE = RULE_FEE | RULE_REBATE,
  RULES_OF_HOLDING = RULE_MIN_HOLD | RULE_MAX_HOLD,
  /* These act through rules_quote, before any solver sees the row. */
  RULES_OF_COST = RULES_OF_FEE | RULE_COMMISSION,
  RULES_OF_QUOTE = RULES_OF_COST | RULE_ASK,
  RULES_OF_SIDE = RULE_SHORT | RULE_BOTH_SIDES
} Rule;

typedef unsigned RuleSet;

/* Up to here, a layer for each trade is cheap enough. */
#define FEW_TRADES 16

/* Zeroed memory is the default. A value means something only if its rule is in use. */
typedef struct {
  RuleSet in_use;
  Money fee;
  Money commission;
  uint64_t max_trades;
  uint64_t cooldown;
  uint64_t min_hold;
  uint64_t max_hold;
  Side side;
  Measure measure;
  LogCosts log_costs;
  BatterySizes battery;
} Rules;

/* What one unit costs and fetches on a row, after costs; MONEY_NONE if it cannot. When compounding,
 * these and all that a solver makes of them are logarithms. */
typedef struct {
  Money buy;
  Money sell;
  double minutes; /* for a battery */
} Quote;

PER_ROW Quote compounded_quote(const LogCosts *costs, Money price, Money ask) {
  Log of_price = money_is_none(price) ? MONEY_NONE : log_of(price);
  Log of_ask = wide_equal(ask, price) ? of_price : money_is_none(ask) ? MONEY_NONE : log_of(ask);
  return (Quote){money_add_or_none(of_ask, costs->buying),
                 money_add_or_none(of_price, costs->selling), 0};
}

/* Every trade has one sale, so that is where a fee is taken. A battery pays it on each unit. */
PER_ROW void charge_trade(Quote *charged, const Quote *quote, Money fee) {
  charged->buy = quote->buy;
  charged->sell = RARELY(money_is_none(quote->sell)) ? MONEY_NONE : wide_subtract(quote->sell, fee);
}

/* `on_price` and `on_ask` are the commission on each. */
PER_ROW Quote quote_after_costs(const Rules *rules, Money price, Money ask, Money on_price,
                                Money on_ask) {
  Quote quote = {wide_add(ask, on_ask), wide_subtract(price, on_price), 0};
  charge_trade(&quote, &quote, rules->fee);
  return quote;
}

PER_ROW Quote rules_quote(const Rules *rules, Money price, Money ask) {
  if (!(rules->in_use & (RULES_OF_COST | RULE_COMPOUND)))
    return (Quote){ask, price, 0};
  if (rules->in_use & RULE_COMPOUND)
    return compounded_quote(&rules->log_costs, price, ask);
  if (!(rules->in_use & RULE_COMMISSION))
    return quote_after_costs(rules, price, ask, MONEY_ZERO, MONEY_ZERO);
  Money on_price = money_is_none(price) ? MONEY_ZERO : money_share(price, rules->commission);
  Money on_ask = wide_equal(ask, price) ? on_price
                 : money_is_none(ask)   ? MONEY_ZERO
                                        : money_share(ask, rules->commission);
  return quote_after_costs(rules, price, ask, on_price, on_ask);
}

/* In the order of the units held, so that a move up buys and a move down sells. */
typedef enum { POSITION_SHORT, POSITION_FLAT, POSITION_LONG, POSITIONS } Position;

typedef struct {
  Position from;
  Position to;
} Move;

#define MOST_MOVES 6

/* A row allows one of these moves, or staying put. They visit the positions first to last. */
typedef struct {
  const Move *moves;
  int count;
  Position first;
  Position last;
} MoveSet;

static const Move MOVES[MOST_MOVES] = {
    {POSITION_FLAT, POSITION_SHORT}, {POSITION_SHORT, POSITION_FLAT},
    {POSITION_FLAT, POSITION_LONG},  {POSITION_LONG, POSITION_FLAT},
    {POSITION_SHORT, POSITION_LONG}, {POSITION_LONG, POSITION_SHORT}};

/* With a constant side, the compiler writes out each move of a loop over these. */
PER_ROW MoveSet moves_of_side(Side side) {
  if (side == SIDE_SHORT)
    return (MoveSet){MOVES, 2, POSITION_SHORT, POSITION_FLAT};
  if (side == SIDE_LONG)
    return (MoveSet){MOVES + 2, 2, POSITION_FLAT, POSITION_LONG};
  return (MoveSet){MOVES, side == SIDE_REVERSE ? 6 : 4, POSITION_SHORT, POSITION_LONG};
}

/* A cooldown leaves no row to reverse on. */
PER_ROW Side rules_side(const Rules *rules) {
  return rules->side == SIDE_REVERSE && rules->cooldown ? SIDE_BOTH : rules->side;
}

PER_ROW MoveSet rules_moves(const Rules *rules) {
  return moves_of_side(rules_side(rules));
}

/* Calls function(set, ...) from one place for each side, so that each call has constant moves. */
#define WITH_MOVES_OF(rules, function, ...)                                                        \
  (rules_side(rules) == SIDE_LONG    ? function(moves_of_side(SIDE_LONG), __VA_ARGS__)             \
   : rules_side(rules) == SIDE_SHORT ? function(moves_of_side(SIDE_SHORT), __VA_ARGS__)            \
   : rules_side(rules) == SIDE_BOTH  ? function(moves_of_side(SIDE_BOTH), __VA_ARGS__)             \
                                     : function(moves_of_side(SIDE_REVERSE), __VA_ARGS__))

PER_ROW bool move_opens(Move move) {
  return move.to != POSITION_FLAT;
}

PER_ROW bool move_closes(Move move) {
  return move.from != POSITION_FLAT;
}

PER_ROW bool move_is_quoted(Move move, const Quote *quote) {
  return !money_is_none(move.to > move.from ? quote->buy : quote->sell);
}

/* The cash that a move brings in. */
PER_ROW Money quoted_move_gain(Move move, const Quote *quote) {
  Money gain = move.to > move.from ? wide_negate_if(true, quote->buy) : quote->sell;
  return move_opens(move) && move_closes(move) ? wide_add(gain, gain) : gain;
}

PER_ROW Money move_gain(Move move, const Quote *quote) {
  return move_is_quoted(move, quote) ? quoted_move_gain(move, quote) : MONEY_NONE;
}

/* Whether a trade on that side is worth a line in its closing price: see compound.h. */
PER_ROW bool is_compounded_short(const Rules *rules, Position position) {
  return position == POSITION_SHORT && rules->in_use & RULE_COMPOUND;
}

PER_ROW bool rules_forbid_trading(const Rules *rules) {
  return rules->in_use & RULE_MAX_TRADES && rules->max_trades == 0;
}

/* False only if so few rows cannot hold more trades than max_trades allows. */
PER_ROW bool rules_limit_can_bind(const Rules *rules, size_t rows) {
  ASSERT(rules->in_use & RULE_MAX_TRADES);
  return rules->max_trades <= rows / (rules->cooldown + (rules->min_hold ? rules->min_hold : 1));
}

/* Roughly, for time limits: a step of the machine under these rules, over one under none. */
PER_ROW size_t rules_step_cost(const Rules *rules) {
  if (rules->in_use & RULE_COMPOUND && rules->in_use & RULES_OF_SIDE)
    return 20;
  return rules->in_use & RULE_BATTERY ? 10 : rules->in_use & RULES_OF_HOLDING ? 8 : 1;
}

#endif
