/* max_profit_by and max_profit_trades, which buffer their rows and order them by day. */
#include "../read/day_reader.h"
#include "../solve/batch.h"
#include "../solve/two_state.h"
#include "functions.h"
#include "result.h"
#include "trade_list.h"

typedef struct {
  Series series;
  PriceReader prices;
  DayReader days;
  bool failed;
} Dated;

static bool fail_missing_day(Money price, Money ask, Error *error) {
  bool has_price = !money_is_none(price);
  Shown shown;
  show_money(has_price ? price : ask, &shown);
  return fail(error, "%s %s has a missing day; fill it in, or leave the row out with WHERE",
              has_price ? "price" : "ask", shown.text);
}

static bool add_tiebreak(Series *series, sqlite3_value *value, const Cell *day, Error *error) {
  Cell cell;
  Key key;
  if (!read_cell(value, &cell, error))
    return false;
  if (cell_to_key(&cell, &key))
    return succeeded(series_add_tiebreak(series, key), error);
  Shown shown[2];
  show_cell(&cell, &shown[0]);
  show_cell(day, &shown[1]);
  return fail(error, "tiebreak %s on day %s is not a number; pass one for every row, such as rowid",
              shown[0].text, shown[1].text);
}

PER_ROW bool dated_add(Dated *dated, bool labelled, int argc, sqlite3_value **argv, Error *error) {
  const Options *options = &dated->prices.options;
  Series *series = &dated->series;
  PricedRow row;
  if (!read_row(&dated->prices, true, argc, argv, &row, error))
    return false;
  if (row_is_skipped(&row))
    return true;
  Cell cell;
  Key key;
  if (!read_cell(argv[1], &cell, error))
    return false;
  if (!read_common_day(&dated->days, &cell, &key)) {
    Day day;
    if (!read_day(&dated->days, &cell, options->dates, &day, error))
      return false;
    if (day.kind == KIND_NONE)
      return fail_missing_day(row.price, row.ask, error);
    key = day.key;
  }
  return succeeded(series_add(series, row.price, key), error) &&
         (!options->ask_at || succeeded(series_add_ask(series, row.ask), error)) &&
         (!options->tiebreak_at ||
          add_tiebreak(series, argv[options->tiebreak_at], &cell, error)) &&
         (!labelled || succeeded(label_with_day(series, &cell), error));
}

PER_ROW void dated_step(sqlite3_context *context, bool labelled, int argc, sqlite3_value **argv) {
  Dated *dated = state_for_step(context, sizeof *dated);
  Error error;
  if (dated && !dated_add(dated, labelled, argc, argv, &error)) {
    dated->failed = true;
    report(context, &error);
  }
}

void by_step(sqlite3_context *context, int argc, sqlite3_value **argv) {
  dated_step(context, false, argc, argv);
}

void trades_step(sqlite3_context *context, int argc, sqlite3_value **argv) {
  dated_step(context, true, argc, argv);
}

static bool fail_clash(const Dated *dated, Clash clash, Error *error) {
  const Series *series = &dated->series;
  bool in_price =
      !wide_equal(series_price(series, clash.rows[0]), series_price(series, clash.rows[1]));
  Shown day, amounts[2];
  show_day(&dated->days, series_day(series, clash.rows[0]), &day);
  for (int i = 0; i < 2; i++)
    show_money((in_price ? series_price : series_ask)(series, clash.rows[i]), &amounts[i]);
  return fail(error,
              "day %s has two %s, %s and %s%s; GROUP BY the symbol if there are several, or order "
              "the rows of a day with 'tiebreak', rowid",
              day.text, in_price ? "prices" : "asks", amounts[0].text, amounts[1].text,
              dated->prices.options.tiebreak_at ? ", with one tiebreak" : "");
}

static bool put_in_order(Dated *dated, Host *host, Error *error) {
  Series *series = &dated->series;
  DateOrder order = ORDER_NONE;
  if (dated->days.timeline.unsettled &&
      (!settle_order(&dated->days, &order, error) ||
       !succeeded(series_settle_days(series, order, host), error)))
    return false;
  Clash clash;
  if (!succeeded(series_arrange(series, host, &clash), error))
    return false;
  if (clash.found)
    return fail_clash(dated, clash, error);
  return series->length == 0 ||
         check_span(&dated->days, series_day(series, series_row(series, 0)),
                    series_day(series, series_row(series, series->length - 1)), error);
}

#define BURST 256

static size_t fetch_burst(const Series *series, size_t first, Money prices[BURST]) {
  size_t count = series->length - first < BURST ? series->length - first : BURST;
  series_fetch_prices(series, first, count, prices);
  return count;
}

/* The common case needs no copy of the rows. */
static Status solve_in_place(const Series *series, const Rules *rules, Host *host, Money *total) {
  TwoState state = {MONEY_ZERO, MONEY_ZERO, false};
  bool costless = wide_is_zero(rules->fee) && wide_is_zero(rules->commission);
  for (size_t first = 0; first < series->length; first += BURST) {
    if (should_stop_after(host, first, BURST))
      return STATUS_INTERRUPTED;
    Money prices[BURST];
    size_t count = fetch_burst(series, first, prices);
    for (size_t i = 0; i < count; i++) {
      if (costless)
        two_state_step(&state, prices[i], prices[i]);
      else
        two_state_add(&state, rules, rules_quote(rules, prices[i], prices[i]));
    }
  }
  *total = state.cash;
  return STATUS_OK;
}

static Status solve_from_copy(const Series *series, const Rules *rules, Host *host, Array *quotes,
                              Money *total, Array *trades) {
  if (array_reserve(quotes, series->length, sizeof(Quote)) != STATUS_OK)
    return STATUS_NO_MEMORY;
  for (size_t first = 0; first < series->length; first += BURST) {
    if (should_stop_after(host, first, BURST))
      return STATUS_INTERRUPTED;
    Money prices[BURST];
    size_t count = fetch_burst(series, first, prices);
    for (size_t i = 0; i < count; i++) {
      Money ask = rules->has_ask ? series_ask(series, series_row(series, first + i)) : prices[i];
      ((Quote *)quotes->items)[first + i] = rules_quote(rules, prices[i], ask);
    }
  }
  return batch_solve(rules, quotes->items, series->length, host, total, trades);
}

static bool answer_total(sqlite3_context *context, const Dated *dated, Error *error) {
  const Rules *rules = &dated->prices.options.rules;
  Host *host = host_of(context);
  Array quotes = {0};
  Money total = MONEY_ZERO;
  Status status = two_state_serves(rules)
                      ? solve_in_place(&dated->series, rules, host, &total)
                      : solve_from_copy(&dated->series, rules, host, &quotes, &total, NULL);
  array_free(&quotes);
  return succeeded(status, error) && result_amount(context, total, dated->prices.traits, error);
}

static bool answer_trades(sqlite3_context *context, const Dated *dated, Error *error) {
  const Series *series = &dated->series;
  const Rules *rules = &dated->prices.options.rules;
  Array quotes = {0}, trades = {0};
  Money total = MONEY_ZERO;
  Cell fitted; /* a total that overflows has no list either */
  bool answered =
      succeeded(solve_from_copy(series, rules, host_of(context), &quotes, &total, &trades),
                error) &&
      amount_to_cell(total, dated->prices.traits, &fitted, error) &&
      succeeded(result_trade_list(context, (TradeList){series, rules, quotes.items, &trades}),
                error);
  array_free(&quotes);
  array_free(&trades);
  return answered;
}

static void dated_final(sqlite3_context *context,
                        bool (*answer)(sqlite3_context *, const Dated *, Error *)) {
  Dated no_rows;
  Dated *dated = sqlite3_aggregate_context(context, 0);
  if (!dated)
    dated = memset(&no_rows, 0, sizeof no_rows);
  Error error;
  if (!dated->failed &&
      (!put_in_order(dated, host_of(context), &error) || !answer(context, dated, &error)))
    report(context, &error);
  series_free(&dated->series);
  options_free(&dated->prices.options);
}

void by_final(sqlite3_context *context) {
  dated_final(context, answer_total);
}

void trades_final(sqlite3_context *context) {
  dated_final(context, answer_trades);
}
