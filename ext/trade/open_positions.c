/* The trades of one side that could be open, for rules under which the best is not simply the one
 * with the best score so far.
 *
 * An opening waits for min_hold rows. With max_hold it also expires, and the best is a sliding
 * maximum.
 *
 * The worth of a compounded short is a straight line in the closing price. A later one has a larger
 * stake, and wins below some price, its crossover. So the best of them is an upper envelope of
 * lines. */
#include "machine.h"

/* Crossovers below and above every price. */
#define NEVER log_in_amount(MONEY_NONE)
#define ALWAYS log_in_amount(MONEY_MOST)

PER_ROW Opening *oldest(const Queue *queue) {
  return queue_front(queue, sizeof(Opening));
}

PER_ROW Opening *newest(const Queue *queue) {
  return oldest(queue) + queue_length(queue) - 1;
}

PER_ROW Status drop_newest(Queue *queue, Host *host) {
  return host_poll(host, queue->array.count--);
}

PER_ROW Status admit_score(Queue *ready, const Opening *opening, bool expires, Host *host) {
  while (queue_length(ready) && score_displaces(opening->score, newest(ready)->score))
    TRY(drop_newest(ready, host));
  return expires || !queue_length(ready) ? queue_push(ready, opening, sizeof *opening) : STATUS_OK;
}

PER_ROW Log stake_of(const Opening *line) {
  return log_subtract(log_in_amount(line->score.total), line->sold_for);
}

/* The cost of closing below which `line` is worth more than `older`, which sold for more. */
static Log crossover(const TradeRules *rules, const Opening *older, const Opening *line) {
  Log richer = log_subtract(stake_of(line), stake_of(older));
  ASSERT(!log_less(richer, LOG_ZERO));
  if (!log_less(LOG_ZERO, richer))
    return NEVER;
  Log cheaper = log_subtract(older->sold_for, line->sold_for);
  return log_add(
      log_add(line->sold_for, short_bankruptcy(&rules->log_costs)),
      log_subtract(log_of_complement(richer), log_of_complement(log_add(richer, cheaper))));
}

/* A line between two better ones must stay if the older of them can expire first. */
static Status admit_line(Queue *ready, const TradeRules *rules, Opening line, bool expires,
                         Host *host) {
  while (queue_length(ready)) {
    const Opening *top = newest(ready);
    if (log_less(line.sold_for, top->sold_for)) {
      line.crossover = crossover(rules, top, &line);
      if (expires || log_less(line.crossover, top->crossover))
        break;
    }
    line.crossover = ALWAYS;
    TRY(drop_newest(ready, host));
  }
  return expires || log_less(NEVER, line.crossover) ? queue_push(ready, &line, sizeof line)
                                                    : STATUS_OK;
}

/* Takes the line as the best if closing it gains, and is better than the best so far. */
static void try_line(OpenPositions *open, const TradeRules *rules, const Opening *line,
                     uint64_t row, Log cost, Score *best) {
  Log spread = log_subtract(line->sold_for, cost);
  if (!log_less(LOG_ZERO, spread))
    return;
  Log closed = log_add(stake_of(line), short_growth(&rules->log_costs, spread));
  Score score = {amount_of_log(log_add(closed, cost)), line->score.trades};
  if (score_displaces(score, *best)) {
    *best = score;
    open->held = row - line->row;
  }
}

static Status best_line(OpenPositions *open, const TradeRules *rules, uint64_t row, Log cost,
                        Host *host, Score *best) {
  const Opening *lines = oldest(&open->ready);
  size_t count = queue_length(&open->ready);
  if (!rules->max_hold) { /* then the crossovers fall */
    size_t first = 0;
    for (; count > 1; count -= count / 2)
      first += log_less(cost, lines[first + count / 2].crossover) ? count / 2 : 0;
    try_line(open, rules, &lines[first], row, cost, best);
    return STATUS_OK;
  }
  /* Only a line that beats both of its neighbours needs its worth worked out. */
  size_t evaluated = 0;
  bool beats_older = true;
  for (size_t i = 0; i < count; i++) {
    TRY(host_poll(host, i));
    bool is_beaten = i + 1 < count && log_less(cost, lines[i + 1].crossover);
    if (beats_older && !is_beaten) {
      try_line(open, rules, &lines[i], row, cost, best);
      evaluated++;
    }
    beats_older = is_beaten;
  }
  return host_spend(host, count, 1 + 4 * evaluated / count);
}

Status best_open_position(OpenPositions *open, const TradeRules *rules, Position position,
                          uint64_t row, const Quote *quote, Host *host, Score *best) {
  bool has_lines = is_compounded_short(rules, position);
  bool expires = rules->max_hold != 0;
  Queue *ready = &open->ready;
  if (expires && queue_length(ready) && row - oldest(ready)->row > rules->max_hold)
    queue_pop(ready, sizeof(Opening));
  if (queue_length(&open->waiting) && row - oldest(&open->waiting)->row >= rules->min_hold) {
    const Opening *due = queue_pop(&open->waiting, sizeof *due);
    TRY(has_lines ? admit_line(ready, rules, *due, expires, host)
                  : admit_score(ready, due, expires, host));
  }
  *best = SCORE_NONE;
  if (!queue_length(ready) || (has_lines && money_is_none(quote->buy)))
    return STATUS_OK;
  if (has_lines)
    return best_line(open, rules, row, log_in_amount(quote->buy), host, best);
  *best = oldest(ready)->score;
  open->held = row - oldest(ready)->row;
  return STATUS_OK;
}

void open_positions_free(OpenPositions *open) {
  array_free(&open->waiting.array);
  array_free(&open->ready.array);
}
