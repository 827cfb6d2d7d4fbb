/* The stored form of a plan: its rows, as the very cells that SQL gets. So reading one computes
 * nothing, and gives the same rows in every later version. docs/formats.md has the layout. */
#pragma once

#include "../parse/cell.h"
#include "envelope.h"

#define PLAN_FORMAT (&(const Format){"MPpl", 1, "plan", "max_profit_plan"})

enum {
  PLAN_DAY,
  PLAN_TIEBREAK,
  PLAN_PRICE,
  PLAN_POSITION,
  PLAN_BOUGHT,
  PLAN_SOLD,
  PLAN_CASH,
  PLAN_EQUITY,
  PLAN_COLUMNS
};

/* Zeroed memory is what comes before the first row. */
typedef struct {
  Cell cells[PLAN_COLUMNS];
} PlanRow;

INTERNAL Status plan_put_row(Array *plan, const PlanRow *row, const PlanRow *previous);

/* Turns the previous row into the next. Its texts point into the bytes. False for no row. */
INTERNAL bool plan_get_row(Bytes *rows, PlanRow *row);
