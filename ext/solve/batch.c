#include "batch.h"

#include "machine.h"
#include "swings.h"

static Status run_whole(Machine *machine, const Rules *rules, bool limited, const Quote *quotes,
                        size_t count, bool recording, Host *host) {
  if (limited && recording && rules->max_trades * count > TABLE_LIMIT)
    return STATUS_TABLE_TOO_LARGE;
  Status status = machine_start(machine, rules, limited);
  if (status == STATUS_OK && recording)
    status = machine_record(machine, count);
  return status == STATUS_OK ? machine_run(machine, rules, quotes, count, host) : status;
}

Status batch_solve(const Rules *rules, const Quote *quotes, size_t count, Host *host, Money *total,
                   Array *trades) {
  *total = MONEY_ZERO;
  if (count == 0 || rules_forbid_trading(rules))
    return STATUS_OK;
  if (rules->limited && swings_serve(rules))
    return swings_solve(rules, quotes, count, host, total, trades);
  Machine machine = {0};
  Status status = run_whole(&machine, rules, false, quotes, count, trades != NULL, host);
  if (status == STATUS_OK && !machine_keeps_limit(&machine, rules)) {
    machine_free(&machine);
    status = run_whole(&machine, rules, true, quotes, count, trades != NULL, host);
  }
  if (status == STATUS_OK) {
    *total = machine_best(&machine).total;
    if (trades)
      status = machine_trades(&machine, rules, host, trades);
  }
  machine_free(&machine);
  return status;
}
