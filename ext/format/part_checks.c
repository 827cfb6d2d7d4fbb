/* Refuses parts that could not have been one series. */
#include "part.h"

#define SAME_OPTIONS "; make every part with the same options"

typedef enum { FEE, COMMISSION, SIDE, MEASURE, ASK, MAX_TRADES, STORED_RULES } StoredRule;

static const char *show_rule(const Rules *all, StoredRule rule, Shown *shown) {
  static const char *const sides[] = {SIDE_NAMES}, *const measures[] = {MEASURE_NAMES};
  const TradeRules *rules = &all->trade;
  switch (rule) {
  case FEE:
    return show_money(rules->costs.fee, shown);
  case COMMISSION:
    return show_money(rules->costs.commission, shown);
  case ASK:
    return all->in_use & RULE_ASK ? "given" : "not given";
  case MAX_TRADES:
    return rules->is_limited ? show_money(money_from_integer((int64_t)rules->max_trades), shown)
                             : "not given";
  default:
    return format_text(shown->text, sizeof shown->text, "'%s'",
                       rule == SIDE ? sides[rules->side] : measures[rules->measure]);
  }
}

static Status check_rules(const Rules *whole, const Rules *next, Error *error) {
  static const char *const names[] = {"fee", "commission", "side", "measure", "ask", "max_trades"};
  const TradeRules *a = &whole->trade, *b = &next->trade;
  const bool differs[] = {!wide_equal(a->costs.fee, b->costs.fee),
                          !wide_equal(a->costs.commission, b->costs.commission),
                          a->side != b->side,
                          a->measure != b->measure,
                          (whole->in_use ^ next->in_use) & RULE_ASK,
                          a->is_limited != b->is_limited || a->max_trades != b->max_trades};
  for (StoredRule rule = FEE; rule < STORED_RULES; rule++) {
    if (differs[rule])
      return REFUSE(error, "option '%s' is %s in one part and %s in another" SAME_OPTIONS,
                    names[rule], show_rule(whole, rule, SHOWN), show_rule(next, rule, SHOWN));
  }
  return STATUS_OK;
}

DayStyle span_style(const Span *span) {
  return (DayStyle){span->day_kind,
                    .short_year = span->flags & PART_HAS_SHORT_YEAR && span->day_kind == KIND_DATE,
                    .has_time = span->flags & PART_HAS_TIME || span->day_kind == KIND_TIME};
}

static Status check_readings(const Span *whole, const Span *next, Error *error) {
  const unsigned both_marks = PART_HAS_DECIMAL_POINT | PART_HAS_DECIMAL_COMMA;
  if (whole->day_kind != next->day_kind)
    return REFUSE(error,
                  "day %s of one part is %s but day %s of another is %s; use one kind in a series",
                  show_day(span_style(whole), whole->first.day, SHOWN), kind_name(whole->day_kind),
                  show_day(span_style(next), next->first.day, SHOWN), kind_name(next->day_kind));
  if (((whole->flags | next->flags) & PART_CLOCKS) == PART_CLOCKS)
    return REFUSE(error,
                  "one part has instants and another has local times, near day %s; make every "
                  "part with the same 'zone', and cut none down to bare dates",
                  show_day(span_style(next), next->first.day, SHOWN));
  if (whole->tiebreak_kind != next->tiebreak_kind)
    return REFUSE(error, "the tiebreak is %s in one part and %s in another" SAME_OPTIONS,
                  kind_name(whole->tiebreak_kind), kind_name(next->tiebreak_kind));
  if (whole->dates && next->dates && whole->dates != next->dates)
    return REFUSE(error,
                  "one part read its days as '%s' and another as '%s'; make every part with "
                  "the same 'dates'",
                  order_name(whole->dates), order_name(next->dates));
  if (((whole->flags | next->flags) & both_marks) == both_marks)
    return REFUSE(error,
                  "one part has prices with a decimal point and another with a decimal "
                  "comma; make every part with the same 'decimal', or from max_profit_price");
  return STATUS_OK;
}

Status check_agreement(Part *whole, const Part *part, Error *error) {
  Span *all = &whole->span;
  const Span *next = &part->span;
  if (all->day_kind == KIND_NONE) {
    *all = *next;
    whole->rules = part->rules;
    return STATUS_OK;
  }
  TRY(check_rules(&whole->rules, &part->rules, error));
  TRY(check_readings(all, next, error));
  all->flags = ((all->flags | next->flags) & ~(unsigned)PART_ALL_UNIX) | (all->flags & next->flags);
  all->dates = all->dates ? all->dates : next->dates;
  return STATUS_OK;
}

/* With a tiebreak, each part may see one pass of ticks that are really two. The tiebreak then falls
 * across the cut, as it also does if it counts anew from 0 or 1. */
static bool tiebreak_falls_in_hour(const Span *whole, const Edge *earlier, const Edge *later) {
  Change hour;
  bool is_local = whole->day_kind == KIND_DATE && whole->flags & PART_HAS_TIME &&
                  !(whole->flags & PART_HAS_INSTANTS) && whole->dates != DATES_UNIX;
  return is_local && key_less(later->tiebreak, earlier->tiebreak) &&
         key_less(key_from_integer(1), later->tiebreak) &&
         (next_hour_holding(&(Zone){0}, (int64_t)earlier->day.high, &(int){0}, &hour) ||
          next_hour_holding(&(Zone){0}, (int64_t)later->day.high, &(int){0}, &hour));
}

/* As instants, the edges may lie both passes apart. */
static bool cuts_repeated_hour(const Span *whole, const Edge *earlier, const Edge *later) {
  const uint64_t reach = whole->flags & PART_HAS_INSTANTS ? LONGEST_CHANGE : 2 * SECONDS_PER_HOUR;
  bool is_in_doubt = earlier->doubt.may_be_cut || later->doubt.may_be_cut ||
                     (earlier->doubt.in_hour && later->doubt.in_hour);
  return later->day.high - earlier->day.high < reach &&
         (is_in_doubt || tiebreak_falls_in_hour(whole, earlier, later));
}

Status check_joint(const Span *whole, const Edge *earlier_last, const Edge *later_first,
                   Error *error) {
  Key times[2];
  if (!edge_precedes(earlier_last, later_first))
    return REFUSE(error,
                  "one part ends on day %s and another starts on day %s, so they overlap or touch; "
                  "GROUP BY the symbol, cut the series by time, and merge each part once",
                  show_day(span_style(whole), earlier_last->day, SHOWN),
                  show_day(span_style(whole), later_first->day, SHOWN));
  if (cuts_repeated_hour(whole, earlier_last, later_first))
    return REFUSE(error,
                  "the cut before day %s may be inside an hour that repeats when clocks go back, "
                  "so the parts overlap; cut the series elsewhere, such as at noon",
                  show_day(span_style(whole), later_first->day, SHOWN));
  if (whole->flags & PART_ALL_UNIX && whole->day_kind == KIND_NUMBER &&
      recent_unix_time_of(earlier_last->day, &times[0]) &&
      recent_unix_time_of(later_first->day, &times[1]) && key_less(times[1], times[0]))
    return refuse_unix_units(span_style(whole), earlier_last->day, later_first->day, error);
  return STATUS_OK;
}
