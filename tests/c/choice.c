/* The choice of a solver, called directly: a rule that none has declared is never ignored. */
#include "../../ext/solve/choose.h"
#include "harness.h"

static void an_unknown_rule_has_no_solver(void) {
  const RuleSet unknown = 1U << 30, known = RULE_COMMISSION | RULE_COOLDOWN | RULE_MAX_TRADES;
  for (unsigned task = TASK_STREAM; task <= TASK_PLAN; task *= 2) {
    expect(choose_solver((Task)task, known) && !conflict_among((Task)task, known),
           "task %u lacks a solver", task);
    expect(!choose_solver((Task)task, unknown) &&
               conflict_among((Task)task, known | unknown) == unknown,
           "task %u ignores a rule", task);
  }
}

int main(int argc, char **argv) {
  harness_start(argc, argv);
  RUN(an_unknown_rule_has_no_solver);
  return harness_status();
}
