#include "market.h"

#include <math.h>
#include <stddef.h>

/* Far under the promised 1e-9, so that a list that is nearly the best does not pass for it. */
#define ROUNDING 1e-12L
#define MOST_ROWS_DESCRIBED 160

void clear_market(Market *market) {
  memset(market, 0, offsetof(Market, rows));
  market->max_trades = UNLIMITED;
}

void write_options(Market *market) {
  static const char *const sides[] = {"long", "short", "both", "reverse"};
  static const char *const measures[] = {"money", "return", "log"};
  Text *text = &market->options;
  if (market->fee && market->whole)
    append(text, ", 'fee', %d", market->fee / 100);
  else if (market->fee)
    append(text, ", 'fee', %d / 100.0", market->fee);
  if (market->commission)
    append(text, ", 'commission', '%de-3'", market->commission);
  if (market->has_ask)
    append(text, ", 'ask', ask");
  if (market->max_trades != UNLIMITED)
    append(text, ", 'max_trades', %d", market->max_trades);
  if (market->cooldown)
    append(text, ", 'cooldown', %d", market->cooldown);
  if (market->sides != LONG_ONLY)
    append(text, ", 'side', '%s'", sides[market->sides]);
  if (market->min_hold || one_in(20))
    append(text, ", 'min_hold', %d", market->min_hold);
  if (market->max_hold)
    append(text, ", 'max_hold', %d", market->max_hold);
  if (market->measure != MONEY || one_in(20))
    append(text, ", 'measure', '%s'", measures[market->measure]);
}

static void draw_rows(Market *market, int step) {
  static const int spreads[] = {2, 6, 20, 1000}, missing_odds[] = {4, 20, 100000};
  int high = ANY_OF(spreads), odds = ANY_OF(missing_odds);
  int low = market->measure == MONEY ? -high / 2 : 1;
  bool may_cross = one_in(2);
  for (int i = 0; i < market->count; i++) {
    int price = random_between(low, high);
    int offer = may_cross ? random_between(low, high) : price + random_below(high / 4 + 2);
    Row *row = &market->rows[i];
    row->ask = row->price = one_in(odds) ? MISSING : price * step;
    if (market->has_ask)
      row->ask = one_in(odds) ? MISSING : offer * step;
  }
}

void draw_market(Market *market, int most_rows) {
  clear_market(market);
  market->count = random_below(most_rows + 1);
  market->measure = one_in(2) ? MONEY : one_in(2) ? RETURN : LOGARITHM;
  market->whole = one_in(2);
  market->has_ask = one_in(4);
  int step = market->whole ? 100 : 1, hold = one_in(4) ? market->count + 2 : 4;
  draw_rows(market, step);
  market->fee = market->measure == MONEY && one_in(3) ? random_between(-2, 4) * step : 0;
  /* Round rates make trades that break even exactly. */
  if (one_in(3))
    market->commission = one_in(3) ? random_between(-6, 6) * 100 : random_between(-300, 300);
  market->max_trades = one_in(2) ? random_below(market->count / 3 + 2) : UNLIMITED;
  market->cooldown = one_in(4) ? random_between(1, 4) : 0;
  market->sides = one_in(3) ? LONG_ONLY : (Sides)random_below(4);
  market->min_hold = one_in(4) ? random_between(1, hold) : 0;
  if (one_in(4))
    market->max_hold = (market->min_hold ? market->min_hold : 1) + random_below(hold);
  write_options(market);
}

static void bind_quote(sqlite3_stmt *statement, int at, int cents, bool whole) {
  if (cents == MISSING)
    sqlite3_bind_null(statement, at);
  else if (whole)
    sqlite3_bind_int(statement, at, cents / 100);
  else
    sqlite3_bind_double(statement, at, cents / 100.0);
}

void store_market(sqlite3 *db, const Market *market) {
  static int order[MOST_ROWS];
  shuffle(order, market->count);
  execute(db, "CREATE TABLE IF NOT EXISTS p(day, price, ask, part, peer); DELETE FROM p");
  sqlite3_stmt *insert = prepare(db, "INSERT INTO p VALUES (?1, ?2, ?3, ?4, ?1 / 3)");
  for (int i = 0; i < market->count; i++) {
    sqlite3_bind_int(insert, 1, order[i]);
    bind_quote(insert, 2, market->rows[order[i]].price, market->whole);
    bind_quote(insert, 3, market->rows[order[i]].ask, market->whole);
    sqlite3_bind_int(insert, 4, random_below(2));
    answer_of(insert);
  }
  sqlite3_finalize(insert);
}

bool is_skipped(Row row) {
  return row.price == MISSING && row.ask == MISSING;
}

int64_t proceeds(const Market *market, bool is_sale, int cents) {
  return (int64_t)cents * (is_sale ? 1000 : -1000) - llabs(cents) * market->commission;
}

bool trade_earns(const Market *market, bool is_long, Row open, Row close, int64_t *profit) {
  int bought = is_long ? open.ask : close.ask, sold = is_long ? close.price : open.price;
  *profit = proceeds(market, true, sold) + proceeds(market, false, bought) - market->fee * 1000;
  return bought != MISSING && sold != MISSING;
}

long double idle_worth(const Market *market) {
  return market->measure == MONEY ? 0 : 1;
}

long double trade_worth(const Market *market, bool is_long, Row open, int64_t profit) {
  if (market->measure == MONEY)
    return (long double)profit;
  int64_t outlay = (int64_t)(is_long ? open.ask : open.price) * (1000 + market->commission);
  return (long double)(outlay + profit) / (long double)outlay;
}

long double joint_worth(const Market *market, long double first, long double second) {
  return market->measure == MONEY ? first + second : first * second;
}

double in_measure(const Market *market, long double worth) {
  if (market->measure == MONEY)
    return (double)worth / AMOUNT_UNIT;
  return (double)(market->measure == RETURN ? worth - 1 : logl(worth));
}

bool shows_worth(const Market *market, double real, long double worth) {
  double expected = in_measure(market, worth);
  if (market->measure == MONEY)
    return real == expected;
  return isfinite(expected) && fabs(real - expected) <= ROUNDING * (1 + fabs(expected));
}

/* The best that is left from a row on: where a short or a long must open on that very row, if any
 * trade is made, and with ANY_START. */
typedef Best Choices[3];

enum { ANY_START = 2 };

typedef struct {
  const Market *market;
  Row rows[MOST_ROWS];
  int count, allowed;
  Choices *best; /* by row, then by trades left */
} Search;

static Choices *from_row(const Search *s, int row) {
  return s->best + (row < s->count ? row : s->count) * (s->allowed + 1);
}

static void improve(Best *best, long double worth, int trades) {
  if (worth > best->worth || (worth == best->worth && trades < best->trades))
    *best = (Best){worth, trades};
}

static void try_trade(const Search *s, bool is_long, int open, int close) {
  const Market *market = s->market;
  int64_t profit = 0;
  if (!trade_earns(market, is_long, s->rows[open], s->rows[close], &profit))
    return;
  long double worth = trade_worth(market, is_long, s->rows[open], profit);
  for (int left = 1; left <= s->allowed; left++) {
    int after = market->max_trades == UNLIMITED ? left : left - 1;
    Best *best = &from_row(s, open)[left][is_long];
    const Best *rest = &from_row(s, close + 1 + market->cooldown)[after][ANY_START];
    improve(best, joint_worth(market, worth, rest->worth), rest->trades + 1);
    if (market->sides == REVERSING && market->cooldown == 0) {
      rest = &from_row(s, close)[after][!is_long];
      improve(best, joint_worth(market, worth, rest->worth), rest->trades + 1);
    }
  }
}

static void search_row(const Search *s, int open) {
  const Market *market = s->market;
  Choices *here = from_row(s, open);
  for (int left = 0; left <= s->allowed; left++)
    here[left][false] = here[left][true] = here[left][ANY_START] = (Best){idle_worth(market), 0};
  int longest = market->max_hold ? market->max_hold : s->count;
  for (int held = market->min_hold ? market->min_hold : 1;
       held <= longest && open + held < s->count; held++) {
    if (market->sides != SHORT_ONLY)
      try_trade(s, true, open, open + held);
    if (market->sides != LONG_ONLY)
      try_trade(s, false, open, open + held);
  }
  for (int left = 0; left <= s->allowed; left++) {
    Best *best = &here[left][ANY_START];
    *best = from_row(s, open + 1)[left][ANY_START];
    improve(best, here[left][false].worth, here[left][false].trades);
    improve(best, here[left][true].worth, here[left][true].trades);
  }
}

Best search(const Market *market, const Row *rows, int count) {
  static Search s;
  s.market = market;
  s.count = 0;
  for (int i = 0; i < count; i++) {
    if (!is_skipped(rows[i]))
      s.rows[s.count++] = rows[i];
  }
  s.allowed = market->max_trades == UNLIMITED ? 1 : market->max_trades;
  s.best = calloc((size_t)(s.count + 1) * (size_t)(s.allowed + 1), sizeof *s.best);
  if (!s.best)
    abort();
  for (int row = s.count; row >= 0; row--)
    search_row(&s, row);
  Best best = s.best[s.allowed][ANY_START];
  free(s.best);
  return best;
}

int total_type(const Market *market, const Row *rows, int count) {
  bool is_real = count > 0 && (market->measure != MONEY || market->commission ||
                               (market->fee && !market->whole));
  for (int i = 0; i < count; i++)
    is_real |= !market->whole && !is_skipped(rows[i]);
  return is_real ? SQLITE_FLOAT : SQLITE_INTEGER;
}

bool expect_worth(const Market *market, long double worth, int type, const Answer *answer,
                  const char *query) {
  if (answer->type == type && shows_worth(market, answer->real, worth))
    return true;
  return expect(false, "%s on %s: expected %s %.15g, got %s", query, describe(market),
                type == SQLITE_FLOAT ? "REAL" : "INTEGER", in_measure(market, worth), answer->text);
}

bool expect_total(const Market *market, const Row *rows, int count, const Answer *answer,
                  const char *query) {
  return expect_worth(market, search(market, rows, count).worth, total_type(market, rows, count),
                      answer, query);
}

void check_totals(sqlite3 *db, const Market *market, Best best) {
  static const char *const queries[] = {
      "SELECT max_profit(price%s) FROM (SELECT * FROM p ORDER BY day LIMIT -1)",
      "SELECT max_profit_rolling(price%s) FROM (SELECT * FROM p ORDER BY day LIMIT -1)",
      "SELECT max_profit_by(price, day%s) FROM p",
      "SELECT max_profit_by(price, day%s) FROM (SELECT * FROM p UNION ALL SELECT * FROM p)"};
  int type = total_type(market, market->rows, market->count);
  for (int i = 0; i < COUNT(queries); i++) {
    Answer answer = ask(db, queries[i], market->options.text);
    expect_worth(market, best.worth, type, &answer, queries[i]);
  }
}

const char *describe(const Market *market) {
  static Text text;
  text.length = 0;
  append(&text, "%d rows of cents", market->count);
  for (int i = 0; i < (market->count > MOST_ROWS_DESCRIBED ? 10 : market->count); i++) {
    append(&text, market->rows[i].price == MISSING ? " -" : " %d", market->rows[i].price);
    if (market->has_ask)
      append(&text, market->rows[i].ask == MISSING ? "/-" : "/%d", market->rows[i].ask);
  }
  append(&text, "%s", market->options.text);
  return text.text;
}
