/* The trading rules, defined once as positions and the moves between them. Every solver that
 * handles more than the plain case reads them from here. */
#ifndef MAX_PROFIT_RULES_H
#define MAX_PROFIT_RULES_H

#include "../number/money.h"

typedef enum { SIDE_LONG, SIDE_SHORT, SIDE_BOTH, SIDE_REVERSE } Side;

/* Zeroed memory is the default: long, free, unlimited. */
typedef struct {
  Money fee;
  Money commission;
  uint64_t max_trades; /* if limited */
  uint64_t cooldown;
  Side side;
  bool limited;
  bool has_ask;
} Rules;

/* What one unit costs and fetches on a row, commission included; MONEY_NONE if it cannot. */
typedef struct {
  Money buy;
  Money sell;
} Quote;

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

static inline MoveSet rules_moves(const Rules *rules) {
  static const Move all[MOST_MOVES] = {
      {POSITION_FLAT, POSITION_SHORT}, {POSITION_SHORT, POSITION_FLAT},
      {POSITION_FLAT, POSITION_LONG},  {POSITION_LONG, POSITION_FLAT},
      {POSITION_SHORT, POSITION_LONG}, {POSITION_LONG, POSITION_SHORT}};
  if (rules->side == SIDE_SHORT)
    return (MoveSet){all, 2, POSITION_SHORT, POSITION_FLAT};
  if (rules->side == SIDE_LONG)
    return (MoveSet){all + 2, 2, POSITION_FLAT, POSITION_LONG};
  bool turns = rules->side == SIDE_REVERSE && rules->cooldown == 0;
  return (MoveSet){all, turns ? 6 : 4, POSITION_SHORT, POSITION_LONG};
}

PER_ROW bool move_opens(Move move) {
  return move.to != POSITION_FLAT;
}

PER_ROW bool move_closes(Move move) {
  return move.from != POSITION_FLAT;
}

/* The cash that a move brings in, or MONEY_NONE if the row lacks the quote for it. */
PER_ROW Money move_gain(const Rules *rules, Move move, const Quote *quote) {
  bool buys = move.to > move.from;
  Money amount = buys ? quote->buy : quote->sell;
  if (money_is_none(amount))
    return MONEY_NONE;
  Money gain = wide_negate_if(buys, amount);
  if (move_opens(move) && move_closes(move))
    gain = wide_add(gain, gain);
  return move_opens(move) ? wide_subtract(gain, rules->fee) : gain;
}

PER_ROW Quote rules_quote(const Rules *rules, Money price, Money ask) {
  Quote quote = {ask, price};
  if (wide_is_zero(rules->commission))
    return quote;
  if (!money_is_none(ask))
    quote.buy = wide_add(ask, money_share(ask, rules->commission));
  if (!money_is_none(price))
    quote.sell = wide_subtract(price, money_share(price, rules->commission));
  return quote;
}

PER_ROW bool rules_forbid_trading(const Rules *rules) {
  return rules->limited && rules->max_trades == 0;
}

/* With max_trades: false only if so few rows cannot hold more trades than that. */
PER_ROW bool rules_limit_can_bind(const Rules *rules, size_t rows) {
  return rules->max_trades <= rows / (rules->cooldown + 1);
}

/* Rows are counted in time order. */
typedef struct {
  uint32_t open_row;
  uint32_t close_row;
  Position position;
} Trade;

static inline Money trade_profit(const Rules *rules, Trade trade, const Quote *quotes) {
  Move open = {POSITION_FLAT, trade.position}, close = {trade.position, POSITION_FLAT};
  return wide_add(move_gain(rules, open, &quotes[trade.open_row]),
                  move_gain(rules, close, &quotes[trade.close_row]));
}

#endif
