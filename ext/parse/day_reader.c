#include "day_reader.h"

#define SHORT_YEAR_SPAN 90

const char *order_name(unsigned order) {
  static const char *const names[] = {DATE_ORDER_NAMES};
  return names[(order > ORDER_DMY) + (order > ORDER_MDY) + (order > ORDER_YMD)];
}

/* Ends an error by saying how to choose among a set of orders. */
static Status offer_orders(const DayReader *reader, unsigned orders, Error *error) {
  const char *lead = reader->call ? "; give the order of dates: " : "; pass ";
  for (; orders; orders &= orders - 1, lead = " or ") {
    error_append(error, "%s", lead);
    error_append(error, reader->call ? reader->call : "'dates', '%s'",
                 order_name(orders & (0 - orders)));
  }
  return STATUS_REFUSED;
}

/* 45426,25: a spreadsheet's serial day. 1,234 may be a thousand. */
static bool has_decimal_comma(Scan text) {
  int before = scan_digits(&text, &(int){0});
  int after = before && scan_char(&text, ',') ? scan_digits(&text, &(int){0}) : 0;
  return after && (before > 3 || after != 3) && only_blanks_left(&text);
}

/* 113/02/27 counts its years from 1911. */
static bool is_taiwan_date(Scan text) {
  int field = 0;
  bool fits = scan_digits(&text, &field) == 3 && field / 100 == 1;
  const char separator = (char)scan_peek(&text);
  for (int i = 0; i < 2 && fits; i++) {
    int length = scan_peek(&text) == separator && scan_literal(&text, "/|-|.")
                     ? scan_digits(&text, &field)
                     : 0;
    fits = length == 1 || length == 2;
  }
  return fits;
}

/* 2024-01-15 09:30 EST. The same letters mean other offsets elsewhere, so they are not read. */
static bool ends_in_an_abbreviation(Scan text) {
  Scan time = text;
  Day day;
  while (!scan_done(&time) && (is_capital(time.end[-1]) || (unsigned char)time.end[-1] <= ' '))
    time.end--;
  return text.end - time.end > 3 && day_parse(time, ORDER_NONE, &day, &text.at) == DAY_OK &&
         day.style.kind == KIND_DATE && day.style.local_time;
}

/* As numbers, 2023.2 to 2023.9 come after 2023.10 to 2023.12. */
static void note_month(DayReader *reader, Scan text) {
  int year = 0, month = 0;
  scan_blanks(&text);
  reader->has_no_month = scan_digits(&text, &year) != 4 || !scan_char(&text, '.') ||
                         scan_peek(&text) == '0' || !scan_digits(&text, &month) || month > 12 ||
                         !only_blanks_left(&text);
  reader->years[month > 9] |= (uint64_t)(month > 1) << year % 64;
}

static Status refuse_day(const Cell *cell, DayOutcome outcome, Error *error) {
  static const char *const faults[] = {
      [DAY_IMPOSSIBLE] =
          " is not on the calendar of the years 1 to 9999; correct its date or weekday",
      [DAY_NUMBER_TOO_FINE] = " is out of range; keep it to %d digits and the range of a REAL",
      [DAY_NOT_UNIX] = " is out of range for a Unix time; correct it, or do not ask for 'unix'"};
  if (outcome != DAY_UNREADABLE)
    return REFUSE_ADDING(error, faults[outcome], KEY_DIGITS);
  const char *none = "";
  Scan text = cell_is_short_text(cell) ? cell->as.text : (Scan){none, none};
  bool month_first = false;
  scan_blanks(&text);
  if (is_month_and_two_digits(text, &month_first))
    return REFUSE_ADDING(error,
                         " could hold a year or a day; for a year%s || day, and for a day add its "
                         "year: day || ' 2024'",
                         month_first ? " pass '1 '" : " from 2000 pass '20'");
  if (has_decimal_comma(text))
    return REFUSE_ADDING(error, " is a number with a decimal comma; pass replace(day, ',', '.')");
  if (is_taiwan_date(text))
    return REFUSE_ADDING(error,
                         " has a year of three digits; if it is Taiwan's, pass (CAST(day "
                         "AS INTEGER) + 1911) || substr(day, instr(day, '%c'))",
                         text.at[3]);
  if (ends_in_an_abbreviation(text))
    return REFUSE_ADDING(
        error, " ends in letters that may name a zone; put each one's offset in its place, as in "
               "replace(replace(day, 'EST', '-05:00'), 'EDT', '-04:00')");
  return refuse_unreadable(error, cell, "a number, a date or a time",
                           "write it like 2020-01-14 09:30");
}

const char *kind_name(DayKind kind) {
  static const char *const names[] = {"not given", "a number", "a date", "a time of day"};
  return names[kind];
}

bool style_add(DayStyle *style, const DayStyle *day) {
  unsigned orders = style->orders ? style->orders & day->orders : day->orders;
  style->kind = day->kind;
  style->short_year |= day->short_year;
  style->bare_month |= day->bare_month;
  style->has_time |= day->has_time;
  style->local_time |= day->local_time;
  style->has_instant |= day->has_instant;
  style->undotted |= orders && day->undotted;
  style->orders = orders ? orders : style->orders;
  return orders || !day->orders;
}

DayOutcome day_from_cell(const Cell *cell, DateOrder given, Day *day, const char **stop) {
  *stop = NULL;
  *day = (Day){.style.kind = KIND_NUMBER, .fractional = cell->type == CELL_REAL};
  DayOutcome outcome = cell_is_short_text(cell)
                           ? day_parse(cell->as.text, given & ALL_ORDERS, day, stop)
                       : cell->type == CELL_NULL      ? DAY_MISSING
                       : cell_to_key(cell, &day->key) ? DAY_OK
                                                      : DAY_UNREADABLE;
  if (outcome != DAY_OK || given != DATES_UNIX || day->style.kind != KIND_NUMBER)
    return outcome;
  day->style = (DayStyle){KIND_DATE, .has_time = true, .has_instant = true};
  return unix_time_of(day->key, cell->type == CELL_REAL, &day->key) ? DAY_OK : DAY_NOT_UNIX;
}

Status read_day(DayReader *reader, const Cell *cell, DateOrder given, Day *day, Error *error) {
  const DayStyle before = reader->style, *style = &reader->style;
  const char *stop = NULL;
  DayOutcome outcome = day_from_cell(cell, given, day, &stop);
  if (outcome == DAY_MISSING) {
    day->style.kind = KIND_NONE;
    return STATUS_OK;
  }
  if (outcome != DAY_OK) {
    error_write(error, "day %s", show_cell_at(cell, stop, SHOWN));
    if (outcome != DAY_OTHER_ORDER)
      return refuse_day(cell, outcome, error);
    error_append(error, " is not a date in the order '%s'", order_name(given));
    return offer_orders(reader, day->style.orders, error);
  }
  if (before.kind != KIND_NONE && before.kind != day->style.kind)
    return REFUSE(error, "day %s is %s but day %s is %s; use one kind in a series",
                  show_cell(cell, SHOWN), kind_name(day->style.kind), reader->first.text,
                  kind_name(before.kind));
  if (!style_add(&reader->style, &day->style))
    return REFUSE(error,
                  "no one order of day and month reads both %s and %s; correct one, and "
                  "pass 'dates' to find any others",
                  reader->numeric.text, show_cell(cell, SHOWN));
  if (style->orders != before.orders)
    show_cell(cell, &reader->numeric);
  if (reader->call) /* only a later row can need the other examples */
    return STATUS_OK;
  if (style->kind == KIND_NUMBER && cell->type == CELL_TEXT && !reader->has_no_month)
    note_month(reader, cell->as.text);
  if (style->local_time != before.local_time || style->has_instant != before.has_instant)
    show_cell(cell, &reader->by_clock[day->style.has_instant]);
  if (before.kind == KIND_NONE)
    show_cell(cell, &reader->first);
  return STATUS_OK;
}

DateOrder style_order(const DayStyle *style) {
  if ((style->orders & (style->orders - 1)) == 0)
    return (DateOrder)style->orders;
  return !style->undotted && style->orders & ORDER_DMY ? ORDER_DMY : ORDER_NONE;
}

Status check_days(const DayReader *reader, Error *error) {
  const unsigned left = reader->style.orders;
  if (!reader->has_no_month && reader->years[0] & reader->years[1])
    return REFUSE(error,
                  "day %s and the others could be months, which come in another order than the "
                  "numbers; pass replace(day, '.', '-'), or for numbers CAST(day AS REAL)",
                  reader->first.text);
  if (!left || style_order(&reader->style))
    return STATUS_OK;
  error_write(error, "cannot tell day from %s in %s",
              left == (ORDER_DMY | ORDER_YMD) ? "year" : "month", reader->numeric.text);
  return offer_orders(reader, left, error);
}

Status read_lone_day(const Cell *cell, DateOrder given, const char *call, Day *day, Error *error) {
  DayReader reader = {.call = call};
  TRY(read_day(&reader, cell, given, day, error));
  if (day->style.kind == KIND_NUMBER && given & YEAR_LAST) {
    DigitDates dates = {0};
    digit_dates_add(&dates, day->key);
    day->style.kind = are_digit_dates(&dates) ? KIND_DATE : KIND_NUMBER;
    return are_digit_dates(&dates) ? number_to_date(&day->key, given, error) : STATUS_OK;
  }
  TRY(check_days(&reader, error));
  if (reader.style.orders)
    day->key.high = day_settle(day->key.high, style_order(&reader.style));
  return STATUS_OK;
}

/* A two-digit year may have landed in the wrong century. */
Status check_span(DayStyle style, Key first, Key last, Error *error) {
  if (!style.short_year)
    return STATUS_OK;
  Date limit = date_from_day_number((int)(first.high / SECONDS_PER_DAY));
  limit.year += SHORT_YEAR_SPAN;
  if ((int)(last.high / SECONDS_PER_DAY) <= date_to_day_number(limit))
    return STATUS_OK;
  return REFUSE(error,
                "two-digit years make the series span over %d years, from %s to %s; write "
                "the years with four digits",
                SHORT_YEAR_SPAN, show_day(style, first, SHOWN), show_day(style, last, SHOWN));
}

Status refuse_unix_units(DayStyle style, Key smaller, Key larger, Error *error) {
  return REFUSE(error,
                "days %s and %s look like Unix times in different units, and the smaller is the "
                "later; pass 'dates', 'unix'",
                show_day(style, smaller, SHOWN), show_day(style, larger, SHOWN));
}

const char *show_day(DayStyle style, Key day, Shown *shown) {
  Cell cell = {CELL_INTEGER, {0}};
  if (style.kind == KIND_NUMBER) {
    if (!key_to_integer(day, &cell.as.integer))
      cell = (Cell){CELL_REAL, {.real = key_to_real(day)}};
    return show_cell(&cell, shown);
  }
  char text[MOMENT_TEXT_SIZE];
  moment_to_text(day, style.kind, style.has_time, text);
  return format_text(shown->text, sizeof shown->text, "'%s'", text);
}

const char *show_moment(Key moment, Shown *shown) {
  return show_day((DayStyle){KIND_DATE, .has_time = true}, moment, shown);
}
