#include "book.h"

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
  return wide_subtract(line->score.total, line->sold_for);
}

/* The cost of closing below which `line` is worth more than `older`, which sold for more. */
static Log crossover(const Rules *rules, const Opening *older, const Opening *line) {
  Log richer = wide_subtract(stake_of(line), stake_of(older));
  ASSERT(!wide_is_negative(richer));
  if (wide_is_zero(richer))
    return MONEY_NONE;
  Log cheaper = wide_subtract(older->sold_for, line->sold_for);
  return wide_add(
      wide_add(line->sold_for, short_ruin(&rules->log_costs)),
      wide_subtract(log_of_complement(richer), log_of_complement(wide_add(richer, cheaper))));
}

/* A line between two better ones must stay if the older of them can expire first. */
static Status admit_line(Queue *ready, const Rules *rules, Opening line, bool expires, Host *host) {
  while (queue_length(ready)) {
    const Opening *top = newest(ready);
    if (wide_less(line.sold_for, top->sold_for)) {
      line.crossover = crossover(rules, top, &line);
      if (expires || wide_less(line.crossover, top->crossover))
        break;
    }
    line.crossover = MONEY_MOST;
    TRY(drop_newest(ready, host));
  }
  return expires || !money_is_none(line.crossover) ? queue_push(ready, &line, sizeof line)
                                                   : STATUS_OK;
}

/* Takes the line as the best if closing it gains, and is better than the best so far. */
static void try_line(Book *book, const Rules *rules, const Opening *line, uint64_t row, Log cost,
                     Score *best) {
  Log spread = wide_subtract(line->sold_for, cost);
  if (!wide_less(MONEY_ZERO, spread))
    return;
  Log closed = wide_add(stake_of(line), short_growth(&rules->log_costs, spread));
  Score score = {wide_add(closed, cost), line->score.trades};
  if (score_displaces(score, *best)) {
    *best = score;
    book->held = row - line->row;
  }
}

static Status best_line(Book *book, const Rules *rules, uint64_t row, Log cost, Host *host,
                        Score *best) {
  const Opening *lines = oldest(&book->ready);
  size_t count = queue_length(&book->ready);
  if (!(rules->in_use & RULE_MAX_HOLD)) { /* then the crossovers fall */
    size_t first = 0;
    for (; count > 1; count -= count / 2)
      first += wide_less(cost, lines[first + count / 2].crossover) ? count / 2 : 0;
    try_line(book, rules, &lines[first], row, cost, best);
    return STATUS_OK;
  }
  /* Only a line that beats both of its neighbours needs its worth worked out. */
  size_t evaluated = 0;
  bool beats_older = true;
  for (size_t i = 0; i < count; i++) {
    TRY(host_poll(host, i));
    bool is_beaten = i + 1 < count && wide_less(cost, lines[i + 1].crossover);
    if (beats_older && !is_beaten) {
      try_line(book, rules, &lines[i], row, cost, best);
      evaluated++;
    }
    beats_older = is_beaten;
  }
  return host_spend(host, count, 1 + 4 * evaluated / count);
}

Status book_best(Book *book, const Rules *rules, Position position, uint64_t row,
                 const Quote *quote, Host *host, Score *best) {
  bool has_lines = is_compounded_short(rules, position);
  bool expires = rules->in_use & RULE_MAX_HOLD;
  Queue *ready = &book->ready;
  if (expires && queue_length(ready) && row - oldest(ready)->row > rules->max_hold)
    queue_pop(ready, sizeof(Opening));
  if (queue_length(&book->waiting) && row - oldest(&book->waiting)->row >= rules->min_hold) {
    const Opening *due = queue_pop(&book->waiting, sizeof *due);
    TRY(has_lines ? admit_line(ready, rules, *due, expires, host)
                  : admit_score(ready, due, expires, host));
  }
  *best = SCORE_NONE;
  if (!queue_length(ready))
    return STATUS_OK;
  if (has_lines)
    return money_is_none(quote->buy) ? STATUS_OK
                                     : best_line(book, rules, row, quote->buy, host, best);
  *best = oldest(ready)->score;
  book->held = row - oldest(ready)->row;
  return STATUS_OK;
}

void book_free(Book *book) {
  array_free(&book->waiting.array);
  array_free(&book->ready.array);
}
