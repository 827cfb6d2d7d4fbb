/* The fast paths for prices that are a count of billionths, against the general ones. */
#include "../../ext/number/money.c" /* NOLINT(bugprone-suspicious-include) */
#include "harness.h"

#include <fenv.h>
#include <math.h>

static sqlite3 *db;

static const int ROUNDING_MODES[] = {FE_TONEAREST,
#if defined(FE_UPWARD) && defined(FE_DOWNWARD) && defined(FE_TOWARDZERO)
                                     FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO
#endif
};

/* Called through this, its arithmetic cannot be moved across a change of mode. */
static bool (*volatile fast_reading)(double, int64_t *) = billionths_of_real;

/* Returns in how many modes the fast path took it. */
static int check_real(double real) {
  Money general = MONEY_ZERO;
  bool is_price = money_from_any_real(real, &general);
  int taken = 0;
  for (int i = 0; i < COUNT(ROUNDING_MODES); i++) {
    int64_t billionths = 0;
    (void)fesetround(ROUNDING_MODES[i]);
    bool takes = fast_reading(real, &billionths);
    (void)fesetround(FE_TONEAREST);
    expect(!takes || (is_price && wide_equal(money_from_billionths(billionths), general)),
           "%.17g is read as %lld billionths in mode %d", real, (long long)billionths, i);
    taken += takes;
  }
  return taken;
}

static void check_neighbours(double real) {
  double below = real, above = real;
  for (int i = 0; i < 12; i++) {
    check_real(below = nextafter(below, -INFINITY));
    check_real(above = nextafter(above, INFINITY));
  }
}

static void billionths_equal_the_general_reading(void) {
  static const double odd[] = {0.0, -0.0, 5e-324, 1e-300, 5e-10, 1e19, 1e300, INFINITY, NAN};
  for (int i = 0; i < COUNT(odd); i++) {
    check_real(odd[i]);
    check_neighbours(odd[i]);
  }
  for (int64_t decade = 1; decade <= INT64_C(100000000000000000); decade *= 10) {
    for (int64_t near = decade - 20; near <= decade + 20; near++) {
      check_real((double)near / 1e9);
      check_neighbours((double)near / 1e9);
      check_neighbours((double)-near / 1e9);
    }
  }
  for (int round = 0; round < 20000; round++) {
    int64_t count = (int64_t)(random_word() % UINT64_C(1000000000000000) >> random_below(50));
    int64_t unit = (int64_t)pow(10, random_below(10));
    count -= count % unit;
    double real = (double)(one_in(2) ? count : -count) / 1e9;
    expect(check_real(real) > 0, "%.17g is not taken as usual", real);
    check_neighbours(real);
    check_real(real + 5e-10);
    check_real(real * 1000 + 1e-9);
  }
}

/* The most billionths that one word holds are 9223372036.854775807. */
static const int64_t ODD_INTEGERS[] = {0,           -1,          9223372036, 9223372037,
                                       -9223372036, -9223372037, INT64_MAX,  INT64_MIN};
static const double ODD_REALS[] = {
    0.0, -2.5, 3.0, 0.1 + 0.2, 1.0 / 3, 1.0000000001, 999999.999999999, 1e6, 1234567.25};

/* The price as a number and as text. */
static void bind_price(sqlite3_stmt *insert, bool is_real, bool is_odd) {
  char text[40];
  if (is_real) {
    double real = is_odd ? ANY_OF(ODD_REALS) : random_between(1, 40) / 10.0;
    sqlite3_bind_double(insert, 1, real);
    (void)snprintf(text, sizeof text, "%#.15g", real);
  } else {
    int64_t integer = is_odd ? ANY_OF(ODD_INTEGERS) : random_between(1, 6);
    sqlite3_bind_int64(insert, 1, integer);
    (void)snprintf(text, sizeof text, "%lld", (long long)integer);
  }
  sqlite3_bind_text(insert, 2, text, -1, SQLITE_TRANSIENT);
}

/* Fills r(price, text, day, setting) after a first row whose price is 2. */
static void store_rows(void) {
  static const char *const changes[] = {"price = NULL, text = NULL",
                                        "price = text",
                                        "price = '', text = ''",
                                        "price = '?', text = '?'",
                                        "price = x'31', text = x'31'",
                                        "day = NULL",
                                        "day = day + 0.5",
                                        "day = day || ''",
                                        "day = '2020-01-14'",
                                        "day = 7",
                                        "day = 9223372036854775807 - day",
                                        "day = -day",
                                        "day = 1600000000000 + day",
                                        "setting = 2",
                                        "setting = 1.0",
                                        "setting = '1'",
                                        "setting = NULL"};
  static int days[600];
  int count = random_between(2, one_in(8) ? COUNT(days) : 40), first_real = random_below(2 * count);
  int odds = one_in(2) ? count : INT32_MAX;
  bool in_order = one_in(2);
  shuffle(days, count);
  execute(db, "DELETE FROM r; INSERT INTO r VALUES (2, '2', 0, 1)");
  sqlite3_stmt *insert = prepare(db, "INSERT INTO r VALUES (?1, ?2, ?3, 1)");
  for (int i = 0; i < count; i++) {
    bind_price(insert, i >= first_real && !one_in(4), one_in(odds));
    sqlite3_bind_int(insert, 3, 1 + (in_order ? i : days[i]));
    answer_of(insert);
  }
  sqlite3_finalize(insert);
  for (int left = random_below(3); left > 0; left--)
    execute(db, "UPDATE r SET %s WHERE rowid = %d", ANY_OF(changes), 2 + random_below(count));
}

static int calls, answers;

/* One text price keeps all later rows off the fast path, and leaves errors worded the same. */
static void check_call(const char *function, const char *rest) {
  static const char query[] = "SELECT %s(%s%s) FROM r";
  Answer fast = ask(db, query, function, "price", rest);
  Answer general = ask(db, query, function, "CASE rowid WHEN 1 THEN text ELSE price END", rest);
  Answer of_text = ask(db, query, function, "text", rest);
  calls++;
  answers += fast.code == SQLITE_OK;
  if (!same_answer(&fast, &general) ||
      (fast.code == SQLITE_OK ? !same_answer(&fast, &of_text) : fast.code != of_text.code))
    expect(false, "%s(price%s) gave %s, but %s and %s, on %s", function, rest, fast.text,
           general.text, of_text.text,
           ask(db, "SELECT group_concat(quote(day) || ':' || quote(price), ' ') FROM r").text);
}

static void fast_rows_equal_their_text(void) {
  static const char *const with_day[] = {", day, 'fee', setting",
                                         ", day, 'commission', 0.01",
                                         ", day, 'cooldown', setting, 'side', 'both'",
                                         ", day, 'measure', 'log'",
                                         ", day, 'ask', rowid % 7",
                                         ", day / 2, 'tiebreak', rowid",
                                         ", 20200100 + day, 'dates', 'ymd'",
                                         ", day, 'capacity', 2, 'power', 1, 'minutes', 60"};
  static const char *const in_order[] = {", 'fee', setting",
                                         ", 'fee', -setting",
                                         ", 'fee', setting / 4.0",
                                         ", 'fee', setting - 1",
                                         ", 'fee', setting || ''",
                                         ", 'fee', 1, 'ask', rowid % 7",
                                         ", 'fee', 1, 'commission', 0.01",
                                         ", 'fee', 1, 'side', 'short'",
                                         ", 'measure', 'log'",
                                         ", CASE setting WHEN 2 THEN 'cooldown' ELSE 'fee' END, 1"};
  for (int round = 0; round < 1500; round++) {
    store_rows();
    check_call("max_profit_by", ", day");
    check_call("max_profit_by", ANY_OF(with_day));
    check_call("max_profit_trades", ", day, 'fee', setting");
    check_call("hex(substr(max_profit_plan", ", day), -8)"); /* its checksum */
    check_call("max_profit", ", 'fee', setting");
    check_call("max_profit", ANY_OF(in_order));
  }
  expect(2 * answers > calls, "only %d of %d calls gave an answer", answers, calls);
}

/* A rise can take all of a word, and their sum passes it. max_profit uses the recurrence, and works
 * out each commission in full. */
static void whole_billionths_equal_the_recurrence(void) {
  static const char *const costs[] = {"",
                                      "",
                                      ", 'commission', '0.999999999'",
                                      ", 'commission', '-0.999999999'",
                                      ", 'commission', '0.000000001', 'fee', '0.5'",
                                      ", 'commission', '-0.0000000015'",
                                      ", 'commission', '0.0000000015'"};
  static const char *const ends[] = {"'9223372036.854775807'",
                                     "'-9223372036.854775808'",
                                     "'9223372036.854775806'",
                                     "'-9223372036.854775807'",
                                     "'0.000000001'",
                                     "9223372036",
                                     "-9223372036",
                                     "0"};
  static const char *const beyond[] = {"'9223372036.854775808'", "'-9223372036.854775809'",
                                       "'0.0000000001'"};
  static const int counts[] = {1, 2, 3, 4, 9, 255, 256, 257, 513};
  for (int round = 0; round < 400; round++) {
    int count = ANY_OF(counts), first = one_in(3) ? 5 : 0;
    execute(db, "DELETE FROM r");
    for (int day = 0; day < count; day++)
      execute(db, "INSERT INTO r(price, day) VALUES (%s, %d)",
              one_in(4 * count) ? ANY_OF(beyond) : ends[random_between(first, COUNT(ends) - 1)],
              day);
    const char *cost = ANY_OF(costs);
    Answer general = ask(db, "SELECT max_profit(price%s) FROM r", cost);
    Answer fast =
        ask(db, "SELECT max_profit_by(price, day%s) FROM (SELECT * FROM r ORDER BY %s LIMIT -1)",
            cost, one_in(2) ? "day" : "price");
    expect(fast.code == SQLITE_OK && same_answer(&fast, &general), "round %d: expected %s, got %s",
           round, general.text, fast.text);
  }
}

int main(int argc, char **argv) {
  harness_start(argc, argv);
  db = open_database();
  execute(db, "CREATE TABLE r(price, text, day, setting)");
  RUN(billionths_equal_the_general_reading);
  RUN(fast_rows_equal_their_text);
  RUN(whole_billionths_equal_the_recurrence);
  sqlite3_close(db);
  return harness_status();
}
