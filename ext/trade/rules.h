/* The rules of trading one unit: what a row's quotes come to, and the moves between positions. */
#pragma once

#include "compound.h"

typedef enum { SIDE_LONG, SIDE_SHORT, SIDE_BOTH, SIDE_REVERSE } Side;
typedef enum { MEASURE_MONEY, MEASURE_RETURN, MEASURE_LOG } Measure;

#define SIDE_NAMES "long", "short", "both", "reverse"
#define MEASURE_NAMES "money", "return", "log"

/* Up to here, a layer for each trade is cheap enough. */
#define FEW_TRADES 16

/* Zeroed memory is free, unlimited, long trading. */
typedef struct TradeRules {
  Costs costs;
  bool is_limited; /* by max_trades */
  uint64_t max_trades, cooldown;
  uint64_t min_hold; /* 0 in place of 1 */
  uint64_t max_hold; /* 0 for no limit */
  Side side;
  Measure measure;
  LogCosts log_costs; /* when compounding */
  Money penalty;      /* on each sale: see penalty.c */
} TradeRules;

PER_ROW bool rules_compound(const TradeRules *rules) {
  return rules->measure != MEASURE_MONEY;
}

/* When compounding, a quote and all that a solver makes of it are logarithms. */
PER_ROW Quote trade_quote(const TradeRules *rules, Money price, Money ask) {
  return rules_compound(rules) ? compounded_quote(&rules->log_costs, price, ask)
                               : quote_after_costs(&rules->costs, price, ask);
}

/* In the order of the units held, so that a move up buys and a move down sells. */
typedef enum { POSITION_SHORT, POSITION_FLAT, POSITION_LONG, POSITIONS } Position;

typedef struct {
  Position from, to;
} Move;

#define MOST_MOVES 6

/* A row allows one of these moves, or staying put. They visit the positions first to last. */
typedef struct {
  const Move *moves;
  int count;
  Position first, last;
  Position first_side; /* of those that are not flat; the other is 2 on */
} MoveSet;

static const Move MOVES[MOST_MOVES] = {
    {POSITION_FLAT, POSITION_SHORT}, {POSITION_SHORT, POSITION_FLAT},
    {POSITION_FLAT, POSITION_LONG},  {POSITION_LONG, POSITION_FLAT},
    {POSITION_SHORT, POSITION_LONG}, {POSITION_LONG, POSITION_SHORT}};

/* With a constant side, the compiler writes out each move of a loop over these. */
PER_ROW MoveSet moves_of_side(Side side) {
  if (side == SIDE_SHORT)
    return (MoveSet){MOVES, 2, POSITION_SHORT, POSITION_FLAT, POSITION_SHORT};
  if (side == SIDE_LONG)
    return (MoveSet){MOVES + 2, 2, POSITION_FLAT, POSITION_LONG, POSITION_LONG};
  return (MoveSet){MOVES, side == SIDE_REVERSE ? 6 : 4, POSITION_SHORT, POSITION_LONG,
                   POSITION_SHORT};
}

/* A cooldown leaves no row to reverse on. */
PER_ROW Side rules_side(const TradeRules *rules) {
  return rules->side == SIDE_REVERSE && rules->cooldown ? SIDE_BOTH : rules->side;
}

PER_ROW MoveSet rules_moves(const TradeRules *rules) {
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
  Money gain = move.to > move.from ? wide_negate(quote->buy) : quote->sell;
  return move_opens(move) && move_closes(move) ? wide_add(gain, gain) : gain;
}

PER_ROW Money move_gain(Move move, const Quote *quote) {
  return move_is_quoted(move, quote) ? quoted_move_gain(move, quote) : MONEY_NONE;
}

/* The rows that must pass, with no position held, before a move. */
PER_ROW uint64_t move_cooldown(const TradeRules *rules, Move move) {
  return move_closes(move) ? 0 : rules->cooldown;
}

/* The worth of such a trade is no sum of two gains: see compound.h. */
PER_ROW bool is_compounded_short(const TradeRules *rules, Position position) {
  return position == POSITION_SHORT && rules_compound(rules);
}

PER_ROW bool rules_forbid_trading(const TradeRules *rules) {
  return rules->is_limited && rules->max_trades == 0;
}

/* False only if so few rows cannot hold more trades than max_trades allows. */
PER_ROW bool rules_limit_can_bind(const TradeRules *rules, size_t rows) {
  ASSERT(rules->is_limited);
  return rules->max_trades <= rows / (rules->cooldown + (rules->min_hold ? rules->min_hold : 1));
}

/* Roughly, for time limits: a step of the machine under these rules, over one under none. */
PER_ROW size_t rules_step_cost(const TradeRules *rules) {
  if (rules_compound(rules) && rules->side != SIDE_LONG)
    return 20;
  return rules->min_hold || rules->max_hold ? 8 : 1;
}
