/* A battery, as a model: the way from solve/ into battery/. */
#include "model.h"

static BatteryProblem battery_problem(const Problem *problem) {
  return (BatteryProblem){
      &problem->rules->battery,   problem->series, problem->buffer, problem->rows,
      problem->task == TASK_PLAN, problem->host};
}

Status solve_battery(const Problem *problem, Solution *solution) {
  BatteryProblem battery = battery_problem(problem);
  TRY(battery_solve(&battery, &solution->battery));
  solution->total = solution->battery.total;
  return STATUS_OK;
}

Status solve_cycles(const Problem *problem, Solution *solution) {
  BatteryProblem battery = battery_problem(problem);
  TRY(cycles_solve(&battery, &solution->battery));
  solution->total = solution->battery.total;
  return STATUS_OK;
}

static Status buffer_period(Queue *rows, const Rules *rules, const Row *row) {
  Period period = period_of_row(&rules->battery, row);
  return queue_push(rows, &period, sizeof period);
}

PER_ROW void set_energy(Cell *cell, Money amount) {
  cell->type = CELL_NULL;
  if (wide_less(amount, MONEY_TOTAL_LIMIT))
    set_real(cell, money_to_real(amount));
}

static Status walk_dispatch(const Problem *problem, const Solution *solution, Visit visit,
                            void *visitor) {
  const BatteryProblem battery = battery_problem(problem);
  Dispatch dispatch = {0};
  for (size_t rank = 0; rank < problem->rows; rank++) {
    Flow flow;
    Entry entry;
    dispatch_next(&dispatch, &battery, &solution->battery, &flow);
    set_energy(&entry.units[0], flow.level);
    set_energy(&entry.units[1], flow.bought);
    set_energy(&entry.units[2], flow.sold);
    entry.cash = flow.cash;
    entry.equity = flow.equity;
    entry.in_debt = false;
    TRY(visit(visitor, rank, &entry));
  }
  return STATUS_OK;
}

static Status explain_battery(Status status, const Rules *rules, Error *error) {
  return explain_battery_fault(status, &rules->battery, error);
}

static Status check_battery_rows(const Rules *rules, const Timeline *timeline, Error *error) {
  return check_row_lengths(&rules->battery, timeline, error);
}

static void free_schedules(Solution *solution) {
  battery_solution_free(&solution->battery);
}

static Status add_period(void **state, const Rules *rules, const Row *row, Host *host) {
  if (!*state && !(*state = host_zeroed(sizeof(Battery))))
    return STATUS_NO_MEMORY;
  Period period = period_of_row(&rules->battery, row);
  return battery_add(*state, &rules->battery, &period, host);
}

static Status total_of_periods(void *state, const Rules *rules, Host *host, Money *total) {
  return battery_total(state, &rules->battery, host, total);
}

static void free_battery(void *state) {
  battery_free(state);
  host_free(state);
}

const Model *battery_model(void) {
  static const Model model = {sizeof(Period),  buffer_period,      walk_dispatch,
                              explain_battery, check_battery_rows, free_schedules,
                              add_period,      total_of_periods,   free_battery};
  return &model;
}
