#include "part.h"

#define NO_LIMIT 0xFF

/* The single bytes that come first. A part of no rows ends after the second. */
typedef struct {
  uint8_t flags, day_kind, tiebreak_kind, dates, first_edge, last_edge, side, measure, ask, limit;
} Head;

#define EMPTY_BYTES offsetof(Head, tiebreak_kind)

/* The fee, the commission, and two keys for each edge. */
#define HEAD_NUMBERS 6

static uint8_t edge_bits(const Edge *edge) {
  return (uint8_t)(edge->doubt.may_be_cut | edge->doubt.in_hour << 1);
}

static uint8_t *put_wide(uint8_t *out, Wide number) {
  return put_word(put_word(out, number.low), number.high);
}

static uint8_t *put_edge(uint8_t *out, const Edge *edge) {
  out = put_wide(out, (Wide){edge->day.low, edge->day.high});
  return put_wide(out, (Wide){edge->tiebreak.low, edge->tiebreak.high});
}

Status part_write(const Part *part, Host *host, Array *bytes) {
  const Span *span = &part->span;
  const TradeRules *rules = &part->rules.trade;
  const Head head = {(uint8_t)span->flags,
                     (uint8_t)span->day_kind,
                     (uint8_t)span->tiebreak_kind,
                     (uint8_t)span->dates,
                     edge_bits(&span->first),
                     edge_bits(&span->last),
                     (uint8_t)rules->side,
                     (uint8_t)rules->measure,
                     (part->rules.in_use & RULE_ASK) != 0,
                     rules->is_limited ? (uint8_t)rules->max_trades : NO_LIMIT};
  uint8_t content[sizeof head + (HEAD_NUMBERS + MOST_GAINS) * 2 * WORD_BYTES];
  uint8_t *out = (uint8_t *)memcpy(content, &head, sizeof head) + sizeof head;
  out = put_wide(put_wide(out, rules->costs.fee), rules->costs.commission);
  out = put_edge(put_edge(out, &span->first), &span->last);
  for (size_t i = 0; i < gains_size(rules); i++)
    out = put_wide(out, part->gains[i]);
  TRY(envelope_start(bytes, PART_FORMAT));
  TRY(array_append(bytes, content, span->day_kind ? (size_t)(out - content) : EMPTY_BYTES, 1));
  return envelope_finish(bytes, host);
}

static bool get_wide(Bytes *bytes, Wide *number) {
  return get_word(bytes, &number->low) && get_word(bytes, &number->high);
}

static bool get_key(Bytes *bytes, DayKind kind, Key *key) {
  if (!get_word(bytes, &key->low) || !get_word(bytes, &key->high))
    return false;
  if (kind == KIND_NUMBER)
    return key_is_in_range(*key);
  if (kind == KIND_NONE)
    return !key->high && !key->low;
  return key->low < BILLION &&
         key->high < (uint64_t)(kind == KIND_DATE ? CALENDAR_DAYS : 1) * SECONDS_PER_DAY;
}

static bool get_edge(Bytes *bytes, const Span *span, uint8_t bits, Edge *edge) {
  edge->doubt = (EdgeDoubt){bits & 1, bits & 2};
  return bits < 4 && get_key(bytes, span->day_kind, &edge->day) &&
         get_key(bytes, span->tiebreak_kind, &edge->tiebreak);
}

static bool get_rules(Bytes *bytes, Head head, Rules *rules) {
  bool is_limited = head.limit != NO_LIMIT;
  *rules = (Rules){.trade = {.is_limited = is_limited,
                             .max_trades = is_limited ? head.limit : 0,
                             .side = (Side)head.side,
                             .measure = (Measure)head.measure}};
  Costs *costs = &rules->trade.costs;
  if (head.ask > 1 || head.side > SIDE_REVERSE || head.measure > MEASURE_LOG ||
      (head.measure != MEASURE_MONEY && !(head.flags & PART_IS_REAL)) ||
      !get_wide(bytes, &costs->fee) || !money_is_under(costs->fee, MONEY_INPUT_LIMIT) ||
      !get_wide(bytes, &costs->commission) || !money_is_under(costs->commission, MONEY_ONE))
    return false;
  rules_complete(rules, head.ask ? RULE_ASK : 0);
  return choose_solver(TASK_PART, rules->in_use) != SOLVER_NONE;
}

static bool get_content(Bytes *bytes, Part *part) {
  Head head = {0};
  size_t length = bytes_left(bytes) < sizeof head ? bytes_left(bytes) : sizeof head;
  memcpy(&head, bytes->at, length);
  bytes->at += length;
  Span *span = &part->span;
  *span = (Span){head.flags, (DayKind)head.day_kind, (DayKind)head.tiebreak_kind,
                 .dates = (DateOrder)head.dates};
  if (head.day_kind == KIND_NONE)
    return length == EMPTY_BYTES && head.flags <= PART_IS_REAL;
  if ((head.flags & PART_CLOCKS) == PART_CLOCKS || head.day_kind > KIND_TIME ||
      head.tiebreak_kind > KIND_TIME || head.tiebreak_kind == KIND_DATE ||
      head.dates > DATES_UNIX || head.dates & (head.dates - 1))
    return false;
  if (!get_rules(bytes, head, &part->rules) ||
      !get_edge(bytes, span, head.first_edge, &span->first) ||
      !get_edge(bytes, span, head.last_edge, &span->last) ||
      edge_precedes(&span->last, &span->first))
    return false;
  for (size_t i = 0; i < gains_size(&part->rules.trade); i++) {
    if (!get_wide(bytes, &part->gains[i]))
      return false;
  }
  Money total = gains_total(part->gains, &part->rules.trade);
  return bytes_left(bytes) == 0 && gains_are_possible(part->gains, &part->rules.trade) &&
         (span->flags & PART_IS_REAL || !wide_less(total, MONEY_TOTAL_LIMIT) ||
          money_is_whole(total));
}

/* With a tiebreak, version 1 used the bit of a doubt to say only that the day repeats. */
static bool migrate_from_version_1(Span *span) {
  if (span->tiebreak_kind != KIND_NONE)
    span->first.doubt.may_be_cut = span->last.doubt.may_be_cut = false;
  return !(span->flags & PART_CLOCKS);
}

Status part_read(Bytes value, Host *host, Part *part, Error *error) {
  Bytes content = {NULL, NULL};
  TRY(envelope_open(value, PART_FORMAT, host, &content, error));
  bool is_sound = get_content(&content, part) &&
                  (value.at[MAGIC_BYTES] > 1 || migrate_from_version_1(&part->span));
  return is_sound ? STATUS_OK : refuse_damaged(PART_FORMAT, value, error);
}
