/* Dates as they are written: an optional weekday, then two or three fields. The fields' shapes
 * (a month's name, a long year, a short number) say which is which, except in a numeric date such
 * as 01/02/2020, whose order is settled later. */
#include "day.h"

#define LONGEST_NAME 10

/* In English, French, German, Spanish, Italian, Portuguese and Dutch, whole and as spreadsheets cut
 * them. They are in lower case, without accents, and between spaces. */
static const char *const MONTHS[] = {
    " jan january janv janvier januar janner ene enero gen gennaio janeiro januari ",
    " feb february fevr fevrier febr februar febrero febbraio fev fevereiro februari ",
    " mar march mars mrz marz maerz marzo marco mrt maart ",
    " apr april avr avril abr abril aprile ",
    " may mai mayo mag maggio maio mei ",
    " jun june juin juni junio giu giugno junho ",
    " jul july juil juill juillet juli julio lug luglio julho ",
    " aug august aou aout ago agosto augustus ",
    " sep september sept septembre septiembre setiembre set settembre setembro ",
    " oct october octobre okt oktober octubre ott ottobre out outubro ",
    " nov november novembre noviembre novembro ",
    " dec december decembre dez dezember dic diciembre dicembre dezembro "};

/* Some short ones are another day in another language. */
static const char *const WEEKDAYS[] = {
    " mon monday lun lundi mo montag lu lunes lunedi seg segunda ma maandag ",
    " tue tues tuesday mar mardi di dienstag ma martes martedi ter terca dinsdag ",
    " wed wednesday mer mercredi mi mittwoch mie miercoles mercoledi qua quarta wo woensdag ",
    (" thu thur thurs thursday jeu jeudi do donnerstag ju jue jueves gio giovedi qui quinta "
     "donderdag "),
    " fri friday ven vendredi fr freitag vi vie viernes venerdi sex sexta vr vrijdag ",
    " sat saturday sam samedi sa samstag sab sabado sabato za zaterdag ",
    " sun sunday dim dimanche so sonntag do dom domingo domenica zo zondag "};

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
typedef struct {
  unsigned shapes[3];
  int year, month, day;
  unsigned orders; /* those that a numeric date may have; its fields stay as written */
} Layout;

static const Layout LAYOUTS[] = {
    {{SHAPE_LONG_YEAR, SHAPE_SMALL, SHAPE_SMALL | SHAPE_ABSENT}, 0, 1, 2, 0},
    {{SHAPE_MONTH_NAME, SHAPE_DAY, SHAPE_YEAR}, 2, 0, 1, 0},
    {{SHAPE_TWO_DIGITS, SHAPE_SMALL, SHAPE_TWO_DIGITS}, 0, 1, 2, ALL_ORDERS},
    {{SHAPE_SMALL, SHAPE_SMALL, SHAPE_TWO_DIGITS | SHAPE_LONG_YEAR}, 0, 1, 2, YEAR_LAST},
    {{SHAPE_TWO_DIGITS, SHAPE_SMALL, SHAPE_ONE_DIGIT}, 0, 1, 2, ORDER_YMD},
    {{SHAPE_DAY, SHAPE_MONTH_NAME, SHAPE_YEAR}, 2, 1, 0, 0},
    {{SHAPE_LONG_YEAR, SHAPE_MONTH_NAME, SHAPE_DAY | SHAPE_ABSENT}, 0, 1, 2, 0},
    {{SHAPE_MONTH_NAME, SHAPE_LONG_YEAR | SHAPE_CLIPPED_YEAR, SHAPE_ABSENT}, 1, 0, 2, 0},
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

/* A word between spaces, as the lists have it. */
typedef char Name[LONGEST_NAME + 4];

PER_ROW void take_name(Scan *scan, Name name) {
  size_t length = 1;
  while (length <= LONGEST_NAME + 1 && (name[length] = scan_letter(scan)) != 0)
    length++;
  name[0] = name[length] = ' ';
  name[length + 1] = '\0';
}

/* Takes the name of a month, and returns its number, or 0. A list's first name is quick to find. */
static int scan_month(Scan *scan, bool english_only) {
  Name name = "";
  Scan ahead = *scan;
  take_name(&ahead, name);
  for (int month = 0; month < 12; month++) {
    if (memcmp(MONTHS[month], name, 4) == 0 && name[4] == ' ' && scan_to(scan, ahead))
      return month + 1;
  }
  for (int month = 0; month < 12 && !english_only; month++) {
    if (strstr(MONTHS[month], name) && scan_to(scan, ahead))
      return month + 1;
  }
  return 0;
}

bool is_english_month(Scan text) {
  return scan_month(&text, true);
}

static bool take_named_field(Scan *scan, Field *field) {
  if (scan_char(scan, '\'')) {
    field->shape = SHAPE_CLIPPED_YEAR;
    return scan_digits(scan, &field->value) == 2;
  }
  field->shape = SHAPE_MONTH_NAME;
  field->value = scan_month(scan, false);
  if (scan_peek(scan) == '.' && scan_literal(scan, ".-|./")) /* 28-dic.-23 keeps its separator */
    scan->at--;
  return field->value > 0;
}

PER_ROW bool take_field(Scan *scan, Field *field) {
  int length = scan_digits(scan, &field->value);
  if (length == 0)
    return take_named_field(scan, field);
  field->shape = length == 1 ? SHAPE_ONE_DIGIT : length == 2 ? SHAPE_TWO_DIGITS : SHAPE_LONG_YEAR;
  if (length <= 2 && scan_peek(scan) >= 'A' && scan_literal(scan, "st|nd|rd|th|er|\xC2\xBA"))
    field->shape = SHAPE_ORDINAL;
  return length <= 2 || length == 4;
}

/* Returns '-', '/' or '.' if there is only that and blanks, and 0 for anything looser or none. */
PER_ROW int scan_separator(Scan *scan) {
  int first = scan_peek(scan);
  bool strict = scan_char(scan, '-') || scan_char(scan, '/') || scan_char(scan, '.');
  bool comma = first != '-' && first != '/' && scan_char(scan, ',');
  if (scan_blanks(scan) && lower_case(scan_peek(scan)) == 'd' && scan_literal(scan, "de |del "))
    return 0; /* 15 de agosto de 2024 */
  return strict && !comma ? first : 0;
}

/* The signs that follow the year, the month and the day in Chinese, Japanese and Korean. */
static const char *const FIELD_UNITS[] = {"\xE5\xB9\xB4|\xEB\x85\x84", "\xE6\x9C\x88|\xEC\x9B\x94",
                                          "\xE6\x97\xA5|\xEC\x9D\xBC"};

static bool scan_field_with_unit(Scan *scan, Field fields[3], int index) {
  Scan ahead = *scan;
  scan_blanks(&ahead);
  return take_field(&ahead, &fields[index]) && scan_literal(&ahead, FIELD_UNITS[index]) &&
         scan_to(scan, ahead);
}

/* Without a month's name, the fields need the same strict separator between them. */
static bool take_fields(Scan *scan, Field fields[3], int *separator) {
  const Field absent = {SHAPE_ABSENT, 1};
  if (!take_field(scan, &fields[0]))
    return false;
  if (scan_peek(scan) >= 0x80 && scan_literal(scan, FIELD_UNITS[0])) {
    if (fields[0].shape != SHAPE_LONG_YEAR || !scan_field_with_unit(scan, fields, 1))
      return false;
    if (!scan_field_with_unit(scan, fields, 2))
      fields[2] = absent;
    return true;
  }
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
    fields[2] = absent;
  if (!named && *separator == '.' && fields[2].shape != SHAPE_ABSENT)
    scan_char(scan, '.');
  return named || *separator;
}

static bool take_date_alone(Scan *scan, DateOrder given, Moment *moment) {
  DayStyle *style = &moment->day.style;
  Field fields[3];
  int separator = 0;
  if (!take_fields(scan, fields, &separator))
    return false;
  for (const Layout *layout = LAYOUTS; layout < LAYOUTS + COUNT_OF(LAYOUTS); layout++) {
    if (!(fields[0].shape & layout->shapes[0] && fields[1].shape & layout->shapes[1] &&
          fields[2].shape & layout->shapes[2]))
      continue;
    moment->fields[0] = fields[layout->year].value;
    moment->fields[1] = fields[layout->month].value;
    moment->fields[2] = fields[layout->day].value;
    style->bare_month = fields[layout->day].shape == SHAPE_ABSENT;
    style->short_year = fields[layout->orders ? 2 : layout->year].shape != SHAPE_LONG_YEAR;
    style->orders = layout->orders;
    style->undotted = layout->orders && separator != '.';
    /* 20/1/5 needs the user's word. */
    return fields[2].shape != SHAPE_ONE_DIGIT || !layout->orders || given == ORDER_YMD;
  }
  return false;
}

/* Returns a bit for each day that the name can mean. */
static unsigned scan_weekday(Scan *scan) {
  Name name;
  Scan ahead = *scan;
  unsigned days = 0;
  take_name(&ahead, name);
  for (int day = 0; day < 7; day++)
    days |= strstr(WEEKDAYS[day], name) ? 1U << day : 0;
  scan_literal(&ahead, "-feira");
  scan_separator(&ahead);
  *scan = days ? ahead : *scan;
  return days;
}

bool take_date(Scan *scan, DateOrder given, Moment *moment) {
  Scan ahead = *scan;
  int digits = 0;
  if (scan_digits(&ahead, &digits) == 8) {
    *moment =
        (Moment){.fields = {digits / 10000, digits / 100 % 100, digits % 100}, .compact = true};
    return scan_to(scan, ahead);
  }
  ahead = *scan;
  *moment = (Moment){.compact = false};
  bool has_date = take_date_alone(scan, given, moment);
  /* Mar is also a Tuesday, so in mar 14/01/2020 a date ends too soon. */
  int next = scan_peek(scan);
  if (!is_letter(scan_peek(&ahead)) || (has_date && next != '/' && next != '-' && next != '.'))
    return has_date;
  Moment later = {.weekdays = scan_weekday(&ahead)};
  if (!later.weekdays || !take_date_alone(&ahead, given, &later))
    return has_date || stop_at(&scan->at, ahead);
  *moment = later;
  return scan_to(scan, ahead.at > scan->at ? ahead : *scan);
}

bool is_month_and_two_digits(Scan text, bool *month_first) {
  Field fields[3];
  if (!take_fields(&text, fields, &(int){0}) || fields[2].shape != SHAPE_ABSENT ||
      !only_blanks_left(&text))
    return false;
  *month_first = fields[0].shape == SHAPE_MONTH_NAME;
  return (fields[0].shape | fields[1].shape) == (SHAPE_MONTH_NAME | SHAPE_TWO_DIGITS);
}
