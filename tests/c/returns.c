/* The digits of compounded results: right over many rows, and plain where the answer is plain. */
#include "harness.h"

#include <math.h>

#define ROWS 1000000
#define PROMISED 1e-9L
#define COMMISSION 0.0001L

static sqlite3 *db;

typedef struct {
  long double rises, falls; /* the stake after taking every one */
} Stakes;

/* Lows and highs in turn, each on two rows so that a trade can open after one has closed. Every
 * swing pays its commission, so the best list takes all those of its sides. */
static Stakes store_swings(int variety) {
  execute(db, "CREATE TABLE IF NOT EXISTS swings(price); DELETE FROM swings; BEGIN");
  sqlite3_stmt *insert = prepare(db, "INSERT INTO swings VALUES (?1), (?1)");
  Stakes stakes = {1, 1};
  for (int swing = 0, before = 0; swing < ROWS / 2; swing++) {
    int price = 10000000 + (swing % 2 ? 1 : -1) * (3001 + random_below(variety));
    long double outlay = before * (1 + COMMISSION);
    long double profit = abs(price - before) - (price + before) * COMMISSION;
    if (swing)
      *(swing % 2 ? &stakes.rises : &stakes.falls) *= 1 + profit / outlay;
    before = price;
    sqlite3_bind_double(insert, 1, price / 1e5);
    sqlite3_step(insert);
    sqlite3_reset(insert);
  }
  sqlite3_finalize(insert);
  execute(db, "COMMIT");
  return stakes;
}

static void check_stake(const char *side, long double stake) {
  sqlite3_stmt *query =
      prepare(db,
              "SELECT max_profit(price, 'measure', 'return', 'side', %Q, 'commission', 0.0001),"
              " max_profit_by(price, rowid, 'measure', 'log', 'side', %Q, 'commission', 0.0001)"
              " FROM swings",
              side, side);
  if (expect(sqlite3_step(query) == SQLITE_ROW, "%s: %s", side, sqlite3_errmsg(db))) {
    double gain = sqlite3_column_double(query, 0), logarithm = sqlite3_column_double(query, 1);
    expect(fabsl((gain + 1) / stake - 1) <= PROMISED && fabsl(logarithm - logl(stake)) <= PROMISED,
           "%s: expected %.15Lg and %.15Lg, got %.15g and %.15g", side, stake - 1, logl(stake),
           gain, logarithm);
  }
  sqlite3_finalize(query);
}

static void the_stake_is_right_over_a_million_rows(void) {
  Stakes stakes = store_swings(5000);
  check_stake("long", stakes.rises);
  check_stake("both", stakes.rises * stakes.falls);
}

/* The same two prices give the same error on every trade, so nothing cancels. */
static void repeated_errors_do_not_pile_up(void) {
  Stakes stakes = store_swings(1);
  check_stake("long", stakes.rises);
  check_stake("reverse", stakes.rises * stakes.falls);
}

static void plain_returns_print_plainly(void) {
  static const char *const forms[] = {
      "max_profit(price, 'measure', 'return', 'side', ?3)",
      "max_profit_by(price, day, 'measure', 'return', 'side', ?3, 'max_trades', 1)",
      "max_profit_trades(price, day, 'measure', 'return', 'side', ?3)"};
  sqlite3_stmt *query = prepare(
      db,
      "WITH t(day, price) AS (VALUES (0, ?1), (1, ?2)) SELECT %s, %s, (SELECT equity FROM"
      " max_profit_each((SELECT max_profit_plan(price, day, 'measure', 'return', 'side', ?3)"
      " FROM t)) WHERE step = 1), %s FROM t",
      forms[0], forms[1], forms[2]);
  for (int round = 0; round < 20000; round++) {
    bool is_long = one_in(2);
    int places = random_below(7) + !is_long, scale = random_below(9);
    long long one = llround(pow(10, places)), price = random_between(1, one_in(2) ? 200 : 999999);
    long long gain = random_between(1, is_long ? (one_in(2) ? 99 : 999999) : (int)one - 1);
    char open[40], close[40], plain[40];
    (void)snprintf(open, sizeof open, "%llde-%d", price, scale);
    (void)snprintf(close, sizeof close, "%llde-%d", price * (is_long ? one + gain : one - gain),
                   scale + places);
    (void)snprintf(plain, sizeof plain, "%llde-%d", gain, places);
    sqlite3_bind_text(query, 1, open, -1, SQLITE_TRANSIENT);
    sqlite3_bind_text(query, 2, close, -1, SQLITE_TRANSIENT);
    sqlite3_bind_text(query, 3, one_in(2) ? "both" : is_long ? "long" : "short", -1, SQLITE_STATIC);
    if (!expect(sqlite3_step(query) == SQLITE_ROW, "%s to %s: %s", open, close, sqlite3_errmsg(db)))
      break;
    for (int column = 0; column < sqlite3_column_count(query); column++) {
      Answer answer = column_answer(query, column);
      const char *listed = strstr(answer.text, "\"profit\":");
      double real = listed ? strtod(strchr(listed, ':') + 1, NULL) : answer.real;
      expect(real == strtod(plain, NULL), "%s to %s, column %d: expected %s, got %s", open, close,
             column, plain, answer.text);
    }
    sqlite3_reset(query);
  }
  sqlite3_finalize(query);
}

int main(int argc, char **argv) {
  harness_start(argc, argv);
  db = open_database();
  RUN(the_stake_is_right_over_a_million_rows);
  RUN(repeated_errors_do_not_pile_up);
  RUN(plain_returns_print_plainly);
  sqlite3_close(db);
  return harness_status();
}
