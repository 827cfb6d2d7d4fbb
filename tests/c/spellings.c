/* A random amount or moment, written in a random accepted way, reads back the same. */
#include "harness.h"

#include <float.h>
#include <math.h>

#define ROUNDS 20000

static sqlite3 *db;

static void write_grouped(Text *text, int64_t whole, const char *separator, bool indian) {
  char digits[24];
  int length = snprintf(digits, sizeof digits, "%lld", (long long)whole);
  for (int i = 0; i < length; i++) {
    int after = length - 1 - i;
    bool breaks = indian ? after >= 3 && after % 2 == 1 : after && after % 3 == 0;
    append(text, "%c%s", digits[i], breaks ? separator : "");
  }
}

static void amounts_read_back(void) {
  static const char *const separators[][5] = {{",", "", " ", "'", "\xC2\xA0"},
                                              {".", "", " ", "’", "\xE2\x80\xAF"}};
  static const char *const signs[][2] = {{"", ""},  {"+", ""}, {"-", ""},
                                         {"−", ""}, {"", "-"}, {"(", ")"}};
  static const char *const currencies[] = {"",    "$",   " € ", "£",     "¥",   "₹",
                                           "R$ ", "US$", "EUR", " USD ", " kr", " zł"};
  static const char *const blanks[] = {"", "", " ", "\r", "\xC2\xA0"};
  static const int powers[] = {1, 10, 100, 1000, 10000};
  for (int round = 0; round < ROUNDS; round++) {
    int64_t whole = (int64_t)(random_word() >> random_between(30, 63));
    int places = random_below(COUNT(powers)), fraction = random_below(powers[places]);
    int comma = random_below(2), sign = random_below(COUNT(signs)), slot = random_below(4);
    const char *separator = ANY_OF(separators[comma]), *around[] = {"", "", "", ""};
    around[slot] = ANY_OF(currencies);
    Text text = {"", 0};
    append(&text, "%s%s%s%s", ANY_OF(blanks), around[0], signs[sign][0], around[1]);
    write_grouped(&text, whole, separator, *separator == ',' && one_in(2));
    if (places)
      append(&text, "%c%0*d", ".,"[comma], places, fraction);
    bool dashed = !places && sign != 4 && one_in(4);
    if (dashed)
      append(&text, "%c-", ".,"[comma]);
    append(&text, "%s%s%s%s", around[2], signs[sign][1], around[3], ANY_OF(blanks));
    /* One point or comma before three digits can be either mark. */
    bool unclear = places ? places == 3 && whole < 1000 : whole >= 1000 && whole < 1000000;
    const char *mark = comma ? "," : ".";
    Answer answer =
        ask(db, "SELECT max_profit_price(%Q, %Q)", text.text, unclear || one_in(2) ? mark : NULL);
    double expected = (double)(whole * powers[places] + fraction) / powers[places];
    expect(answer.type == (places ? SQLITE_FLOAT : SQLITE_INTEGER) &&
               answer.real == (sign < 2 ? expected : -expected),
           "[%s] gave %s", text.text, answer.text);
  }
}

typedef struct {
  int year, month, day, hour, minute, second, weekday;
} Fields;

/* SQLite's calendar is the reference. Older versions have a 29 February 300, which is avoided. */
static Fields fields_of(int64_t unix_time) {
  Answer answer = ask(db, "SELECT strftime('%%Y %%m %%d %%H %%M %%S %%w', %lld, 'unixepoch')",
                      (long long)unix_time);
  int values[7];
  char *at = answer.text;
  for (int i = 0; i < COUNT(values); i++)
    values[i] = (int)strtol(at, &at, 10);
  return (Fields){values[0], values[1], values[2], values[3], values[4], values[5], values[6]};
}

static void write_word(Text *text, const char *words, int index) {
  while (index--)
    words += strcspn(words, " ") + 1;
  append(text, "%.*s", (int)strcspn(words, " "), words);
}

static void write_weekday(Text *text, Fields f) {
  static const char *const weeks[] = {
      "Sun Monday Tue WED Thurs Fri saturday",
      "So Mo Di Mi Do Fr Sa",
      "Sonntag Montag Dienstag Mittwoch Donnerstag Freitag Samstag",
      "dim. lun. mar. mer. jeu. ven. sam.",
      "dimanche lundi mardi mercredi jeudi vendredi samedi",
      "dom lun mar mié jue vie sáb",
      "DOMINGO LUNES MARTES MIÉRCOLES JUEVES VIERNES SÁBADO",
      "domenica lunedì martedì mercoledì giovedì venerdì sabato",
      "domingo segunda-feira terça-feira quarta-feira quinta-feira sexta-feira sábado",
      "zo ma di wo do vr za"};
  write_word(text, ANY_OF(weeks), f.weekday);
  append(text, text->text[text->length - 1] == '.' || one_in(2) ? " " : ", ");
}

static void write_foreign_date(Text *text, Fields f) {
  static const struct {
    const char *after_day, *before_year, *months;
  } languages[] = {
      {". ", " ",
       "Januar Februar März April Mai Juni Juli August September Oktober November Dezember"},
      {"-", "-", "Jan Feb Mrz Apr Mai Jun Jul Aug Sep Okt Nov Dez"},
      {" ", " ", "janv. févr. mars avr. mai juin juil. août sept. oct. nov. déc."},
      {" ", " ",
       "JANVIER FÉVRIER MARS AVRIL MAI JUIN JUILLET AOÛT SEPTEMBRE OCTOBRE NOVEMBRE DÉCEMBRE"},
      {" de ", " de ",
       "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre"},
      {"-", "-", "gen feb mar apr mag giu lug ago set ott nov dic"},
      {"/", "/", "jan fev mar abr mai jun jul ago set out nov dez"},
      {" ", " ",
       "januari februari maart april mei juni juli augustus september oktober november december"}};
  int language = random_below(COUNT(languages));
  append(text, "%0*d%s", random_between(1, 2), f.day, languages[language].after_day);
  write_word(text, languages[language].months, f.month - 1);
  append(text, "%s%04d", languages[language].before_year, f.year);
}

/* Returns the order to pass, if the spelling needs one. */
static const char *write_date(Text *text, Fields f) {
  static const char *const months[] = {"January",   "FEBRUARY", "march",    "April",
                                       "May",       "June",     "JULY",     "august",
                                       "September", "October",  "November", "December"};
  int width = random_between(1, 2), letters = one_in(2) ? 3 : 9, year_width = 4, year = f.year;
  char mark = "-/."[random_below(3)];
  if (f.year >= 1969 && f.year <= 2068 && one_in(2)) {
    year_width = 2;
    year %= 100;
  }
  int layout = random_below(8);
  if (layout != 5 && one_in(4)) /* Chinese and Korean dates have none of these weekdays */
    write_weekday(text, f);
  switch (layout) {
  case 7:
    write_foreign_date(text, f);
    return NULL;
  case 5:
    append(text, one_in(2) ? "%04d年%0*d月%0*d日" : "%04d년 %0*d월 %0*d일", f.year, width, f.month,
           width, f.day);
    return NULL;
  case 6:
    append(text, "%04d%c %0*d%c %0*d%s", f.year, mark, width, f.month, mark, width, f.day,
           mark == '.' ? "." : "");
    return NULL;
  case 0:
    append(text, "%0*d%c%0*d%c%0*d", year_width, year, mark, width, f.month, mark, width, f.day);
    return year_width == 2 ? "ymd" : NULL;
  case 1:
    append(text, "%0*d%c%0*d%c%0*d", width, f.day, mark, width, f.month, mark, year_width, year);
    return "dmy";
  case 2:
    append(text, "%0*d%c%0*d%c%0*d", width, f.month, mark, width, f.day, mark, year_width, year);
    return "mdy";
  case 3:
    append(text, "%.*s %0*d%s %0*d", letters, months[f.month - 1], width, f.day,
           one_in(2) ? "," : "", year_width, year);
    return NULL;
  default:
    mark = one_in(2) ? ' ' : '-';
    append(text, "%0*d%c%.*s%c%0*d", width, f.day, mark, letters, months[f.month - 1], mark,
           year_width, year);
    return NULL;
  }
}

static void write_time(Text *text, Fields f, const char *fraction, int offset) {
  static const char *const universal[] = {"", "Z", " UTC"};
  static const char *const zones[] = {" (CEST)", " US/Eastern", " America/New_York"};
  bool twelve = one_in(3);
  append(text, "%c%0*d:%02d", "T ;"[random_below(3)], random_between(1, 2),
         twelve ? (f.hour + 11) % 12 + 1 : f.hour, f.minute);
  if (f.second || *fraction || one_in(2))
    append(text, ":%02d%s", f.second, fraction);
  if (twelve)
    append(text, f.hour < 12 ? " AM" : one_in(2) ? " pm" : "-PM");
  else if (one_in(4))
    append(text, " Uhr");
  if (offset)
    append(text, "%c%02d%s%02d", offset < 0 ? '-' : '+', abs(offset) / 60, one_in(2) ? ":" : "",
           abs(offset) % 60);
  else
    append(text, "%s", ANY_OF(universal));
  if (one_in(4))
    append(text, "%s", ANY_OF(zones));
}

static int64_t draw_unix_time(void) {
  const int first_day = -719162, last_day = 2932896, year_300 = -609955;
  int day = one_in(2) ? random_between(-400, 36500) : random_between(first_day + 1, last_day - 1);
  if (abs(day - year_300 - 60) < 5)
    day = 0;
  return (int64_t)day * 86400 + (int64_t)random_below(1440) * 60 +
         (one_in(2) ? random_below(60) : 0);
}

static void moments_read_back(void) {
  for (int round = 0; round < ROUNDS; round++) {
    int64_t unix_time = draw_unix_time();
    bool has_time = !one_in(3);
    int offset = has_time && one_in(2) ? random_between(-56, 56) * 15 : 0;
    Fields local = fields_of(unix_time + (int64_t)offset * 60), utc = fields_of(unix_time);
    Text text = {"", 0}, expected = {"", 0}, fraction = {"", 0};
    const char *order = write_date(&text, local);
    append(&expected, "%04d-%02d-%02d", utc.year, utc.month, utc.day);
    if (has_time) {
      if (one_in(3))
        append(&fraction, ".%0*d%d", random_between(3, 8), random_below(1000),
               random_between(1, 9));
      write_time(&text, local, fraction.text, offset);
      append(&expected, " %02d:%02d:%02d%s", utc.hour, utc.minute, utc.second, fraction.text);
    }
    Answer answer = ask(db, "SELECT max_profit_day(%Q, %Q)", text.text, order);
    expect(!strcmp(answer.text, expected.text), "%s: expected %s, got %s", text.text, expected.text,
           answer.text);
  }
}

static void compact_and_unix_times_read_back(void) {
  for (int round = 0; round < ROUNDS; round++) {
    int64_t unix_time = 100000000 + (int64_t)(random_word() >> 31);
    int places = 3 * random_below(4), fraction = 10 * random_below(100) + random_between(1, 9);
    Fields f = fields_of(unix_time);
    Text expected = {"", 0}, compact = {"", 0}, number = {"", 0};
    append(&expected, "%04d-%02d-%02d %02d:%02d:%02d.%03d", f.year, f.month, f.day, f.hour,
           f.minute, f.second, fraction);
    append(&compact, "%04d%02d%02d", f.year, f.month, f.day);
    if (one_in(3))
      append(&compact, "-%02d:%02d:%02d.", f.hour, f.minute, f.second);
    else
      append(&compact, "%c%02d%02d%02d%s", one_in(2) ? 'T' : ' ', f.hour, f.minute, f.second,
             one_in(2) ? "." : "");
    append(&compact, "%03d%s", fraction, one_in(2) ? "Z" : "");
    append(&number, "%lld%s%03d%.*s", (long long)unix_time, places ? "" : ".", fraction,
           places ? places - 3 : 0, "000000");
    const Answer answers[] = {ask(db, "SELECT max_profit_day(%Q)", compact.text),
                              ask(db, "SELECT max_profit_day(%Q, 'unix')", number.text),
                              places ? ask(db, "SELECT max_profit_day(%s, 'unix')", number.text)
                                     : ask(db, "SELECT max_profit_day(%lld%03d / 1e3, 'unix')",
                                           (long long)unix_time, fraction)};
    for (int i = 0; i < COUNT(answers); i++)
      expect(!strcmp(answers[i].text, expected.text), "%s or %s gave %s", compact.text, number.text,
             answers[i].text);
  }
}

static void dates_in_digits_read_back(void) {
  const int first_day = -25567, last_day = 47481; /* of the years 1900 to 2099 */
  for (int round = 0; round < ROUNDS; round++) {
    Fields f = fields_of((int64_t)random_between(first_day, last_day) * 86400);
    bool day_first = one_in(2);
    Text expected = {"", 0}, digits = {"", 0};
    append(&expected, "%04d-%02d-%02d", f.year, f.month, f.day);
    append(&digits, one_in(2) ? "'%02d%02d%d'" : "%d%02d%d", day_first ? f.day : f.month,
           day_first ? f.month : f.day, f.year);
    Answer answer =
        ask(db, "SELECT max_profit_day(%s, %Q)", digits.text, day_first ? "dmy" : "mdy");
    expect(!strcmp(answer.text, expected.text), "%s gave %s", digits.text, answer.text);
  }
}

/* The expression is cut from the error. A tick is a quarter of a 32nd. */
static void the_advice_on_32nds_reads_them(void) {
  static const char advice[] = "for 32nds pass ";
  for (int ticks = 99 * 128; ticks < 101 * 128; ticks++) {
    Text row = {"", 0};
    append(&row, "(SELECT '%d''%02d%c' AS price)", ticks / 128, ticks % 128 / 4, "0257"[ticks % 4]);
    Answer refusal = ask(db, "SELECT max_profit(price) FROM %s", row.text);
    const char *found = strstr(refusal.text, advice);
    expect(found &&
               ask(db, "SELECT %s FROM %s", found + strlen(advice), row.text).real == ticks / 128.0,
           "%s gave %s", row.text, refusal.text);
  }
}

/* An hour's offset moves each midnight to the day before, so this needs real calendar sums. */
static void every_month_starts_where_sqlite_says(void) {
  Answer answer =
      ask(db, "%s",
          "WITH RECURSIVE n(i) AS (SELECT 13 UNION ALL SELECT i + 1 FROM n WHERE i < 119999),"
          " starts(day) AS (SELECT printf('%04d-%02d-01 00:00+01:00', i / 12, i % 12 + 1) FROM n)"
          " SELECT count(*) FROM starts WHERE max_profit_day(day) = datetime(day)");
  expect(answer.integer == 9999 * 12 - 1, "%s of the months agree", answer.text);
}

static double draw_real_day(void) {
  if (one_in(2))
    return random_below(1000000000) / pow(10, random_below(12));
  return ldexp((double)((int64_t)random_word() >> 11), random_between(-1074, 970));
}

static void real_days_read_back(void) {
  sqlite3_stmt *trade =
      prepare(db, "SELECT max_profit_trades(column2, column1) FROM (VALUES (?, 1), (?, 2))");
  sqlite3_bind_double(trade, 2, DBL_MAX);
  for (int round = 0; round < ROUNDS; round++) {
    double day = draw_real_day();
    sqlite3_bind_double(trade, 1, day);
    Answer answer = answer_of(trade);
    const char *written = strstr(answer.text, "\"buy_day\":");
    expect(written && strtod(written + strlen("\"buy_day\":"), NULL) == day, "%.17g gave %s", day,
           answer.text);
    Text text = {"", 0};
    append(&text, "%.*e", random_between(1, 33), day);
    answer = ask(db, "SELECT max_profit_day(%Q)", text.text);
    expect(answer.real == strtod(text.text, NULL), "%s gave %s", text.text, answer.text);
  }
  sqlite3_finalize(trade);
}

int main(int argc, char **argv) {
  harness_start(argc, argv);
  db = open_database();
  RUN(amounts_read_back);
  RUN(moments_read_back);
  RUN(compact_and_unix_times_read_back);
  RUN(dates_in_digits_read_back);
  RUN(the_advice_on_32nds_reads_them);
  RUN(every_month_starts_where_sqlite_says);
  RUN(real_days_read_back);
  sqlite3_close(db);
  return harness_status();
}
