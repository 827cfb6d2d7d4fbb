#include "real_text.h"

#include "../number/key.h"
#include "numeral.h"

#include <stdio.h>

/* The C library rounds correctly, which SQLite's printf does not on every version. Its decimal
 * mark follows the locale, so whatever it wrote there becomes a point. */
static Scan write_real(double real, int digits, char text[REAL_TEXT_SIZE]) {
  char local[REAL_TEXT_SIZE];
  (void)snprintf(local, sizeof local, "%.*g", digits, real);
  char *out = text;
  bool whole = true;
  for (const char *at = local; *at; at++) {
    if (is_digit(*at) || strchr("+-e", *at))
      *out++ = *at;
    else if (whole)
      *out++ = '.';
    whole &= is_digit(*at) || *at == '-';
  }
  if (whole) {
    *out++ = '.';
    *out++ = '0';
  }
  *out = '\0';
  return (Scan){text, out};
}

void real_to_text(double real, char text[REAL_TEXT_SIZE]) {
  ASSERT(real_is_finite(real));
  Decimal decimal;
  Key key;
  (void)plain_number_parse(write_real(real, 15, text), &decimal);
  if (!key_from_decimal(&decimal, &key) || !key_clearly_rounds_to(key, real))
    write_real(real, 17, text);
}
