#include "problem.h"

PER_ROW Quote quote_of_place(const Series *series, const Rules *rules, size_t place, Money price) {
  Money ask = series->has_asks ? series_ask(series, series_row(series, place)) : price;
  Quote quote = rules_quote(rules, price, ask);
  if (rules->in_use & RULE_BATTERY)
    quote.minutes = series_minutes(series, series_row(series, place));
  return quote;
}

/* The copies show the compiler that writing a quote changes neither. */
static void fetch_quotes(const Problem *problem, size_t first, size_t count, Quote *quotes) {
  const Series series = *problem->series;
  const Rules rules = *problem->rules;
  const Wide commission = money_pack(rules.commission);
  const RuleSet quoting = rules.in_use & (RULES_OF_QUOTE | RULE_COMPOUND | RULE_BATTERY);
  if (!quoting) {
    for (size_t i = 0; i < count; i++) {
      Money price = series_price(&series, series_row_in_turn(&series, first + i));
      quotes[i] = (Quote){price, price, 0};
    }
  } else if (!(quoting & ~(RuleSet)RULES_OF_COST) && series_has_billionths(&series) &&
             !commission.high) {
    /* A fast path: billionths of billionths are exact, with nothing to divide or round. */
    for (size_t i = 0; i < count; i++) {
      int64_t billionths = series_billionths(&series, series_row_in_turn(&series, first + i));
      Money price = money_from_billionths(billionths);
      Money share = wide_negate_if(
          wide_is_negative(rules.commission),
          wide_product(integer_magnitude(billionths), integer_magnitude((int64_t)commission.low)));
      quotes[i] = quote_after_costs(&rules, price, price, share, share);
    }
  } else {
    for (size_t i = 0; i < count; i++)
      quotes[i] = quote_of_place(&series, &rules, first + i,
                                 series_price(&series, series_row_in_turn(&series, first + i)));
  }
}

Status problem_fetch(const Problem *problem, size_t first, Burst *burst) {
  ASSERT(first < problem->rows);
  burst->count = problem->rows - first < BURST_ROWS ? problem->rows - first : BURST_ROWS;
  burst->quotes = problem->series ? burst->room : problem->quotes + first;
  if (problem->series)
    fetch_quotes(problem, first, burst->count, burst->room);
  return host_poll_many(problem->host, first, burst->count);
}

Quote problem_quote(const Problem *problem, size_t place) {
  const Series *series = problem->series;
  return quote_of_place(series, problem->rules, place,
                        series_price(series, series_row(series, place)));
}

Money problem_gain(const Problem *problem, Move move, size_t place) {
  Quote quote = problem_quote(problem, place);
  return move_gain(move, &quote);
}

Money trade_profit(const Problem *problem, Trade trade) {
  Money spread =
      wide_add(problem_gain(problem, (Move){POSITION_FLAT, trade.position}, trade.open_row),
               problem_gain(problem, (Move){trade.position, POSITION_FLAT}, trade.close_row));
  bool is_line = is_compounded_short(problem->rules, trade.position);
  return is_line ? short_growth(&problem->rules->log_costs, spread) : spread;
}
