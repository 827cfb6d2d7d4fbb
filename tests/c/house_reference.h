/* What a battery saves its site, as linear programs on the flows of energy, or by simulating a
 * plain inverter. */
#ifndef HOUSE_REFERENCE_H
#define HOUSE_REFERENCE_H

#include "house_case.h"
#include "simplex.h"

/* On the rows from `first` to before `end`. INFEASIBLE if `final` is out of reach. */
double reference_saving(const House *house, int first, int end);

/* The most that a row saves if the battery draws and delivers just so much in it. INFEASIBLE if no
 * mix of moments does that within the limits. */
double saving_of_flows(const House *house, const HouseRow *row, double drawn, double delivered);

typedef struct {
  double level, bought, sold, cash;
} Action;

/* What a plain inverter does on a row that it starts at that level. */
Action inverter_action(const House *house, const HouseRow *row, double level);

#endif
