/* Dates as they are written: an optional weekday, then two or three fields. The fields' shapes
 * (a month's name, a long year, a short number) say which is which, except in a numeric date such
 * as 01/02/2020, whose order is settled later. */
#include "moment.h"

/* A name is written in full, or cut to between three letters and `longest_short`. */
typedef struct {
  char full[10];
  int longest_short;
} Name;

static const Name MONTHS[] = {{"january", 3},   {"february", 3}, {"march", 3},    {"april", 3},
                              {"may", 3},       {"june", 3},     {"july", 3},     {"august", 3},
                              {"september", 4}, {"october", 3},  {"november", 3}, {"december", 3}};

static const Name WEEKDAYS[] = {{"monday", 3}, {"tuesday", 4},  {"wednesday", 3}, {"thursday", 5},
                                {"friday", 3}, {"saturday", 3}, {"sunday", 3}};

/* Bits, so that a layout can allow several. */
typedef enum {
  SHAPE_ABSENT = 1,
  SHAPE_ONE_DIGIT = 2,
  SHAPE_TWO_DIGITS = 4,
  SHAPE_LONG_YEAR = 8,
  SHAPE_CLIPPED_YEAR = 16, /* '20 */
  SHAPE_ORDINAL = 32,      /* 14th */
  SHAPE_MONTH_NAME = 64,
  SHAPE_SMALL = SHAPE_ONE_DIGIT | SHAPE_TWO_DIGITS,
  SHAPE_DAY = SHAPE_SMALL | SHAPE_ORDINAL,
  SHAPE_YEAR = SHAPE_LONG_YEAR | SHAPE_TWO_DIGITS | SHAPE_CLIPPED_YEAR
} Shape;

typedef struct {
  Shape shape;
  int value;
} Field;

/* The shapes of the three fields, and which of them holds the year, the month and the day. */
static const struct {
  unsigned shapes[3];
  int year, month, day;
} LAYOUTS[] = {
    {{SHAPE_LONG_YEAR, SHAPE_SMALL, SHAPE_SMALL | SHAPE_ABSENT}, 0, 1, 2},
    {{SHAPE_MONTH_NAME, SHAPE_DAY, SHAPE_YEAR}, 2, 0, 1},
    {{SHAPE_DAY, SHAPE_MONTH_NAME, SHAPE_YEAR}, 2, 1, 0},
    {{SHAPE_LONG_YEAR, SHAPE_MONTH_NAME, SHAPE_DAY | SHAPE_ABSENT}, 0, 1, 2},
    {{SHAPE_MONTH_NAME, SHAPE_LONG_YEAR | SHAPE_CLIPPED_YEAR, SHAPE_ABSENT}, 1, 0, 2},
};

/* Takes one of the names and returns its index, or -1. */
PER_ROW int scan_name(Scan *scan, const Name *names, int count) {
  if (scan->end - scan->at < 3)
    return -1;
  /* The first three letters tell any two names apart. */
  int first = lower_case(scan->at[0]), second = lower_case(scan->at[1]);
  int third = lower_case(scan->at[2]), index = 0;
  while (index < count && (names[index].full[2] != third || names[index].full[1] != second ||
                           names[index].full[0] != first))
    index++;
  if (index == count)
    return -1;
  const Name *name = &names[index];
  Scan ahead = {scan->at + 3, scan->end};
  int length = 3;
  for (; is_letter(scan_peek(&ahead)); ahead.at++, length++) {
    if (lower_case(*ahead.at) != name->full[length])
      return -1;
  }
  if (length > name->longest_short && name->full[length])
    return -1;
  *scan = ahead;
  return index;
}

int scan_month(Scan *scan) {
  return scan_name(scan, MONTHS, COUNT_OF(MONTHS)) + 1;
}

static bool take_named_field(Scan *scan, Field *field) {
  if (scan_char(scan, '\'')) {
    field->shape = SHAPE_CLIPPED_YEAR;
    return scan_digits(scan, &field->value) == 2;
  }
  field->shape = SHAPE_MONTH_NAME;
  field->value = scan_month(scan);
  return field->value > 0;
}

PER_ROW bool take_field(Scan *scan, Field *field) {
  static const char *const ordinals[] = {"st", "nd", "rd", "th", NULL};
  int length = scan_digits(scan, &field->value);
  if (length == 0)
    return take_named_field(scan, field);
  if (length > 2) {
    field->shape = SHAPE_LONG_YEAR;
    return length == 4;
  }
  field->shape = length == 1 ? SHAPE_ONE_DIGIT : SHAPE_TWO_DIGITS;
  if (is_letter(scan_peek(scan)) && scan_any(scan, ordinals))
    field->shape = SHAPE_ORDINAL;
  return true;
}

/* Returns '-', '/' or '.' if there is only that and blanks. Anything looser, or nothing, gives 0.
 */
PER_ROW int scan_separator(Scan *scan) {
  int first = scan_peek(scan);
  bool strict = scan_char(scan, '-') || scan_char(scan, '/') || scan_char(scan, '.');
  bool comma = first != '-' && first != '/' && scan_char(scan, ',');
  scan_blanks(scan);
  return strict && !comma ? first : 0;
}

/* Takes the sign for year, month or day that follows a field in Chinese, Japanese and Korean. */
static bool scan_field_unit(Scan *scan, int field) {
  static const char *const literals[][3] = {{"\xE5\xB9\xB4", "\xEB\x85\x84", NULL},
                                            {"\xE6\x9C\x88", "\xEC\x9B\x94", NULL},
                                            {"\xE6\x97\xA5", "\xEC\x9D\xBC", NULL}};
  return scan_any(scan, literals[field]);
}

static bool scan_field_with_unit(Scan *scan, Field fields[3], int field) {
  Scan ahead = *scan;
  scan_blanks(&ahead);
  if (!take_field(&ahead, &fields[field]) || !scan_field_unit(&ahead, field))
    return false;
  *scan = ahead;
  return true;
}

/* After the year and its sign. */
static bool take_fields_with_units(Scan *scan, Field fields[3]) {
  if (fields[0].shape != SHAPE_LONG_YEAR || !scan_field_with_unit(scan, fields, 1))
    return false;
  if (!scan_field_with_unit(scan, fields, 2))
    fields[2] = (Field){SHAPE_ABSENT, 1};
  return true;
}

/* Without a month's name, the fields need the same strict separator between them. */
static bool take_fields(Scan *scan, Field fields[3], int *separator) {
  if (!take_field(scan, &fields[0]))
    return false;
  if (scan_peek(scan) >= 0x80 && scan_field_unit(scan, 0))
    return take_fields_with_units(scan, fields);
  *separator = scan_separator(scan);
  if (!take_field(scan, &fields[1]))
    return false;
  bool named = (fields[0].shape | fields[1].shape) & SHAPE_MONTH_NAME;
  bool complete = fields[1].shape & (SHAPE_LONG_YEAR | SHAPE_CLIPPED_YEAR);
  Scan ahead = *scan;
  bool same_separator = scan_separator(&ahead) == *separator;
  if (!complete && (named || same_separator) && take_field(&ahead, &fields[2]) &&
      scan_peek(&ahead) != ':')
    *scan = ahead;
  else
    fields[2] = (Field){SHAPE_ABSENT, 1};
  if (!named && *separator == '.' && fields[2].shape != SHAPE_ABSENT)
    scan_char(scan, '.');
  return named || *separator;
}

static bool arrange_by_layout(const Field fields[3], WrittenDate *written) {
  for (size_t i = 0; i < COUNT_OF(LAYOUTS); i++) {
    const unsigned *shapes = LAYOUTS[i].shapes;
    if (fields[0].shape & shapes[0] && fields[1].shape & shapes[1] && fields[2].shape & shapes[2]) {
      written->fields[0] = fields[LAYOUTS[i].year].value;
      written->fields[1] = fields[LAYOUTS[i].month].value;
      written->fields[2] = fields[LAYOUTS[i].day].value;
      written->short_year = fields[LAYOUTS[i].year].shape != SHAPE_LONG_YEAR;
      return true;
    }
  }
  return false;
}

static bool arrange_numeric(const Field fields[3], DateOrder given, WrittenDate *written) {
  if (!(fields[0].shape & SHAPE_SMALL) || !(fields[1].shape & SHAPE_SMALL))
    return false;
  if (fields[2].shape & (SHAPE_TWO_DIGITS | SHAPE_LONG_YEAR))
    written->orders = ORDER_DMY | ORDER_MDY;
  if (fields[0].shape == SHAPE_TWO_DIGITS &&
      fields[2].shape & (given == ORDER_YMD ? SHAPE_SMALL : SHAPE_TWO_DIGITS))
    written->orders |= ORDER_YMD;
  for (int i = 0; i < 3; i++)
    written->fields[i] = fields[i].value;
  written->numeric = true;
  written->short_year = fields[2].shape != SHAPE_LONG_YEAR;
  return written->orders != 0;
}

/* YYYYMMDD. */
static bool scan_compact_date(Scan *scan, WrittenDate *written) {
  Scan ahead = *scan;
  int digits = 0;
  if (scan_digits(&ahead, &digits) != 8)
    return false;
  *written = (WrittenDate){{digits / 10000, digits / 100 % 100, digits % 100}, -1, .compact = true};
  *scan = ahead;
  return true;
}

bool take_date(Scan *scan, DateOrder given, WrittenDate *written) {
  if (scan_compact_date(scan, written))
    return true;
  *written = (WrittenDate){.weekday = -1};
  if (is_letter(scan_peek(scan))) {
    written->weekday = scan_name(scan, WEEKDAYS, COUNT_OF(WEEKDAYS));
    if (written->weekday >= 0)
      scan_separator(scan);
  }
  Field fields[3];
  int separator = 0;
  if (!take_fields(scan, fields, &separator))
    return false;
  written->dotted = separator == '.';
  return arrange_by_layout(fields, written) || arrange_numeric(fields, given, written);
}
