/* The one place where a solver is chosen. */
#pragma once

#include "task.h"

typedef enum {
  SOLVER_NONE,
  SOLVER_TWO_STATE,
  SOLVER_MATRICES,
  SOLVER_MACHINE,
  SOLVER_SWINGS,
  SOLVER_PENALTY,
  SOLVER_LAYERS, /* the machine, with a layer for each trade */
  SOLVER_BATTERY,
  SOLVER_CYCLES,
  SOLVER_FROM_SCRATCH /* a window keeps its rows, and solves them as TASK_TOTAL */
} Solver;

/* The cheapest that serves every one of the rules, or SOLVER_NONE. */
INTERNAL Solver choose_solver(Task task, RuleSet rules);

/* A limit that could bind only on more rows than can be kept goes to SOLVER_MACHINE, which counts
 * the trades. */
INTERNAL Solver choose_for_stream(const Rules *rules);

/* For a sliding frame of so many rows. `in_force` gets the rules that can matter there. */
INTERNAL Solver choose_for_frame(const Rules *rules, size_t rows, Rules *in_force);

/* Some of the rules that no solver serves together, none of which can be left out; 0 if there are
 * none such. One rule alone is in conflict with the task. */
INTERNAL RuleSet conflict_among(Task task, RuleSet rules);

/* Free the solution even after a failure. */
INTERNAL Status solve(Task task, const Rules *rules, const Problem *problem, Solution *solution);
INTERNAL void solution_free(Solution *solution);

/* Roughly, the steps of TASK_TOTAL for each row, apart from those of many layers. */
INTERNAL size_t solve_cost(const Rules *rules);
