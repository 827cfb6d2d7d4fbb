#include "market.h"

static int draw_quote(int spread, int step, int missing_odds) {
  return one_in(missing_odds) ? MISSING : random_between(-spread / 2, spread) * step;
}

static void write_options(Market *market) {
  static const char *const sides[] = {"long", "short", "both", "reverse"};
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
}

void draw_market(Market *market, int most_rows) {
  static const int spreads[] = {2, 6, 20, 1000}, missing_odds[] = {4, 20, 100000};
  memset(market, 0, sizeof *market);
  market->count = random_below(most_rows + 1);
  market->whole = one_in(2);
  int step = market->whole ? 100 : 1, spread = ANY_OF(spreads), odds = ANY_OF(missing_odds);
  market->has_ask = one_in(4);
  for (int i = 0; i < market->count; i++) {
    market->rows[i].price = draw_quote(spread, step, odds);
    market->rows[i].ask = market->has_ask ? draw_quote(spread, step, odds) : market->rows[i].price;
  }
  market->fee = one_in(3) ? random_between(-2, 4) * step : 0;
  market->commission = one_in(4) ? random_between(-300, 300) : 0;
  market->max_trades = one_in(2) ? random_below(market->count / 3 + 2) : UNLIMITED;
  market->cooldown = one_in(4) ? random_between(1, 4) : 0;
  market->sides = one_in(3) ? LONG_ONLY : (Sides)random_below(4);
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
  int order[MOST_ROWS];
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

bool trade_earns(const Market *market, bool is_long, Row open, Row close, int64_t *profit) {
  int64_t bought = is_long ? open.ask : close.ask, sold = is_long ? close.price : open.price;
  *profit =
      (sold - bought - market->fee) * 1000 - (llabs(sold) + llabs(bought)) * market->commission;
  return bought != MISSING && sold != MISSING;
}

typedef struct {
  const Market *market;
  Row rows[MOST_ROWS];
  int count;
  /* By row and trades left. The last index is the side of a trade that must open on that very row,
   * or ANY_START. */
  Best best[MOST_ROWS + 1][MOST_ROWS][3];
} Search;

enum { ANY_START = 2 };

static Best better(Best a, Best b) {
  return b.total > a.total || (b.total == a.total && b.trades < a.trades) ? b : a;
}

static Best best_opening_at(const Search *s, int open, int left, bool is_long) {
  const Market *market = s->market;
  Best best = {0, 0};
  if (left == 0 || market->sides == (is_long ? SHORT_ONLY : LONG_ONLY))
    return best;
  int after = market->max_trades == UNLIMITED ? left : left - 1;
  for (int close = open + 1; close < s->count; close++) {
    int64_t profit = 0;
    if (!trade_earns(market, is_long, s->rows[open], s->rows[close], &profit))
      continue;
    int next = close + 1 + market->cooldown;
    Best rest = s->best[next < s->count ? next : s->count][after][ANY_START];
    if (market->sides == REVERSING && market->cooldown == 0)
      rest = better(rest, s->best[close][after][!is_long]);
    best = better(best, (Best){profit + rest.total, rest.trades + 1});
  }
  return best;
}

Best search(const Market *market, const Row *rows, int count) {
  static Search s;
  s.market = market;
  s.count = 0;
  for (int i = 0; i < count; i++) {
    if (!is_skipped(rows[i]))
      s.rows[s.count++] = rows[i];
  }
  int allowed = market->max_trades == UNLIMITED ? 1 : market->max_trades;
  memset(s.best[s.count], 0, (size_t)(allowed + 1) * sizeof s.best[0][0]);
  for (int row = s.count - 1; row >= 0; row--) {
    for (int left = 0; left <= allowed; left++) {
      Best *here = s.best[row][left];
      here[false] = best_opening_at(&s, row, left, false);
      here[true] = best_opening_at(&s, row, left, true);
      here[ANY_START] = better(s.best[row + 1][left][ANY_START], better(here[false], here[true]));
    }
  }
  return s.best[0][allowed][ANY_START];
}

bool expect_total(const Market *market, const Row *rows, int count, const Answer *answer,
                  const char *query) {
  bool is_real = count > 0 && (market->commission || (market->fee && !market->whole));
  for (int i = 0; i < count; i++)
    is_real |= !market->whole && !is_skipped(rows[i]);
  double total = (double)search(market, rows, count).total / AMOUNT_UNIT;
  if (answer->type == (is_real ? SQLITE_FLOAT : SQLITE_INTEGER) && answer->real == total)
    return true;
  return expect(false, "%s on %s: expected %s %.5f, got %s", query, describe(market),
                is_real ? "REAL" : "INTEGER", total, answer->text);
}

const char *describe(const Market *market) {
  static Text text;
  text.length = 0;
  append(&text, "cents");
  for (int i = 0; i < market->count; i++) {
    append(&text, market->rows[i].price == MISSING ? " -" : " %d", market->rows[i].price);
    if (market->has_ask)
      append(&text, market->rows[i].ask == MISSING ? "/-" : "/%d", market->rows[i].ask);
  }
  append(&text, "%s", market->options.text);
  return text.text;
}
