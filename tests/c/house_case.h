/* A battery behind a meter, as the tests of houses draw it and put it in table p. */
#ifndef HOUSE_CASE_H
#define HOUSE_CASE_H

#include "harness.h"

#include <math.h>

#define MOST_HOUSE_ROWS 6
#define UNLIMITED HUGE_VAL

typedef struct {
  double price; /* this and the next are NAN where missing */
  double ask;
  double load, solar, hours;
} HouseRow;

/* Its numbers are small and round, so that many tie. A column that is not passed has its default.
 */
typedef struct {
  HouseRow rows[MOST_HOUSE_ROWS];
  int count;
  bool has_ask, has_load, has_solar;
  double capacity, power, discharge_power, efficiency, initial, final, commission, fee;
  double import_limit, export_limit, max_cycles, standby;
  bool charges_from_solar, discharges_to_load;
  bool is_self_consuming; /* then it has no `final` and no `max_cycles` */
  /* The extension gets every energy and price times ten to these powers. */
  int energy_exponent, price_exponent;
  bool is_blurred; /* and then gets each reading, quote and limit off by up to 1e-15 */
  Text options;
} House;

/* A battery with foresight, which may have the grid to itself; and a plain inverter. */
void draw_house(House *house);
void draw_inverter(House *house);

/* Writes the options, and makes p(day, price, ask, load, solar, minutes). */
void install_house(sqlite3 *db, House *house);
const char *describe_house(sqlite3 *db, const House *house);

bool has_no_quote(const HouseRow *row);

#endif
