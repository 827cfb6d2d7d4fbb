#include "part.h"

#include "../solve/choose.h"

#define NO_LIMIT 0xFF

/* The single bytes that come first. A part of no rows ends after the second. */
enum {
  AT_FLAGS,
  AT_DAY_KIND,
  AT_TIEBREAK_KIND,
  AT_DATES,
  AT_FIRST_EDGE,
  AT_LAST_EDGE,
  AT_SIDE,
  AT_MEASURE,
  AT_ASK,
  AT_LIMIT,
  HEAD_BYTES
};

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

static uint8_t *put_rows(uint8_t *out, const Part *part) {
  const Span *span = &part->span;
  const TradeRules *rules = &part->rules.trade;
  out[AT_TIEBREAK_KIND] = (uint8_t)span->tiebreak_kind;
  out[AT_DATES] = (uint8_t)span->dates;
  out[AT_FIRST_EDGE] = edge_bits(&span->first);
  out[AT_LAST_EDGE] = edge_bits(&span->last);
  out[AT_SIDE] = (uint8_t)rules->side;
  out[AT_MEASURE] = (uint8_t)rules->measure;
  out[AT_ASK] = (part->rules.in_use & RULE_ASK) != 0;
  out[AT_LIMIT] = rules->is_limited ? (uint8_t)rules->max_trades : NO_LIMIT;
  out = put_wide(put_wide(out + HEAD_BYTES, rules->costs.fee), rules->costs.commission);
  out = put_edge(put_edge(out, &span->first), &span->last);
  for (size_t i = 0; i < gains_size(rules); i++)
    out = put_wide(out, part->gains[i]);
  return out;
}

Status part_write(const Part *part, Host *host, Array *bytes) {
  uint8_t content[HEAD_BYTES + (HEAD_NUMBERS + MOST_GAINS) * 2 * WORD_BYTES];
  content[AT_FLAGS] = (uint8_t)part->span.flags;
  content[AT_DAY_KIND] = (uint8_t)part->span.day_kind;
  const uint8_t *end = part->span.day_kind ? put_rows(content, part) : content + AT_TIEBREAK_KIND;
  TRY(envelope_start(bytes, PART_FORMAT));
  TRY(array_append(bytes, content, (size_t)(end - content), 1));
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

static bool get_rules(Bytes *bytes, const uint8_t *head, Rules *rules) {
  bool is_limited = head[AT_LIMIT] != NO_LIMIT;
  *rules = (Rules){.trade = {.is_limited = is_limited,
                             .max_trades = is_limited ? head[AT_LIMIT] : 0,
                             .side = (Side)head[AT_SIDE],
                             .measure = (Measure)head[AT_MEASURE]}};
  Costs *costs = &rules->trade.costs;
  if (head[AT_ASK] > 1 || head[AT_SIDE] > SIDE_REVERSE || head[AT_MEASURE] > MEASURE_LOG ||
      (head[AT_MEASURE] != MEASURE_MONEY && !(head[AT_FLAGS] & PART_IS_REAL)) ||
      !get_wide(bytes, &costs->fee) || !money_is_under(costs->fee, MONEY_INPUT_LIMIT) ||
      !get_wide(bytes, &costs->commission) || !money_is_under(costs->commission, MONEY_ONE))
    return false;
  rules_complete(rules, head[AT_ASK] ? RULE_ASK : 0);
  return choose_solver(TASK_PART, rules->in_use) != SOLVER_NONE;
}

static bool get_rows(Bytes *bytes, Part *part) {
  const uint8_t *head = bytes->at;
  Span *span = &part->span;
  if (bytes_left(bytes) < HEAD_BYTES || (head[AT_FLAGS] & PART_CLOCKS) == PART_CLOCKS ||
      head[AT_DAY_KIND] > KIND_TIME || head[AT_TIEBREAK_KIND] > KIND_TIME ||
      head[AT_TIEBREAK_KIND] == KIND_DATE || head[AT_DATES] > DATES_UNIX ||
      head[AT_DATES] & (head[AT_DATES] - 1))
    return false;
  bytes->at += HEAD_BYTES;
  span->day_kind = (DayKind)head[AT_DAY_KIND];
  span->tiebreak_kind = (DayKind)head[AT_TIEBREAK_KIND];
  span->dates = (DateOrder)head[AT_DATES];
  if (!get_rules(bytes, head, &part->rules) ||
      !get_edge(bytes, span, head[AT_FIRST_EDGE], &span->first) ||
      !get_edge(bytes, span, head[AT_LAST_EDGE], &span->last) ||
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

Status part_read(Bytes bytes, Host *host, Part *part) {
  const uint8_t *start = bytes.at;
  TRY(envelope_open(&bytes, PART_FORMAT, host));
  if (bytes_left(&bytes) <= AT_DAY_KIND)
    return STATUS_DAMAGED;
  part->span = (Span){.flags = bytes.at[AT_FLAGS]};
  bool is_sound = bytes.at[AT_DAY_KIND] == KIND_NONE
                      ? bytes_left(&bytes) == AT_TIEBREAK_KIND && part->span.flags <= PART_IS_REAL
                      : get_rows(&bytes, part);
  if (is_sound && start[MAGIC_BYTES] == 1)
    is_sound = migrate_from_version_1(&part->span);
  return is_sound ? STATUS_OK : STATUS_DAMAGED;
}
