#include "log.h"

#include "money.h"

#define LOG_ONE ((Wide){0, 1})
#define TABLE_BITS 6
#define OVER(n) (UINT64_MAX / (n))

/* -ln(reciprocal(i) / 2^16) and 1 - exp(-i / 64), times 2^64 and rounded. */
static const uint64_t LOG_STEPS[] = {
    0x0000000000000000, 0x03F7D51627807B25, 0x07DFAEC4162C727F, 0x0BB9B47B358E7559,
    0x0F8508600931532B, 0x1340C796AC516A38, 0x16F06A8AFA8B45E3, 0x1A92193A589D6061,
    0x1E26276E8CF2ACBF, 0x21AE18FA06A47685, 0x252A65F047EA4543, 0x28993ADA3481C84E,
    0x2BFD70E1BFA76141, 0x2F56720453B1FD62, 0x32A3A53A792D0292, 0x35E6E69D3B47CBD0,
    0x391FAF8F3D344203, 0x3C4D76DC8305B9F7, 0x3F70F8DB7A9BBAA1, 0x428C4B89D8638B98,
    0x459C62AF3F17D1B4, 0x48A4B3EF4BAD9385, 0x4BA382EB8494C270, 0x4E985D55FCDF76A6,
    0x51858F08A37AF51F, 0x5469561DA9DFD653, 0x574616FDC226F018, 0x5A1A107AFCD254B7,
    0x5CE64FDB7FBFB419, 0x5FAA7CEF02462818, 0x6267B61B9E28FB30, 0x651DAC70B8E3D47A,
    0x67CC0FB31E612520, 0x6A728E6B0EA8A793, 0x6D125DF0523C6A34, 0x6FACC276B6B5E7EE,
    0x723E5F1F8A6766B2, 0x74CB99F815AF5107, 0x775110133432711F, 0x79D01187D23DD1FA,
    0x7C49FD7EC41BB178, 0x7EBCFA3DF8EC75AE, 0x812A6D2D31A7F5E2, 0x839072E206F8E274,
    0x85F2272231D3183B, 0x884F5CF17264B69A, 0x8AA4769905CDC99B, 0x8CF661A3961345ED,
    0x8F417AF4A20561F1, 0x91890EBE121A0B4D, 0x93C9689579A7A4FC, 0x9605E36B273B687F,
    0x983E599A8A85EC7E, 0x9A70D0ED015690C7, 0x9C9EEE9AB270CD3C, 0x9EC6AF54823EEFA6,
    0xA0EB9F42959539F9, 0xA30BBE1114F5FF13, 0xA526E2EDE3F59EE7, 0xA73CE48F7563605B,
    0xA94F8934A02B24F7, 0xAB5EB2AE3D245587, 0xAD684A632717B697, 0xAF6E214B08F92FC2};
static const uint64_t EXP_STEPS[] = {
    0x0000000000000000, 0x03F80AA00882DB6C, 0x07E054ABBA514376, 0x0BB91CA809820272,
    0x0F82A021C7EAE18D, 0x133D1BB17DF2E73C, 0x16E8CAFF341FEA65, 0x1A85E8C62D9C136B,
    0x1E14AED893EEF3C4, 0x219556231424EFF5, 0x250816B06D9ECEC3, 0x286D27ACF2C25ACF,
    0x2BC4BF69FBC421FD, 0x2F0F13614BC17F87, 0x324C5838686142A3, 0x357CC1C3E4306C17,
    0x38A0830A9BEFA8BD, 0x3BB7CE48E7055E26, 0x3EC2D4F3BB4750B6, 0x41C1C7BBC44E2011,
    0x44B4D6906E840F66, 0x479C30A2E61FCAB1, 0x4A7804690A3B18ED, 0x4D487FA05434ACD8,
    0x500DCF50B38B8AAC, 0x52C81FCF5E61C0BB, 0x55779CC196D37B54, 0x581C711F654EC9A7,
    0x5AB6C7364817B94F, 0x5D46C8ABD823C10A, 0x5FCC9E806376C88D, 0x624871117D2B7374,
    0x64BA681C834FB00C, 0x6722AAC11ABDE803, 0x69815F83A11A90AB, 0x6BD6AC4F951D3AFC,
    0x6E22B679F54BA802, 0x7065A2C3954CCDA2, 0x729F955B69F92123, 0x74D0B1E0CC4CE89A,
    0x76F91B65B360C2A7, 0x7918F470E58C0428, 0x7B305F0020D3FE41, 0x7D3F7C8A3ACAB3D9,
    0x7F466E0137FEFC9F};

PER_ROW uint64_t times(uint64_t a, uint64_t b) {
  return wide_product(a, b).high;
}

/* 2^16 / (1 + i / 64), rounded up. */
PER_ROW uint32_t reciprocal(uint32_t i) {
  return ((1U << 22) + 63 + i) / (64 + i);
}

/* x - x^2 (terms[0] - x (terms[1] - ...)), for x up to about 1/64. Halves that do not wait for
 * each other make it faster. */
PER_ROW uint64_t alternating_series(uint64_t x, const uint64_t terms[8]) {
  uint64_t square = times(x, x), pairs[4];
  UNROLLED
  for (int i = 0; i < 4; i++)
    pairs[i] = terms[2 * i] - times(x, terms[2 * i + 1]);
  uint64_t rest = times(times(square, square), pairs[2] + times(square, pairs[3]));
  return x - times(square, pairs[0] + times(square, pairs[1]) + rest);
}

Log log_of(Wide integer) {
  static const uint64_t terms[] = {OVER(2), OVER(3), OVER(4), OVER(5),
                                   OVER(6), OVER(7), OVER(8), OVER(9)};
  ASSERT(wide_less((Wide){0, 0}, integer));
  int spare = 0;
  uint64_t leading = wide_aligned(integer, &spare).high;
  int twos = 127 - spare;
  uint32_t step = (uint32_t)(leading << 1 >> (64 - TABLE_BITS));
  /* The product is a little over 1, and the shift drops that 1. */
  uint64_t excess = wide_shift_right(wide_product(leading, reciprocal(step)), 15).low;
  return (Log){wide_add(wide_product((uint64_t)twos, LN_2),
                        (Wide){LOG_STEPS[step] + alternating_series(excess, terms), 0})};
}

/* exp(-x) is the result / 2^64 / 2^halvings. */
static Wide exp_of_negated(Wide x, int *halvings) {
  static const uint64_t terms[] = {OVER(2),   OVER(6),    OVER(24),    OVER(120),
                                   OVER(720), OVER(5040), OVER(40320), OVER(362880)};
  ASSERT(x.high < 2048);
  /* 94548 / 2^16 is just under 1 / ln 2, so the guess is right or one short. */
  uint64_t count = wide_shift_right(x, 48).low * 94548 >> 32;
  Wide rest = wide_subtract(x, wide_product(count, LN_2));
  if (!wide_less(rest, LOG_TWO.fixed)) {
    rest = wide_subtract(rest, LOG_TWO.fixed);
    count++;
  }
  *halvings = (int)count;
  uint64_t stepped = EXP_STEPS[rest.low >> (64 - TABLE_BITS)];
  uint64_t beyond = alternating_series(rest.low << TABLE_BITS >> TABLE_BITS, terms);
  return wide_subtract(LOG_ONE, (Wide){stepped + beyond - times(stepped, beyond), 0});
}

Log log_of_complement(Log x) {
  ASSERT(log_less(LOG_ZERO, x));
  if (x.fixed.high >= 64)
    return LOG_ZERO;
  int halvings = 0;
  Wide part = exp_of_negated(x.fixed, &halvings);
  return log_subtract(log_of(wide_subtract(LOG_ONE, wide_shift_right(part, halvings))),
                      (Log){wide_product(64, LN_2)});
}

double log_to_real(Log log) {
  bool negative = wide_is_negative(log.fixed);
  Wide magnitude = wide_magnitude(log.fixed);
  if (magnitude.high >= POWERS_OF_TEN[15])
    return real_nearest(negative, magnitude, -64);
  int places = 15;
  while (magnitude.high >= POWERS_OF_TEN[15 - places])
    places--;
  while (!magnitude.high && places < LOG_PLACES &&
         times(magnitude.low, POWERS_OF_TEN[places - 14]) == 0)
    places++;
  Wide scaled = wide_product(magnitude.low, POWERS_OF_TEN[places]);
  uint64_t digits = magnitude.high * POWERS_OF_TEN[places] + scaled.high + (scaled.low >> 63);
  return money_to_real(
      wide_negate_if(negative, wide_product(digits, POWERS_OF_TEN[MONEY_PLACES - places])));
}

bool log_to_return(Log log, bool stake_is_negative, double *real) {
  const int most_twos = 1025;
  Wide shortfall = wide_subtract(wide_product((uint64_t)most_twos, LN_2), log.fixed);
  if (wide_is_negative(shortfall))
    return false;
  int twos = -128;
  Wide stake = {0, 0};
  if (shortfall.high < 800) {
    stake = exp_of_negated(shortfall, &twos);
    twos = most_twos - twos;
  }
  if (twos > 61) { /* the 1 is lost in rounding */
    *real = real_nearest(stake_is_negative, stake, twos - 64);
    return real_is_finite(*real);
  }
  stake = twos < -64 ? (Wide){0, 0}
          : twos < 0 ? wide_shift_right(stake, -twos)
                     : wide_shift_left(stake, twos);
  *real = log_to_real((Log){wide_subtract(wide_negate_if(stake_is_negative, stake), LOG_ONE)});
  return true;
}
