#include "day_reader.h"

#include "option_table.h"

typedef struct {
  char text[160];
} Cure;

static const char *order_name(unsigned order) {
  return option_at(OPTION_DATES)->words[bit_length(order) - 1];
}

/* Says how to choose among a set of orders. */
static void dates_cure(const DayReader *reader, unsigned orders, Cure *cure) {
  const char *lead = reader->scalar ? "give the order of dates: " : "pass ";
  size_t used = 0;
  for (unsigned order = ORDER_DMY; order <= ORDER_YMD; order *= 2) {
    if (!(orders & order))
      continue;
    sqlite3_snprintf((int)(sizeof cure->text - used), cure->text + used,
                     reader->scalar ? "%smax_profit_day(day, '%s')" : "%s'dates', '%s'", lead,
                     order_name(order));
    used = strlen(cure->text);
    lead = " or ";
  }
}

static bool fail_day(const DayReader *reader, const Cell *cell, DayOutcome outcome, DateOrder given,
                     const Day *day, Error *error) {
  Shown shown;
  show_cell(cell, &shown);
  char subject[sizeof shown + 8];
  sqlite3_snprintf(sizeof subject, subject, "day %s", shown.text);
  Cure cure;
  switch (outcome) {
  case DAY_IMPOSSIBLE:
    return fail(error,
                "%s is not on the calendar of the years 1 to 9999; correct its date or weekday",
                subject);
  case DAY_OTHER_ORDER:
    dates_cure(reader, day->orders, &cure);
    return fail(error, "%s is not a date in the order '%s'; %s", subject, order_name(given),
                cure.text);
  case DAY_NUMBER_TOO_FINE:
    return fail(error, "%s is out of range; keep it to %d digits and the range of a REAL", subject,
                KEY_DIGITS);
  default:
    return fail_unreadable(error, cell, subject, "a number, a date or a time",
                           "write it like 2020-01-14 09:30");
  }
}

static bool fail_timeline(const DayReader *reader, const Cell *cell, TimelineOutcome outcome,
                          DayKind kind, Error *error) {
  static const char *const kinds[] = {NULL, "a number", "a date", "a time of day"};
  Shown shown;
  show_cell(cell, &shown);
  if (outcome == TIMELINE_MIXED_KINDS)
    return fail(error, "day %s is %s but day %s is %s; use one kind in a series", shown.text,
                kinds[kind], reader->first.text, kinds[reader->timeline.kind]);
  return fail(error,
              "no one order of day and month reads both %s and %s; correct one, and pass 'dates' "
              "to find any others",
              reader->numeric.text, shown.text);
}

static DayOutcome day_from_cell(const Cell *cell, DateOrder given, Day *day) {
  if (cell->type == SQLITE_TEXT && cell_length(cell) <= TEXT_LIMIT)
    return day_parse(cell->as.text, given, day);
  if (cell->type == SQLITE_NULL)
    return DAY_MISSING;
  *day = (Day){.kind = KIND_NUMBER, .fractional = cell->type == SQLITE_FLOAT};
  return cell_to_key(cell, &day->key) ? DAY_OK : DAY_UNREADABLE;
}

bool read_day(DayReader *reader, const Cell *cell, DateOrder given, Day *day, Error *error) {
  DayOutcome outcome = day_from_cell(cell, given, day);
  if (outcome == DAY_MISSING) {
    day->kind = KIND_NONE;
    return true;
  }
  if (outcome != DAY_OK)
    return fail_day(reader, cell, outcome, given, day, error);
  bool is_first = reader->timeline.kind == KIND_NONE;
  unsigned ruled_out = reader->timeline.ruled_out;
  TimelineOutcome agreement = timeline_add(&reader->timeline, day);
  if (agreement != TIMELINE_OK)
    return fail_timeline(reader, cell, agreement, day->kind, error);
  if (is_first && !reader->scalar) /* only a later row can need it */
    show_cell(cell, &reader->first);
  if (day->orders && (!*reader->numeric.text || ruled_out != reader->timeline.ruled_out))
    show_cell(cell, &reader->numeric);
  return true;
}

bool settle_order(const DayReader *reader, DateOrder *order, Error *error) {
  *order = timeline_order(&reader->timeline);
  if (*order)
    return true;
  unsigned left = timeline_candidates(&reader->timeline);
  Cure cure;
  dates_cure(reader, left, &cure);
  return fail(error, "cannot tell day from %s in %s; %s",
              left == (ORDER_DMY | ORDER_YMD) ? "year" : "month", reader->numeric.text, cure.text);
}

bool check_span(const DayReader *reader, Key first, Key last, Error *error) {
  if (!timeline_is_too_long(&reader->timeline, first, last))
    return true;
  Shown shown[2];
  show_day(reader, first, &shown[0]);
  show_day(reader, last, &shown[1]);
  return fail(error,
              "two-digit years make the series span over %d years, from %s to %s; write the years "
              "with four digits",
              SHORT_YEAR_SPAN, shown[0].text, shown[1].text);
}

void show_day(const DayReader *reader, Key day, Shown *shown) {
  Cell cell = {SQLITE_INTEGER, {0}};
  if (reader->timeline.kind == KIND_NUMBER) {
    if (!key_to_integer(day, &cell.as.integer))
      cell = (Cell){SQLITE_FLOAT, {.real = key_to_real(day)}};
    show_cell(&cell, shown);
    return;
  }
  char text[MOMENT_TEXT_SIZE];
  moment_to_text(day, reader->timeline.kind, reader->timeline.has_time, text);
  sqlite3_snprintf(sizeof shown->text, shown->text, "'%s'", text);
}
