#include "layers.h"

Status layers_solve(const Problem *problem, Solution *solution) {
  uint64_t trades = 0;
  TRY(machine_solve(problem, 0, solution, &trades));
  return trades <= problem->rules->max_trades ? STATUS_OK : layers_solve_binding(problem, solution);
}

Status layers_solve_binding(const Problem *problem, Solution *solution) {
  uint64_t limit = problem->rules->max_trades, trades = 0;
  if (task_wants_trades(problem->task) && limit * problem->rows > TABLE_LIMIT)
    return STATUS_TABLE_TOO_LARGE;
  array_free(&solution->trades);
  return machine_solve(problem, (size_t)limit, solution, &trades);
}
