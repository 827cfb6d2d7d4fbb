#include "layers.h"

Status layers_solve(const Problem *problem, Solution *solution) {
  uint64_t limit = problem->rules->max_trades, trades = 0;
  TRY(machine_solve(problem, 0, solution, &trades));
  if (trades <= limit)
    return STATUS_OK;
  if (task_wants_trades(problem->task) && limit * problem->rows > TABLE_LIMIT)
    return STATUS_TABLE_TOO_LARGE;
  array_free(&solution->trades);
  return machine_solve(problem, (size_t)limit, solution, &trades);
}
