/* A solution's trades as what happens on each row. */
#ifndef MAX_PROFIT_LEDGER_H
#define MAX_PROFIT_LEDGER_H

#include "problem.h"

typedef struct {
  Move move; /* from the position before the row to that after it, which may be the same */
  Money cash;
  Money equity; /* MONEY_NONE without a price; if compounding, the logarithm of the stake's size */
  bool in_debt; /* compounding, and a short has lost the whole stake */
} Entry;

typedef struct {
  size_t place;
  size_t closed_trades;
  Position position;
  Money balance;      /* the cash so far, or the logarithm of the stake */
  Money opening_gain; /* of the trade that is open */
} Ledger;

#define LEDGER_START ((Ledger){.position = POSITION_FLAT})

INTERNAL void ledger_next(Ledger *ledger, const Problem *problem, const Solution *solution,
                          Entry *entry);

#endif
