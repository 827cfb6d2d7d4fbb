/* The JSON of max_profit_trades. Each row keeps its day as it was passed, in a label. */
#ifndef MAX_PROFIT_TRADE_LIST_H
#define MAX_PROFIT_TRADE_LIST_H

#include "../read/cell.h"
#include "../series/series.h"
#include "../solve/rules.h"

/* An arranged series, with its quotes in day order and its trades, the last first. */
typedef struct {
  const Series *series;
  const Rules *rules;
  const Quote *quotes;
  const Array *trades;
} TradeList;

/* For a day that has been read without an error. */
INTERNAL Status label_with_day(Series *series, const Cell *day);

INTERNAL Status result_trade_list(sqlite3_context *context, TradeList list);

#endif
