/* Fast paths against the general ones. The search in market.c holds the solvers equal. */
#define MAX_PROFIT_PORTABLE
#include "../../ext/battery/sizes.h"
#include "../../ext/number/key.h"
#include "../../ext/number/money.c" /* NOLINT(bugprone-suspicious-include) */
#include "harness.h"

static uint64_t draw_word(void) {
  uint64_t word = random_word() >> random_below(64) << random_below(64);
  return one_in(2) ? word : ~word;
}

#ifdef __SIZEOF_INT128__
__extension__ typedef unsigned __int128 Native;
__extension__ typedef __int128 SignedNative;

static Native native(Wide wide) {
  return (Native)wide.high << 64 | wide.low;
}

static void portable_arithmetic_equals_int128(void) {
  for (int round = 0; round < 1000000; round++) {
    Wide a = {draw_word(), draw_word()}, b = {draw_word(), one_in(4) ? a.high : draw_word()};
    int bits = random_below(128);
    SignedNative x = (SignedNative)native(a), y = (SignedNative)native(b);
    expect(native(wide_product(a.low, b.low)) == (Native)a.low * b.low &&
               wide_less(a, b) == (x < y) &&
               bit_length(a.low) == (a.low ? 64 - __builtin_clzll(a.low) : 0) &&
               native(wide_add(a, b)) == native(a) + native(b) &&
               native(wide_subtract(a, b)) == native(a) - native(b) &&
               native(wide_shift_left(a, bits)) == native(a) << bits &&
               native(wide_shift_right(a, bits)) == native(a) >> bits,
           "round %d", round);
    SignedNative sum = 0;
    bool wraps = __builtin_add_overflow(x, y, &sum);
    if (!wraps || x >= 0) /* only a rise may wrap */
      expect(native(money_add(a, b)) == (wraps ? native(MONEY_MOST) : (Native)sum),
             "sum of round %d", round);
  }
}

static void portable_division_equals_int128(void) {
  for (int round = 0; round < 200000; round++) {
    uint64_t divisor = draw_word();
    divisor += !divisor;
    uint64_t high = one_in(4) ? divisor - 1 : draw_word() % divisor;
    Wide a = {draw_word(), high};
    expect(wide_divide(a, divisor) == native(a) / divisor, "round %d", round);
  }
}
#endif

static void integer_keys_equal_the_general_ones(void) {
  for (int round = 0; round < 100000; round++) {
    int64_t integer = (int64_t)draw_word();
    Key fast = key_from_integer(integer);
    Key general = key_from_binary(integer < 0, (Wide){integer_magnitude(integer), 0}, 0);
    expect(fast.high == general.high && fast.low == general.low, "%lld", (long long)integer);
  }
}

/* Without its count of billionths, the same efficiency takes the general path. */
static void losses_in_billionths_equal_the_general_ones(void) {
  static const int64_t edges[] = {0, 1, -1, INT64_MAX, INT64_MIN};
  for (int round = 0; round < 100000; round++) {
    int64_t billionths = one_in(8) ? (one_in(2) ? 1 : 999999999) : random_between(1, 1000000000);
    BatteryRules general = {.efficiency = money_from_billionths(billionths)}, fast = general;
    fast.efficiency_billionths = (uint64_t)billionths;
    Money amount = money_from_billionths(one_in(8) ? ANY_OF(edges) : (int64_t)draw_word());
    if (one_in(4))
      amount = wide_add(amount, (Wide){draw_word(), one_in(2) ? 0 : draw_word() >> 8});
    expect(wide_equal(after_losses(&fast, amount), after_losses(&general, amount)), "round %d",
           round);
  }
}

/* After a first date, a series reads ISO days by the fast path. One space before a day keeps it
 * off that path, so each day must meet its twin with a space, or fail as that does. */
static void iso_days_equal_the_general_parser(void) {
  static const int lengths[] = {9, 10, 11, 16, 17, 19, 20};
  sqlite3 *db = open_database();
  sqlite3_stmt *query =
      prepare(db, "SELECT max_profit_by(column2, column1)"
                  " FROM (VALUES ('Jan 0001', 1), (?1 || ?2, 2), (' ' || ?2, 3))");
  int read = 0;
  for (int round = 0; round < 30000; round++) {
    Text text = {"", 0};
    append(&text, "%04d-%02d-%02d%c%02d:%02d:%02dZ", random_between(1, 9999), random_below(14),
           random_below(33), " T"[random_below(2)], random_below(25), random_below(61),
           random_below(61));
    if (one_in(3))
      text.text[random_below(20)] = "0/:-.TZx "[random_below(9)];
    sqlite3_bind_text(query, 2, text.text, ANY_OF(lengths), SQLITE_TRANSIENT);
    sqlite3_bind_text(query, 1, "", -1, SQLITE_STATIC);
    Answer fast = answer_of(query);
    sqlite3_bind_text(query, 1, " ", -1, SQLITE_STATIC);
    Answer general = answer_of(query);
    char *added = strstr(general.text, "day ' ");
    if (added)
      memmove(added + 5, added + 6, strlen(added + 5));
    expect(same_answer(&fast, &general), "%s, but %s", fast.text, general.text);
    read += strstr(fast.text, "has two prices") != NULL;
  }
  expect(read > 5000, "only %d days were read", read);
  sqlite3_finalize(query);
  sqlite3_close(db);
}

int main(int argc, char **argv) {
  harness_start(argc, argv);
#ifdef __SIZEOF_INT128__
  RUN(portable_arithmetic_equals_int128);
  RUN(portable_division_equals_int128);
#endif
  RUN(integer_keys_equal_the_general_ones);
  RUN(losses_in_billionths_equal_the_general_ones);
  RUN(iso_days_equal_the_general_parser);
  return harness_status();
}
