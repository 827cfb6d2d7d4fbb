#include "lengths.h"

/* A gap that comes this many times running is a step. */
#define STEP_RUN 4

/* No chance puts blanks between so many evenly spaced rows, whatever the rest of the series is. */
#define LONG_RUN 24

/* The longest date has 26 hours, where the clocks go back by two. */
#define LONGEST_DATE_HOURS 26

PER_ROW Key gap_after(const Timeline *timeline, size_t rank) {
  return gap_between(day_at(timeline, rank), day_at(timeline, rank + 1));
}

PER_ROW bool is_no_time(Key gap) {
  return !gap.high && !gap.low;
}

PER_ROW Key as_counted(const Timeline *timeline, Key gap) {
  return timeline->rounds_gaps ? rounded_gap(gap) : gap;
}

static double real_minutes_in(Key gap) {
  return ((double)gap.high + (double)gap.low / BILLION) / 60;
}

typedef struct {
  Key first; /* no time, if there is only one day */
  bool are_equal;
  size_t shared; /* a rank whose day has another tiebreak before it, or 0 */
} Gaps;

/* It also sets `rounds_gaps`. */
static Status survey_gaps(Timeline *timeline, Gaps *gaps) {
  bool has_odd_gap = false, is_same_day = false, has_row = false; /* on this day, and no blank */
  *gaps = (Gaps){.are_equal = true};
  for (size_t rank = 0; rank + 1 < timeline->length; rank++) {
    TRY(host_poll(timeline->host, rank));
    Key gap = gap_after(timeline, rank);
    has_row = !is_blank_at(timeline, rank) || (has_row && is_same_day);
    is_same_day = is_no_time(gap);
    if (RARELY(is_same_day)) {
      if (!gaps->shared && has_row && !is_tied_at(timeline, rank + 1) &&
          !is_blank_at(timeline, rank + 1))
        gaps->shared = rank + 1;
    } else if (RARELY(!key_equal(gap, gaps->first))) {
      gaps->are_equal = is_no_time(gaps->first);
      gaps->first = gaps->are_equal ? gap : gaps->first;
      has_odd_gap |= !key_equal(gap, rounded_gap(gap));
    }
  }
  timeline->rounds_gaps = has_odd_gap && !gaps->are_equal;
  return STATUS_OK;
}

/* Equal gaps, one after another. With stamps at the end, runs are found from the last row back. */
typedef struct {
  size_t rank; /* of the row that the first belongs to */
  size_t count;
  Key gap;
  size_t end; /* so many gaps are past */
} Run;

static Status next_run(const Timeline *timeline, Run *run) {
  const bool backwards = timeline->rules.stamps_end;
  Run next = {.end = run->end};
  for (; next.end + 1 < timeline->length; next.end++) {
    TRY(host_poll(timeline->host, next.end));
    size_t earlier = backwards ? timeline->length - 2 - next.end : next.end;
    Key gap = as_counted(timeline, gap_after(timeline, earlier));
    if (!next.count)
      next = (Run){earlier + backwards, 0, gap, next.end};
    else if (!key_equal(gap, next.gap) && !is_no_time(gap))
      break;
    next.count += !is_no_time(gap);
  }
  *run = next;
  return STATUS_OK;
}

static Status refuse_short_gap(const Timeline *timeline, Key step, const Run *run) {
  bool backwards = timeline->rules.stamps_end;
  return REFUSE(timeline->error,
                "the rows last %.10g minutes, but the one %s day %s comes %.10g minutes %s; delete "
                "a stray row, %s, or " PASS_MINUTES,
                real_minutes_in(step), backwards ? "before" : "after",
                show_day_at(timeline, run->rank, SHOWN), real_minutes_in(run->gap),
                backwards ? "earlier" : "later",
                timeline->was_converted ? "check 'zone' or leave it out if the clocks changed"
                                        : "pass 'zone' if the clocks changed");
}

static Status add_step(Timeline *timeline, size_t rank, Key gap) {
  Money minutes =
      product_divide(product_of(nanoseconds_in(gap), MONEY_ONE), NANOSECONDS_PER_MINUTE);
  return array_push(&timeline->steps, &(Step){day_at(timeline, rank), minutes}, sizeof(Step));
}

/* A row that starts a step lasts that long, and any other as long as the one before: a hole is time
 * in which nothing happens. */
static Status find_steps(Timeline *timeline) {
  Run run = {0}, shortest = {.gap = {UINT64_MAX, 0}};
  Key step = {0, 0};
  for (bool is_first = true; run.end + 1 < timeline->length; is_first = false) {
    TRY(next_run(timeline, &run));
    bool is_step = run.count >= STEP_RUN || (is_first && run.end + 1 == timeline->length);
    if (is_step && !key_equal(run.gap, step)) {
      step = run.gap;
      TRY(add_step(timeline, run.rank, step));
    }
    /* Of the runs before the first step, the shortest waits for it. */
    shortest = key_less(run.gap, shortest.gap) ? run : shortest;
    if (key_less(shortest.gap, step))
      return refuse_short_gap(timeline, step, &shortest);
    if (!is_no_time(step))
      shortest.gap.high = UINT64_MAX;
  }
  if (timeline->steps.count)
    return STATUS_OK;
  return REFUSE(timeline->error,
                "the rows from day %s on are not evenly spaced, so the days do not say how "
                "long a row lasts; " PASS_MINUTES,
                show_day_at(timeline, 0, SHOWN));
}

/* A sheet may give an hour's price on the first of its four rows. */
static Status check_blanks(const Timeline *timeline) {
  Run run = {0};
  size_t previous = SIZE_MAX, gaps = 0;
  bool has_blank = false;
  for (size_t rank = 0; rank < timeline->length && !(has_blank && run.count >= LONG_RUN); rank++) {
    TRY(host_poll(timeline->host, rank));
    if (is_blank_at(timeline, rank))
      continue;
    if (previous != SIZE_MAX) {
      Key gap = timeline->has_periods ? (Key){rank - previous, 0}
                                      : as_counted(timeline, gap_between(day_at(timeline, previous),
                                                                         day_at(timeline, rank)));
      if (!key_equal(gap, run.gap))
        run = (Run){previous, .gap = gap};
      has_blank = (has_blank && run.count) || rank > previous + 1;
      run.count++;
      gaps++;
    }
    previous = rank;
  }
  if (!has_blank || run.count < STEP_RUN || (run.count < gaps && run.count < LONG_RUN))
    return STATUS_OK;
  return REFUSE(timeline->error,
                "the prices from day %s on are evenly spaced, with blank rows between them, so "
                "each may be meant for the longer time; fill the prices down, or " PASS_MINUTES,
                show_day_at(timeline, run.rank, SHOWN));
}

static Status refuse_shared_day(const Timeline *timeline, size_t rank) {
  const DayStyle *style = &timeline->days.style;
  bool is_midnight = style->kind == KIND_DATE && style->has_time &&
                     timeline->tiebreak_kind == KIND_NUMBER &&
                     timeline_clock(timeline, day_at(timeline, rank)).high % SECONDS_PER_DAY == 0;
  return REFUSE(
      timeline->error,
      "several rows share day %s, so the days do not say how long a row lasts; %s" PASS_MINUTES,
      show_day_at(timeline, rank, SHOWN),
      is_midnight ? "for periods pass date(max_profit_day(day)) as the day, or else " : "");
}

Status measure_rows(Timeline *timeline) {
  Gaps gaps;
  if (timeline->days.style.kind == KIND_NUMBER)
    return REFUSE(timeline->error,
                  "day %s is a plain number, so the days do not say how long a row lasts; %s",
                  show_day_at(timeline, 0, SHOWN),
                  timeline->all_recent_unix ? "pass 'dates', 'unix' if they are Unix times"
                                            : PASS_MINUTES);
  TRY(survey_gaps(timeline, &gaps));
  if (timeline->has_periods)
    TRY(measure_periods(timeline));
  else if (gaps.shared)
    return refuse_shared_day(timeline, gaps.shared);
  else
    TRY(gaps.are_equal ? add_step(timeline, 0, gaps.first) : find_steps(timeline));
  return timeline->first_blank < timeline_rows(timeline) ? check_blanks(timeline) : STATUS_OK;
}

/* The most that a gap can be taken for. */
PER_ROW double room_after(const Timeline *timeline, size_t rank) {
  Key gap = gap_after(timeline, rank), counted = as_counted(timeline, gap);
  return real_minutes_in(key_less(gap, counted) ? counted : gap);
}

/* Where the rows have about that much room on the whole, the fault is more likely in the stamps. */
static Status refuse_spacing(const Timeline *timeline, size_t rank, double length, Key gap) {
  const size_t gaps = timeline->length - 1;
  const double span = real_minutes_in(gap_between(day_at(timeline, 0), day_at(timeline, gaps)));
  const bool is_late = timeline->rounds_gaps && span >= 0.95 * length * (double)gaps;
  return REFUSE(
      timeline->error,
      "'minutes' is %.10g on day %s, but the rows there are %.10g minutes apart; %s, or pass "
      "how long each row lasts",
      length, show_day_at(timeline, rank, SHOWN), real_minutes_in(as_counted(timeline, gap)),
      is_late ? "round late stamps down to a multiple of 'minutes'" : "leave 'minutes' out");
}

/* A row may be stamped with its start or its end, so only one that fits neither gap is wrong. */
static Status check_spacing(const Timeline *timeline, const Amounts *minutes) {
  const double slack = 1 + 1e-4; /* a length that was worked out in REALs is a little off */
  Money latest = MONEY_ZERO;
  double length = 0;
  for (size_t rank = 1; rank + 1 < timeline->length; rank++) {
    TRY(host_poll(timeline->host, rank));
    Money given = amounts_at(minutes, row_at(timeline, rank));
    length = wide_equal(given, latest) ? length : money_to_real(given);
    latest = given;
    double after = room_after(timeline, rank);
    if (length <= after * slack)
      continue;
    double before = room_after(timeline, rank - 1);
    if (length <= before * slack || before == 0 || after == 0 ||
        (rank > 1 && day_repeats_at(timeline, rank - 2)) || day_repeats_at(timeline, rank + 1))
      continue;
    return refuse_spacing(timeline, rank, length, gap_after(timeline, rank - (before > after)));
  }
  return STATUS_OK;
}

static uint64_t date_at(const Timeline *timeline, size_t rank) {
  return timeline_clock(timeline, day_at(timeline, rank)).high / SECONDS_PER_DAY;
}

/* Rows that share a day must still fit in their date, but the longest may run into the next. */
static Status check_dates(const Timeline *timeline, const Amounts *minutes) {
  Money sum = MONEY_ZERO, longest = MONEY_ZERO;
  bool shares_a_day = false;
  for (size_t first = 0, rank = 0; rank < timeline->length; rank++) {
    TRY(host_poll(timeline->host, rank));
    Money length =
        is_tied_at(timeline, rank) ? MONEY_ZERO : amounts_at(minutes, row_at(timeline, rank));
    sum = money_add(sum, length);
    longest = wide_max(longest, length);
    shares_a_day |= day_repeats_at(timeline, rank);
    if (rank + 1 < timeline->length && date_at(timeline, rank + 1) == date_at(timeline, rank))
      continue;
    if (shares_a_day &&
        wide_less(money_from_integer(LONGEST_DATE_HOURS * 60), wide_subtract(sum, longest)))
      return REFUSE(timeline->error,
                    "by 'minutes', the %lld rows on the date of day %s last %.10g hours; pass how "
                    "long each row lasts, and GROUP BY the symbol if there are several",
                    (long long)(rank + 1 - first), show_day_at(timeline, first, SHOWN),
                    money_to_real(sum) / 60);
    first = rank + 1;
    sum = longest = MONEY_ZERO;
    shares_a_day = false;
  }
  return STATUS_OK;
}

Status check_minutes(Timeline *timeline, const Amounts *minutes) {
  Gaps gaps;
  if (timeline->days.style.kind == KIND_NUMBER)
    return STATUS_OK;
  TRY(survey_gaps(timeline, &gaps));
  TRY(check_spacing(timeline, minutes));
  return gaps.shared && !timeline->days.style.bare_month ? check_dates(timeline, minutes)
                                                         : STATUS_OK;
}
