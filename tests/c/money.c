/* The money type, through SQL, against schoolbook arithmetic on decimal digits. */
#include "harness.h"

#include <math.h>

#define WHOLE 24
#define PLACES 60
#define ROUNDS 20000

/* A magnitude, with the most significant digit first. */
typedef struct {
  int digits[WHOLE + PLACES];
} Digits;

static sqlite3 *db;

static void carry(Digits *number) {
  for (int i = WHOLE + PLACES - 1; i > 0; i--) {
    int over = (number->digits[i] + 10) / 10 - 1;
    number->digits[i] -= over * 10;
    number->digits[i - 1] += over;
  }
}

static Digits rounded_to(Digits number, int places) {
  number.digits[WHOLE + places - 1] += number.digits[WHOLE + places] >= 5;
  memset(number.digits + WHOLE + places, 0, (size_t)(PLACES - places) * sizeof(int));
  carry(&number);
  return number;
}

static int leading_zeros(const Digits *number) {
  int count = 0;
  while (count < WHOLE + PLACES && !number->digits[count])
    count++;
  return count;
}

static bool is_zero(const Digits *number) {
  return leading_zeros(number) == WHOLE + PLACES;
}

static bool is_in_range(const Digits *number) {
  return leading_zeros(number) >= WHOLE - 19;
}

/* For factors with 18 places, the second under 1. */
static Digits product(const Digits *a, const Digits *b) {
  Digits result = {{0}};
  for (int i = 0; i < WHOLE + 18; i++) {
    for (int place = 1; place <= 18; place++)
      result.digits[i + place] += a->digits[i] * b->digits[WHOLE + place - 1];
  }
  carry(&result);
  return result;
}

static void write_digits(Text *text, const Digits *number) {
  int first = leading_zeros(number) < WHOLE ? leading_zeros(number) : WHOLE - 1;
  int last = WHOLE + PLACES - 1;
  while (last >= WHOLE && !number->digits[last])
    last--;
  for (int i = first; i <= last; i++)
    append(text, i == WHOLE ? ".%d" : "%d", number->digits[i]);
}

/* Runs of 9, 0 and 5 find the carries and the halves. */
static Digits draw_digits(int most_whole) {
  static const int favourites[] = {9, 9, 0, 5, 4};
  Digits number = {{0}};
  int first = WHOLE - random_between(-20, most_whole), favourite = ANY_OF(favourites);
  int odds = one_in(2) ? 1 : 12, end = first + random_between(1, 42);
  for (int i = first; i < end && i < WHOLE + PLACES; i++)
    number.digits[i] = one_in(odds) ? random_below(10) : favourite;
  return number;
}

/* One trade between 0 and the price shows the price and the profit in full. */
static void check_trade(sqlite3_stmt *statement, bool negative, const Digits *price,
                        const Digits *profit, const char *input) {
  Text expected = {"", 0};
  if (!is_in_range(price)) {
    append(&expected, "out of range");
  } else if (is_zero(profit)) {
    append(&expected, "[]");
  } else {
    append(&expected, negative ? "\"buy_price\":-" : "\"sell_price\":");
    write_digits(&expected, price);
    append(&expected, "%s,\"profit\":", negative ? ",\"sell_day\":0,\"sell_price\":0" : "");
    write_digits(&expected, profit);
    append(&expected, "}]");
  }
  Answer answer = answer_of(statement);
  expect(strstr(answer.text, expected.text), "%s: expected %s, got %s", input, expected.text,
         answer.text);
}

static sqlite3_stmt *prepare_trade(void) {
  return prepare(db, "SELECT max_profit_trades(column2, column1, 'side', 'both', 'commission', ?2)"
                     " FROM (VALUES (0, 0.0), (1, ?1))");
}

static void text_and_commission_round_once(void) {
  sqlite3_stmt *statement = prepare_trade();
  for (int round = 0; round < ROUNDS; round++) {
    bool negative = one_in(2), rebate = one_in(2);
    Digits written = draw_digits(20), price = rounded_to(written, 18), profit = price;
    Digits rate = one_in(2) ? rounded_to(draw_digits(0), 18) : (Digits){{0}};
    rate.digits[WHOLE - 1] = 0;
    Digits cost = rounded_to(product(&price, &rate), 18);
    for (int i = 0; i < WHOLE + PLACES; i++)
      profit.digits[i] += rebate ? cost.digits[i] : -cost.digits[i];
    carry(&profit);
    Text input = {"", 0}, commission = {"", 0};
    append(&input, "%s", negative ? "-" : "");
    write_digits(&input, &written);
    append(&commission, "%s", rebate ? "-" : "");
    write_digits(&commission, &rate);
    sqlite3_bind_text(statement, 1, input.text, -1, SQLITE_TRANSIENT);
    sqlite3_bind_text(statement, 2, commission.text, -1, SQLITE_TRANSIENT);
    append(&input, " at %s", commission.text);
    check_trade(statement, negative, &price, &profit, input.text);
  }
  sqlite3_finalize(statement);
}

static double draw_real(void) {
  if (one_in(3))
    return ldexp((double)(random_word() >> random_between(11, 63)), random_between(-130, 12));
  Text text = {"", 0};
  Digits number = draw_digits(20);
  write_digits(&text, &number);
  double real = strtod(text.text, NULL);
  return one_in(2) ? real : nextafter(real, one_in(2) ? 0 : INFINITY);
}

static void a_real_keeps_15_digits(void) {
  sqlite3_stmt *statement = prepare_trade();
  for (int round = 0; round < ROUNDS; round++) {
    double real = draw_real();
    bool negative = one_in(2);
    Text exact = {"", 0};
    append(&exact, "%0*.*f", WHOLE + 1 + PLACES, PLACES, real);
    Digits price;
    for (int i = 0; i < WHOLE + PLACES; i++)
      price.digits[i] = exact.text[i + (i >= WHOLE)] - '0';
    int places = leading_zeros(&price) + 15 - WHOLE;
    price = rounded_to(price, places < 18 ? places : 18);
    sqlite3_bind_double(statement, 1, negative ? -real : real);
    check_trade(statement, negative, &price, &price, exact.text);
  }
  sqlite3_finalize(statement);
}

static void a_result_is_the_nearest_real(void) {
  for (int round = 0; round < ROUNDS; round++) {
    Text text = {"", 0};
    Digits price = rounded_to(draw_digits(18), 18);
    if (one_in(4)) /* on, or a hair from, the midpoint of two REALs */
      append(&text, "%llu.00000000000000000%d",
             (unsigned long long)(random_word() >> 10 | UINT64_C(1) << 53 | 1), random_below(2));
    else
      write_digits(&text, &price);
    Answer answer = ask(db, "SELECT max_profit_price('-%se0')", text.text);
    expect(answer.type == SQLITE_FLOAT && answer.real == -strtod(text.text, NULL), "%s gave %s",
           text.text, answer.text);
  }
}

static void integers_are_exact_or_overflow(void) {
  sqlite3_stmt *statement = prepare(db, "SELECT max_profit(column1) FROM (VALUES (?), (?))");
  for (int round = 0; round < ROUNDS; round++) {
    int64_t first = (int64_t)random_word() >> random_below(3);
    int64_t second = (int64_t)random_word() >> random_below(3);
    uint64_t rise = second > first ? (uint64_t)second - (uint64_t)first : 0;
    sqlite3_bind_int64(statement, 1, first);
    sqlite3_bind_int64(statement, 2, second);
    Answer answer = answer_of(statement);
    expect(rise > INT64_MAX ? strstr(answer.text, "overflow") != NULL
                            : answer.type == SQLITE_INTEGER && (uint64_t)answer.integer == rise,
           "%lld to %lld gave %s", (long long)first, (long long)second, answer.text);
  }
  sqlite3_finalize(statement);
}

int main(int argc, char **argv) {
  harness_start(argc, argv);
  db = open_database();
  RUN(text_and_commission_round_once);
  RUN(a_real_keeps_15_digits);
  RUN(a_result_is_the_nearest_real);
  RUN(integers_are_exact_or_overflow);
  sqlite3_close(db);
  return harness_status();
}
