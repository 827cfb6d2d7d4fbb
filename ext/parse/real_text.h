/* A REAL as text that reads back the same. */
#ifndef MAX_PROFIT_REAL_TEXT_H
#define MAX_PROFIT_REAL_TEXT_H

#include "../base/base.h"

#define REAL_TEXT_SIZE 40

/* Writes a finite REAL as a JSON number with a point or an exponent. */
INTERNAL void real_to_text(double real, char text[REAL_TEXT_SIZE]);

#endif
