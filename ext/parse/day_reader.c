#include "day_reader.h"

#include "digit_dates.h"

const char *order_name(unsigned order) {
  static const char *const names[] = DATE_ORDER_NAMES;
  return names[(order > ORDER_DMY) + (order > ORDER_MDY) + (order > ORDER_YMD)];
}

/* Ends an error by saying how to choose among a set of orders. */
static Status offer_orders(const DayReader *reader, unsigned orders, Error *error) {
  const char *lead = reader->call ? "; give the order of dates: " : "; pass ";
  for (unsigned order = ORDER_DMY; order <= ORDER_YMD; order *= 2) {
    if (!(orders & order))
      continue;
    error_append(error, "%s", lead);
    error_append(error, reader->call ? reader->call : "'dates', '%s'", order_name(order));
    lead = " or ";
  }
  return STATUS_REFUSED;
}

/* 45426,25: a spreadsheet's serial day. 1,234 may be a thousand. */
static bool has_decimal_comma(Scan text) {
  int digits = 0;
  scan_blanks(&text);
  int before = scan_digits(&text, &digits);
  int after = before && scan_char(&text, ',') ? scan_digits(&text, &digits) : 0;
  return after && (before > 3 || after != 3) && only_blanks_left(&text);
}

/* 113/02/27 counts its years from 1911. Returns its separator, or 0. */
static int separator_of_taiwan_date(Scan text) {
  int year = 0, field = 0;
  scan_blanks(&text);
  int separator = scan_digits(&text, &year) == 3 && year / 100 == 1 ? scan_peek(&text) : 0;
  for (int i = 0; i < 2 && separator; i++) {
    bool follows = strchr("/-.", separator) && scan_char(&text, (char)separator);
    int length = follows ? scan_digits(&text, &field) : 0;
    separator = length == 1 || length == 2 ? separator : 0;
  }
  return separator;
}

static Status refuse_unreadable_day(const Cell *cell, Error *error) {
  bool month_first = false;
  if (cell_is_short_text(cell) && is_month_and_two_digits(cell->as.text, &month_first))
    error_append(error,
                 " could hold a year or a day; for a year%s || day, and for a day add its "
                 "year: day || ' 2024'",
                 month_first ? " pass '1 '" : " from 2000 pass '20'");
  else if (cell_is_short_text(cell) && has_decimal_comma(cell->as.text))
    error_append(error, " is a number with a decimal comma; pass replace(day, ',', '.')");
  else if (cell_is_short_text(cell) && separator_of_taiwan_date(cell->as.text))
    error_append(error,
                 " has a year of three digits; if it is Taiwan's, pass (CAST(day AS INTEGER) + "
                 "1911) || substr(day, instr(day, '%c'))",
                 separator_of_taiwan_date(cell->as.text));
  else
    return refuse_unreadable(error, cell, "a number, a date or a time",
                             "write it like 2020-01-14 09:30");
  return STATUS_REFUSED;
}

static Status refuse_day(const DayReader *reader, const Cell *cell, DayOutcome outcome,
                         DateOrder given, const Day *day, const char *stop, Error *error) {
  error_write(error, "day %s", show_cell_at(cell, stop, &(Shown){""}));
  switch (outcome) {
  case DAY_IMPOSSIBLE:
    error_append(error,
                 " is not on the calendar of the years 1 to 9999; correct its date or weekday");
    return STATUS_REFUSED;
  case DAY_OTHER_ORDER:
    error_append(error, " is not a date in the order '%s'", order_name(given));
    return offer_orders(reader, day->orders, error);
  case DAY_NOT_UNIX:
    error_append(error, " is out of range for a Unix time; correct it, or do not ask for 'unix'");
    return STATUS_REFUSED;
  case DAY_NUMBER_TOO_FINE:
    error_append(error, " is out of range; keep it to %d digits and the range of a REAL",
                 KEY_DIGITS);
    return STATUS_REFUSED;
  default:
    return refuse_unreadable_day(cell, error);
  }
}

const char *kind_name(DayKind kind) {
  static const char *const names[] = {"not given", "a number", "a date", "a time of day"};
  return names[kind];
}

static Status refuse_style(const DayReader *reader, const Cell *cell, DayStyleOutcome outcome,
                           DayKind kind, Error *error) {
  Shown shown;
  show_cell(cell, &shown);
  if (outcome == STYLE_MIXED_KINDS)
    return REFUSE(error, "day %s is %s but day %s is %s; use one kind in a series", shown.text,
                  kind_name(kind), reader->first.text, kind_name(reader->style.kind));
  return REFUSE(error,
                "no one order of day and month reads both %s and %s; correct one, and pass 'dates' "
                "to find any others",
                reader->numeric.text, shown.text);
}

static DayOutcome day_as_written(const Cell *cell, DateOrder given, Day *day, const char **stop) {
  if (cell_is_short_text(cell))
    return day_parse(cell->as.text, given, day, stop);
  if (cell->type == CELL_NULL)
    return DAY_MISSING;
  *day = (Day){.kind = KIND_NUMBER, .fractional = cell->type == CELL_REAL};
  return cell_to_key(cell, &day->key) ? DAY_OK : DAY_UNREADABLE;
}

DayOutcome day_from_cell(const Cell *cell, DateOrder given, Day *day, const char **stop) {
  *stop = NULL;
  DayOutcome outcome = day_as_written(cell, given & ALL_ORDERS, day, stop);
  if (outcome != DAY_OK || given != DATES_UNIX || day->kind != KIND_NUMBER)
    return outcome;
  UnixTime time;
  if (!unix_time_of(day->key, cell->type == CELL_REAL, &time))
    return DAY_NOT_UNIX;
  *day = (Day){.key = time.moment, .kind = KIND_DATE, .has_time = true};
  return DAY_OK;
}

Status read_day(DayReader *reader, const Cell *cell, DateOrder given, Day *day, Error *error) {
  const char *stop = NULL;
  DayOutcome outcome = day_from_cell(cell, given, day, &stop);
  if (outcome == DAY_MISSING) {
    day->kind = KIND_NONE;
    return STATUS_OK;
  }
  if (outcome != DAY_OK)
    return refuse_day(reader, cell, outcome, given, day, stop, error);
  bool is_first = reader->style.kind == KIND_NONE;
  bool is_new_clock =
      day->has_time && !(day->local_time ? reader->style.local_time : reader->style.has_instant);
  unsigned ruled_out = reader->style.ruled_out;
  DayStyleOutcome agreement = style_add(&reader->style, day);
  if (agreement != STYLE_OK)
    return refuse_style(reader, cell, agreement, day->kind, error);
  if (is_new_clock && !reader->call) /* only a later row can need these */
    show_cell(cell, &reader->by_clock[day_is_instant(day)]);
  if (is_first && !reader->call)
    show_cell(cell, &reader->first);
  if (day->orders && (!*reader->numeric.text || ruled_out != reader->style.ruled_out))
    show_cell(cell, &reader->numeric);
  return STATUS_OK;
}

DateOrder style_order(const DayStyle *style) {
  unsigned left = style_candidates(style);
  if ((left & (left - 1)) == 0)
    return (DateOrder)left;
  return !style->undotted && left & ORDER_DMY ? ORDER_DMY : ORDER_NONE;
}

Status settle_order(const DayReader *reader, DateOrder *order, Error *error) {
  *order = style_order(&reader->style);
  if (*order)
    return STATUS_OK;
  unsigned left = style_candidates(&reader->style);
  error_write(error, "cannot tell day from %s in %s",
              left == (ORDER_DMY | ORDER_YMD) ? "year" : "month", reader->numeric.text);
  return offer_orders(reader, left, error);
}

Status read_lone_day(const Cell *cell, DateOrder given, const char *call, Day *day, Error *error) {
  DayReader reader = {.call = call};
  DateOrder order = ORDER_NONE;
  TRY(read_day(&reader, cell, given, day, error));
  if (day->kind == KIND_NUMBER && given & (ORDER_DMY | ORDER_MDY)) {
    DigitDates dates = {0};
    digit_dates_add(&dates, day->key);
    day->kind = are_digit_dates(&dates) ? KIND_DATE : KIND_NUMBER;
    return day->kind == KIND_DATE ? number_to_date(&day->key, given, error) : STATUS_OK;
  }
  if (!reader.style.unsettled)
    return STATUS_OK;
  TRY(settle_order(&reader, &order, error));
  day->key.high = day_settle(day->key.high, order);
  return STATUS_OK;
}

/* Whether a two-digit year may have landed in the wrong century. */
static bool style_is_too_long(const DayStyle *style, Key first, Key last) {
  if (!style->short_year)
    return false;
  Date limit = date_from_day_number((int)(first.high / SECONDS_PER_DAY));
  limit.year += SHORT_YEAR_SPAN;
  return (int)(last.high / SECONDS_PER_DAY) > date_to_day_number(limit);
}

Status check_span(const DayReader *reader, Key first, Key last, Error *error) {
  if (!style_is_too_long(&reader->style, first, last))
    return STATUS_OK;
  Shown shown[2];
  show_day(reader, first, &shown[0]);
  show_day(reader, last, &shown[1]);
  return REFUSE(
      error,
      "two-digit years make the series span over %d years, from %s to %s; write the years "
      "with four digits",
      SHORT_YEAR_SPAN, shown[0].text, shown[1].text);
}

Status refuse_unix_units(const DayReader *reader, Key smaller, Key larger, Error *error) {
  Shown shown[2];
  return REFUSE(error,
                "days %s and %s look like Unix times in different units, and the smaller is the "
                "later; pass 'dates', 'unix'",
                show_day(reader, smaller, &shown[0]), show_day(reader, larger, &shown[1]));
}

const char *show_day(const DayReader *reader, Key day, Shown *shown) {
  Cell cell = {CELL_INTEGER, {0}};
  if (reader->style.kind == KIND_NUMBER) {
    if (!key_to_integer(day, &cell.as.integer))
      cell = (Cell){CELL_REAL, {.real = key_to_real(day)}};
    return show_cell(&cell, shown);
  }
  char text[MOMENT_TEXT_SIZE];
  moment_to_text(day, reader->style.kind, reader->style.has_time, text);
  return format_text(shown->text, sizeof shown->text, "'%s'", text);
}

const char *show_moment(Key moment, Shown *shown) {
  return show_day(&(DayReader){.style = {.kind = KIND_DATE, .has_time = true}}, moment, shown);
}
