/* 256-bit products against schoolbook arithmetic on bytes. */
#include "../../ext/number/product.h"
#include "harness.h"

#define BYTES 32

/* Two's complement, the lowest byte first. */
typedef struct {
  uint8_t at[BYTES];
} Bytes;

static uint64_t draw_word(void) {
  uint64_t word = one_in(4) ? 0 : random_word();
  word >>= random_below(64);
  word <<= random_below(64);
  return one_in(2) ? word : ~word;
}

static Wide draw_wide(void) {
  uint64_t low = draw_word();
  return (Wide){low, draw_word()};
}

static Bytes bytes_of(Product a) {
  const uint64_t words[] = {a.low.low, a.low.high, a.high.low, a.high.high};
  Bytes bytes;
  for (int i = 0; i < BYTES; i++)
    bytes.at[i] = (uint8_t)(words[i / 8] >> i % 8 * 8);
  return bytes;
}

static Bytes extended(Wide a) {
  uint64_t sign = 0 - (a.high >> 63);
  return bytes_of((Product){a, {sign, sign}});
}

static Bytes whole(int number) {
  return extended((Wide){(uint64_t)number, number < 0 ? UINT64_MAX : 0});
}

/* a * b + c */
static Bytes multiply_add(Bytes a, Bytes b, Bytes c) {
  uint32_t column = 0;
  for (int i = 0; i < BYTES; i++, column >>= 8) {
    column += c.at[i];
    for (int j = 0; j <= i; j++)
      column += (uint32_t)a.at[j] * b.at[i - j];
    c.at[i] = (uint8_t)column;
  }
  return c;
}

static bool is_negative(Bytes a) {
  return a.at[BYTES - 1] >> 7;
}

static bool are_equal(Product a, Bytes b) {
  return memcmp(bytes_of(a).at, b.at, BYTES) == 0;
}

static void products_and_sums_equal_schoolbook(void) {
  for (int round = 0; round < 50000; round++) {
    Wide size = draw_wide(), factor = draw_wide();
    size.high &= ~TOP_BIT;
    Product a = product_of(size, factor), b = {draw_wide(), factor};
    int top = bytes_of(b).at[BYTES - 1];
    expect(are_equal(a, multiply_add(extended(size), extended(factor), whole(0))) &&
               are_equal(product_add(a, b), multiply_add(bytes_of(a), whole(1), bytes_of(b))) &&
               are_equal(product_negate(b), multiply_add(bytes_of(b), whole(-1), whole(0))) &&
               product_is_near_overflow(b) == (top >= 0x10 && top < 0xF0),
           "round %d", round);
  }
}

/* Twice the dividend's magnitude, less (2 * quotient - 1) * divisor, is from 0 to under twice the
 * divisor. A quotient that does not fit has only the first bound. */
static bool is_quotient(Product a, uint64_t divisor, Wide quotient) {
  bool fits = !wide_equal(quotient, MONEY_MOST);
  int sign = is_negative(bytes_of(a)) ? -1 : 1;
  Bytes by = extended((Wide){divisor, 0});
  Bytes times = multiply_add(extended(quotient), whole(fits ? -2 * sign : -2), whole(1));
  Bytes rest = multiply_add(times, by, multiply_add(bytes_of(a), whole(2 * sign), whole(0)));
  return !is_negative(rest) && (!fits || is_negative(multiply_add(by, whole(-2), rest)));
}

static void quotients_are_the_nearest(void) {
  for (int round = 0; round < 50000; round++) {
    uint64_t divisor = draw_word();
    divisor += !divisor;
    /* Near a half, and near the largest quotient, as often as not. */
    Product a = product_of((Wide){divisor, 0}, draw_wide());
    Product rest = {{one_in(2) ? divisor / 2 + (uint64_t)random_below(2) : draw_word(), 0}, {0, 0}};
    if (one_in(4))
      rest.high = wide_shift_right(draw_wide(), random_between(4, 127));
    a = product_add(a, one_in(2) ? rest : product_negate(rest));
    expect(is_quotient(a, divisor, product_divide(a, divisor)), "round %d", round);
  }
}

/* Shifted back, it falls short by less than what was shifted out could be. */
static void shifts_round_down(void) {
  for (int round = 0; round < 20000; round++) {
    Product a = {draw_wide(), {0, 0}};
    a.high = draw_wide();
    int bits = random_below(64);
    Product shifted = product_shift_right(a, bits);
    Bytes scale = extended((Wide){UINT64_C(1) << bits, 0});
    Bytes lost = extended((Wide){a.low.low & ((UINT64_C(1) << bits) - 1), 0});
    /* The top bits, which the product drops, all repeat the sign. */
    uint64_t top = shifted.high.high ^ (0 - (a.high.high >> 63));
    expect(are_equal(a, multiply_add(bytes_of(shifted), scale, lost)) && top >> (63 - bits) == 0,
           "round %d", round);
  }
}

static bool is_huge(Wide quotient) {
  return wide_magnitude(quotient).high >> 61 != 0;
}

/* Only a quotient near 2^127 or above may be refused. */
static bool is_wide_quotient(Product a, Wide divisor, Wide quotient) {
  Bytes by = extended(divisor), dividend = bytes_of(a);
  if (wide_equal(quotient, MONEY_MOST)) {
    Bytes size = multiply_add(dividend, whole(is_negative(dividend) ? -1 : 1), whole(0));
    return !is_negative(multiply_add(extended((Wide){0, TOP_BIT + 2}), by, size));
  }
  Bytes rest = multiply_add(multiply_add(extended(quotient), whole(-1), whole(0)), by, dividend);
  Bytes most = multiply_add(by, whole(is_huge(quotient) ? 3 : 1), whole(0));
  return !is_negative(multiply_add(rest, whole(1), most)) &&
         !is_negative(multiply_add(rest, whole(-1), most));
}

static void wide_quotients_are_within_one(void) {
  for (int round = 0; round < 50000; round++) {
    Wide divisor = draw_wide(), quotient = draw_wide();
    divisor = wide_shift_right(divisor, random_between(1, 70));
    divisor.low += wide_is_zero(divisor);
    Product exact = product_of(divisor, quotient), rest = {draw_wide(), {0, 0}};
    if (one_in(4))
      rest.high = wide_shift_right(draw_wide(), random_between(4, 127));
    Product a = product_add(exact, one_in(2) ? rest : product_negate(rest));
    Wide back = product_over(exact, divisor);
    expect(is_wide_quotient(a, divisor, product_over(a, divisor)) &&
               is_wide_quotient(exact, divisor, back) &&
               (wide_equal(back, quotient) || is_huge(quotient)),
           "round %d", round);
  }
}

int main(int argc, char **argv) {
  harness_start(argc, argv);
  RUN(products_and_sums_equal_schoolbook);
  RUN(quotients_are_the_nearest);
  RUN(shifts_round_down);
  RUN(wide_quotients_are_within_one);
  return harness_status();
}
