#include "replay.h"

static int rows_between(const Market *market, int first, int last) {
  int count = 0;
  for (int row = first + 1; row < last; row++)
    count += !is_skipped(market->rows[row]);
  return count;
}

static bool may_follow(const Market *market, Listed earlier, Listed trade) {
  if (trade.open == earlier.close)
    return market->sides == REVERSING && !market->cooldown && trade.is_long != earlier.is_long;
  return trade.open > earlier.close &&
         rows_between(market, earlier.close, trade.open) >= market->cooldown;
}

static bool is_allowed(const Market *market, Listed trade) {
  if (trade.open < 0 || trade.open >= trade.close || trade.close >= market->count)
    return false;
  int held = rows_between(market, trade.open, trade.close) + 1;
  return market->sides != (trade.is_long ? SHORT_ONLY : LONG_ONLY) && held >= market->min_hold &&
         (!market->max_hold || held <= market->max_hold);
}

/* An old SQLite may read a JSON number one bit off, so it is read from the trade's text. */
static double field(const char *trade, const char *name) {
  const char *at = strstr(trade, name);
  return at ? strtod(at + strlen(name) + strlen("\":"), NULL) : -1;
}

/* Reads one trade, and checks what can be checked of it alone. */
static bool read_trade(const Market *market, const char *text, Listed *trade, long double *worth) {
  bool is_long = strstr(text, "\"side\":\"long\"") != NULL;
  int buy = (int)field(text, "buy_day"), sell = (int)field(text, "sell_day");
  *trade = (Listed){is_long, is_long ? buy : sell, is_long ? sell : buy};
  int64_t profit = 0;
  if (!is_allowed(market, *trade) ||
      !trade_earns(market, is_long, market->rows[trade->open], market->rows[trade->close], &profit))
    return false;
  *worth = trade_worth(market, is_long, market->rows[trade->open], profit);
  return field(text, "buy_price") == market->rows[buy].ask / 100.0 &&
         field(text, "sell_price") == market->rows[sell].price / 100.0 &&
         shows_worth(market, field(text, "profit"), *worth) && field(text, "profit") > 0 &&
         profit > 0;
}

const List *check_trades(sqlite3 *db, const Market *market, Best best) {
  static List list;
  sqlite3_stmt *query =
      prepare(db, "SELECT value FROM json_each((SELECT max_profit_trades(price, day%s) FROM p))",
              market->options.text);
  long double earned = idle_worth(market);
  bool passes = true;
  for (list.count = 0; passes && sqlite3_step(query) == SQLITE_ROW; list.count++) {
    const char *text = (const char *)sqlite3_column_text(query, 0);
    Listed *trade = &list.trades[list.count];
    long double worth = 0;
    if (!read_trade(market, text, trade, &worth) ||
        (list.count && !may_follow(market, trade[-1], *trade)))
      passes = expect(false, "illegal trade %s on %s", text, describe(market));
    earned = joint_worth(market, earned, worth);
  }
  if (sqlite3_finalize(query) != SQLITE_OK)
    passes = expect(false, "on %s: %s", describe(market), sqlite3_errmsg(db));
  bool few_enough = market->measure == MONEY
                        ? list.count == best.trades
                        : market->max_trades == UNLIMITED || list.count <= market->max_trades;
  if (passes && !(few_enough && shows_worth(market, in_measure(market, earned), best.worth)))
    passes =
        expect(false, "on %s: expected %.15g in %d trades, got %.15g in %d", describe(market),
               in_measure(market, best.worth), best.trades, in_measure(market, earned), list.count);
  return passes ? &list : NULL;
}

enum { STEP, DAY, TIEBREAK, PRICE, POSITION, BOUGHT, SOLD, CASH, EQUITY, COLUMNS };

typedef struct {
  const Market *market;
  const Listed *next, *end; /* the open trade, or else the next to open */
  int type;                 /* of amounts */
  int step, position, bought, sold;
  int64_t cash;
  long double closed; /* the worth of the closed trades */
} Account;

static void deal(Account *account, Row row, bool is_sale) {
  account->cash += proceeds(account->market, is_sale, is_sale ? row.price : row.ask);
  account->position += is_sale ? -1 : 1;
  account->bought += !is_sale;
  account->sold += is_sale;
}

/* The worth so far, with the open trade left for `exit`. */
static long double worth_on_leaving(const Account *account, int64_t exit) {
  const Market *market = account->market;
  bool is_long = account->next->is_long;
  Row open = market->rows[account->next->open];
  int64_t entry = proceeds(market, !is_long, is_long ? open.ask : open.price) - market->fee * 1000;
  return joint_worth(market, account->closed, trade_worth(market, is_long, open, entry + exit));
}

static void play_row(Account *account, int day) {
  Row row = account->market->rows[day];
  account->cash = account->bought = account->sold = 0;
  if (account->position && account->next->close == day) {
    deal(account, row, account->next->is_long);
    account->closed = worth_on_leaving(account, account->cash);
    account->next++;
  }
  if (account->next != account->end && account->next->open == day) {
    deal(account, row, !account->next->is_long);
    account->cash -= account->market->fee * 1000;
  }
}

static bool is_null(sqlite3_stmt *plan, int column) {
  return sqlite3_column_type(plan, column) == SQLITE_NULL;
}

static bool is_integer(sqlite3_stmt *plan, int column, int integer) {
  return sqlite3_column_type(plan, column) == SQLITE_INTEGER &&
         sqlite3_column_int64(plan, column) == integer;
}

static bool is_price(sqlite3_stmt *plan, int cents) {
  int type = sqlite3_column_type(plan, PRICE);
  if (cents == MISSING)
    return type == SQLITE_NULL;
  return (type == SQLITE_INTEGER || type == SQLITE_FLOAT) &&
         sqlite3_column_double(plan, PRICE) == cents / 100.0;
}

static bool is_amount(sqlite3_stmt *plan, int column, const Account *account, long double worth) {
  return sqlite3_column_type(plan, column) == account->type &&
         shows_worth(account->market, sqlite3_column_double(plan, column), worth);
}

static bool is_equity(sqlite3_stmt *plan, const Account *account, int cents) {
  if (!account->position)
    return is_amount(plan, EQUITY, account, account->closed);
  if (cents == MISSING)
    return is_null(plan, EQUITY);
  long double worth = worth_on_leaving(account, (int64_t)cents * account->position * 1000);
  Measure measure = account->market->measure;
  if (measure == MONEY || worth > 0)
    return is_amount(plan, EQUITY, account, worth);
  if (measure == LOGARITHM)
    return is_null(plan, EQUITY);
  return is_amount(plan, EQUITY, account, worth) && sqlite3_column_double(plan, EQUITY) <= -1;
}

static bool is_as_passed(sqlite3_stmt *plan, int column, sqlite3_stmt *passed) {
  return sqlite3_column_type(plan, column) == sqlite3_column_type(passed, column) &&
         (is_null(plan, column) || !strcmp((const char *)sqlite3_column_text(plan, column),
                                           (const char *)sqlite3_column_text(passed, column)));
}

/* The first column that is wrong, or COLUMNS. */
static int wrong_column(sqlite3_stmt *plan, sqlite3_stmt *passed, const Account *account, Row row) {
  const bool right[COLUMNS] = {is_integer(plan, STEP, account->step),
                               is_as_passed(plan, DAY, passed),
                               is_as_passed(plan, TIEBREAK, passed),
                               is_price(plan, row.price),
                               is_integer(plan, POSITION, account->position),
                               is_integer(plan, BOUGHT, account->bought),
                               is_integer(plan, SOLD, account->sold),
                               account->market->measure == MONEY
                                   ? is_amount(plan, CASH, account, (long double)account->cash)
                                   : is_null(plan, CASH),
                               is_equity(plan, account, row.price)};
  int column = 0;
  while (column < COLUMNS && right[column])
    column++;
  return column;
}

static void replay(sqlite3_stmt *plan, sqlite3_stmt *passed, const Market *market,
                   const List *list) {
  Account account = {.market = market,
                     .next = list->trades,
                     .end = list->trades + list->count,
                     .type = total_type(market, market->rows, market->count),
                     .closed = idle_worth(market)};
  for (; sqlite3_step(passed) == SQLITE_ROW; account.step++) {
    if (sqlite3_step(plan) != SQLITE_ROW) {
      expect(false, "no step %d on %s: %s", account.step, describe(market),
             sqlite3_errmsg(sqlite3_db_handle(plan)));
      return;
    }
    int day = sqlite3_column_int(passed, 0);
    play_row(&account, day);
    int column = wrong_column(plan, passed, &account, market->rows[day]);
    if (column < COLUMNS) {
      expect(false, "%s is %s at step %d on %s", sqlite3_column_name(plan, column),
             is_null(plan, column) ? "NULL" : column_answer(plan, column).text, account.step,
             describe(market));
      return;
    }
  }
  if (sqlite3_step(plan) != SQLITE_DONE)
    expect(false, "no end after %d steps on %s", account.step, describe(market));
}

void check_plan(sqlite3 *db, const Market *market, const List *list) {
  /* Each pair puts the rows in the same order. */
  static const char *const keys[][2] = {{"day", NULL},
                                        {"day * 1000000007 - 5000000000", NULL},
                                        {"day / 4.0", NULL},
                                        {"' ' || day", NULL},
                                        {"date(2451545 + day)", NULL},
                                        {"peer", "day"},
                                        {"peer", "day % 3 - 0.5"},
                                        {"date(2451545 + peer)", "'9:0' || (day % 3)"}};
  const char *const *key = ANY_OF(keys);
  const char *source = one_in(4) ? "(SELECT * FROM p UNION ALL SELECT * FROM p)" : "p";
  sqlite3_stmt *plan = prepare(
      db,
      "SELECT step, day, tiebreak, price, position, bought, sold, cash, equity"
      " FROM (SELECT max_profit_plan(price, %s%s%s%s) AS made FROM %s), max_profit_each(made)",
      key[0], key[1] ? ", 'tiebreak', " : "", key[1] ? key[1] : "", market->options.text, source);
  sqlite3_stmt *passed =
      prepare(db, "SELECT day, %s, %s FROM p WHERE coalesce(price, ask) IS NOT NULL ORDER BY 1",
              key[0], key[1] ? key[1] : "NULL");
  replay(plan, passed, market, list);
  sqlite3_finalize(plan);
  sqlite3_finalize(passed);
}
