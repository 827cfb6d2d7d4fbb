/* Dates as they are written: an optional weekday, then two or three fields. The fields' shapes
 * (a month's name, a long year, a short number) say which is which, except in a numeric date such
 * as 01/02/2020, whose order is settled later. */
#include "moment.h"

#define NAME_SIZE 12

/* In lower case, and without accents. Each language has its names as spreadsheets cut them, and
 * whole. */
/* clang-format off */
static const char MONTHS[][12][NAME_SIZE] = {
    /* English */
    {"jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"},
    {"january", "february", "march", "april", "may", "june", "july", "august", "september",
     "october", "november", "december"},
    /* French */
    {"janv", "fevr", "mars", "avr", "mai", "juin", "juil", "aout", "sept", "oct", "nov", "dec"},
    {"janvier", "fevrier", "mars", "avril", "mai", "juin", "juillet", "aout", "septembre",
     "octobre", "novembre", "decembre"},
    /* German */
    {"jan", "feb", "mrz", "apr", "mai", "jun", "jul", "aug", "sep", "okt", "nov", "dez"},
    {"januar", "februar", "marz", "april", "mai", "juni", "juli", "august", "september",
     "oktober", "november", "dezember"},
    /* Spanish */
    {"ene", "feb", "mar", "abr", "may", "jun", "jul", "ago", "sep", "oct", "nov", "dic"},
    {"enero", "febrero", "marzo", "abril", "mayo", "junio", "julio", "agosto", "septiembre",
     "octubre", "noviembre", "diciembre"},
    /* Italian */
    {"gen", "feb", "mar", "apr", "mag", "giu", "lug", "ago", "set", "ott", "nov", "dic"},
    {"gennaio", "febbraio", "marzo", "aprile", "maggio", "giugno", "luglio", "agosto", "settembre",
     "ottobre", "novembre", "dicembre"},
    /* Portuguese */
    {"jan", "fev", "mar", "abr", "mai", "jun", "jul", "ago", "set", "out", "nov", "dez"},
    {"janeiro", "fevereiro", "marco", "abril", "maio", "junho", "julho", "agosto", "setembro",
     "outubro", "novembro", "dezembro"},
    /* Dutch */
    {"jan", "feb", "mrt", "apr", "mei", "jun", "jul", "aug", "sep", "okt", "nov", "dec"},
    {"januari", "februari", "maart", "april", "mei", "juni", "juli", "augustus", "september",
     "oktober", "november", "december"},
    /* Regional and older forms */
    {[0] = "janner", [1] = "febr", [2] = "maerz", [6] = "juill", [7] = "aou", [8] = "setiembre"},
};

/* In the same languages. Some short ones are another day in another language. */
static const char WEEKDAYS[][7][NAME_SIZE] = {
    {"mon", "tue", "wed", "thu", "fri", "sat", "sun"},
    {"monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"},
    {[1] = "tues", [3] = "thur"},
    {[3] = "thurs"},
    {"lun", "mar", "mer", "jeu", "ven", "sam", "dim"},
    {"lundi", "mardi", "mercredi", "jeudi", "vendredi", "samedi", "dimanche"},
    {"mo", "di", "mi", "do", "fr", "sa", "so"},
    {"montag", "dienstag", "mittwoch", "donnerstag", "freitag", "samstag", "sonntag"},
    {"lun", "mar", "mie", "jue", "vie", "sab", "dom"},
    {"lu", "ma", "mi", "ju", "vi", "sa", "do"},
    {"lunes", "martes", "miercoles", "jueves", "viernes", "sabado", "domingo"},
    {"lun", "mar", "mer", "gio", "ven", "sab", "dom"},
    {"lunedi", "martedi", "mercoledi", "giovedi", "venerdi", "sabato", "domenica"},
    {"seg", "ter", "qua", "qui", "sex", "sab", "dom"},
    {"segunda", "terca", "quarta", "quinta", "sexta", "sabado", "domingo"},
    {"ma", "di", "wo", "do", "vr", "za", "zo"},
    {"maandag", "dinsdag", "woensdag", "donderdag", "vrijdag", "zaterdag", "zondag"},
};
/* clang-format on */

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

/* Takes a letter, and returns it in lower case and without its accent; or 0. */
PER_ROW char scan_letter(Scan *scan) {
  /* The Latin-1 letters, from U+00C0 and again from U+00E0. */
  static const char unaccented[32] = {
      [0x01] = 'a', [0x04] = 'a', [0x07] = 'c', [0x09] = 'e', [0x0C] = 'i', [0x1B] = 'u'};
  int first = scan_peek(scan);
  if (is_letter(first))
    return (char)lower_case(*scan->at++);
  int second = first == 0xC3 ? scan_peek(&(Scan){scan->at + 1, scan->end}) : 0;
  char letter = (char)((second & 0xC0) == 0x80 ? unaccented[second & 0x1F] : 0);
  scan->at += letter ? 2 : 0;
  return letter;
}

/* Takes one of `count` names that lie in a row, and returns its index, or -1. */
PER_ROW int scan_name(Scan *scan, const void *names, size_t count) {
  char name[NAME_SIZE] = {0};
  Scan ahead = *scan;
  size_t length = 0;
  while (length < NAME_SIZE && (name[length] = scan_letter(&ahead)) != 0)
    length++;
  for (size_t i = 0; length > 0 && i < count; i++) {
    const char *known = (const char *)names + i * NAME_SIZE;
    if (*known == *name && memcmp(known, name, NAME_SIZE) == 0) {
      *scan = ahead;
      return (int)i;
    }
  }
  return -1;
}

bool is_english_month(Scan text) {
  return scan_name(&text, MONTHS, 12) >= 0;
}

/* Takes the name of a month, and returns its number, or 0. */
static int scan_month(Scan *scan) {
  return scan_name(scan, MONTHS, sizeof MONTHS / NAME_SIZE) % 12 + 1;
}

static bool take_named_field(Scan *scan, Field *field) {
  if (scan_char(scan, '\'')) {
    field->shape = SHAPE_CLIPPED_YEAR;
    return scan_digits(scan, &field->value) == 2;
  }
  field->shape = SHAPE_MONTH_NAME;
  field->value = scan_month(scan);
  Scan ahead = *scan;
  if (scan_literal(&ahead, ".-") || scan_literal(&ahead, "./")) /* 28-dic.-23 */
    scan->at++;
  return field->value > 0;
}

PER_ROW bool take_field(Scan *scan, Field *field) {
  static const char *const ordinals[] = {"st", "nd", "rd", "th", "er", "\xC2\xBA", NULL};
  int length = scan_digits(scan, &field->value);
  if (length == 0)
    return take_named_field(scan, field);
  if (length > 2) {
    field->shape = SHAPE_LONG_YEAR;
    return length == 4;
  }
  field->shape = length == 1 ? SHAPE_ONE_DIGIT : SHAPE_TWO_DIGITS;
  if (scan_peek(scan) >= 'A' && scan_any(scan, ordinals))
    field->shape = SHAPE_ORDINAL;
  return true;
}

/* Returns '-', '/' or '.' if there is only that and blanks, and 0 for anything looser or none. */
PER_ROW int scan_separator(Scan *scan) {
  static const char *const fillers[] = {"de ", "del ", NULL}; /* 15 de agosto de 2024 */
  int first = scan_peek(scan);
  bool strict = scan_char(scan, '-') || scan_char(scan, '/') || scan_char(scan, '.');
  bool comma = first != '-' && first != '/' && scan_char(scan, ',');
  if (scan_blanks(scan) && lower_case(scan_peek(scan)) == 'd' && scan_any(scan, fillers))
    return 0;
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
      written->bare_month = fields[LAYOUTS[i].day].shape == SHAPE_ABSENT;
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
  *written = (WrittenDate){{digits / 10000, digits / 100 % 100, digits % 100}, .compact = true};
  *scan = ahead;
  return true;
}

/* Returns a bit for each day that the name can mean. */
static unsigned scan_weekday(Scan *scan) {
  Scan ahead = *scan;
  int index = scan_name(&ahead, WEEKDAYS, sizeof WEEKDAYS / NAME_SIZE);
  unsigned days = 0;
  for (size_t i = 0; index >= 0 && i < sizeof WEEKDAYS / NAME_SIZE; i++) {
    const char *name = WEEKDAYS[i / 7][i % 7], *found = WEEKDAYS[index / 7][index % 7];
    days |= (unsigned)(*name == *found && memcmp(name, found, NAME_SIZE) == 0) << i % 7;
  }
  if (days) {
    scan_literal(&ahead, "-feira");
    scan_separator(&ahead);
    *scan = ahead;
  }
  return days;
}

static bool take_date_alone(Scan *scan, DateOrder given, WrittenDate *written) {
  Field fields[3];
  int separator = 0;
  if (!take_fields(scan, fields, &separator))
    return false;
  written->dotted = separator == '.';
  return arrange_by_layout(fields, written) || arrange_numeric(fields, given, written);
}

bool take_date(Scan *scan, DateOrder given, WrittenDate *written) {
  if (scan_compact_date(scan, written))
    return true;
  Scan ahead = *scan;
  *written = (WrittenDate){.weekdays = 0};
  bool has_date = take_date_alone(scan, given, written);
  /* Mar is also a Tuesday, so in mar 14/01/2020 a date ends too soon. */
  int next = scan_peek(scan);
  if (!is_letter(scan_peek(&ahead)) || (has_date && next != '/' && next != '-' && next != '.'))
    return has_date;
  WrittenDate after = {.weekdays = scan_weekday(&ahead)};
  bool has_later_date = after.weekdays && take_date_alone(&ahead, given, &after);
  if (!has_later_date && has_date)
    return true;
  note_stop(&scan->at, &ahead);
  *written = after;
  return has_later_date;
}

bool is_month_and_two_digits(Scan text, bool *month_first) {
  Field fields[3];
  int separator = 0;
  scan_blanks(&text);
  if (!take_fields(&text, fields, &separator) || fields[2].shape != SHAPE_ABSENT ||
      !only_blanks_left(&text))
    return false;
  *month_first = fields[0].shape == SHAPE_MONTH_NAME;
  return (fields[0].shape | fields[1].shape) == (SHAPE_MONTH_NAME | SHAPE_TWO_DIGITS);
}
