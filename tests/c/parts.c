/* However a series is cut, and however its parts are merged, the total is that of all its rows. */
#include "market.h"

#define MOST_TRADES 16
#define MOST_CUTS 12
#define MOST_BYTES 511

static sqlite3 *db;
static Market market;

/* Each orders the rows as `day` does. With a tiebreak, a cut may fall within a day. */
static const char *const DAYS[] = {"day",
                                   "day * 0.25 - 3",
                                   "date(2451545 + day)",
                                   "time(day * 60, 'unixepoch')",
                                   "1600000000 + day",
                                   "peer, 'tiebreak', day % 3",
                                   "date(2451545 + peer), 'tiebreak', day"};

static void draw_rules_of_a_part(int most_rows) {
  draw_market(&market, most_rows);
  market.cooldown = market.min_hold = market.max_hold = 0;
  market.max_trades = one_in(2) ? random_below(1 + (one_in(2) ? MOST_TRADES : 3)) : UNLIMITED;
  if (market.measure != MONEY)
    market.sides = LONG_ONLY;
  market.options = (Text){"", 0};
  write_options(&market);
}

/* Fills `parts` in time order, and returns their count. Cuts that coincide make empty parts. */
static int cut_into_parts(int rows, const char *arguments) {
  int count = 0;
  execute(db, "DELETE FROM parts");
  sqlite3_stmt *insert = prepare(db,
                                 "INSERT INTO parts SELECT ?1, max_profit_part(%s) FROM p"
                                 " WHERE day >= ?2 AND day < ?3",
                                 arguments);
  for (int left = random_below(MOST_CUTS + 1), start = 0; left >= 0; left--) {
    int end = left ? start + random_below(2 * (rows - start) / (left + 1) + 1) : rows;
    if (one_in(8))
      execute(db, "INSERT INTO parts VALUES (%d, NULL)", count++);
    sqlite3_bind_int(insert, 1, count++);
    sqlite3_bind_int(insert, 2, start);
    sqlite3_bind_int(insert, 3, end);
    Answer answer = answer_of(insert);
    expect(answer.code == SQLITE_OK, "a part of %s: %s", arguments, answer.text);
    start = end;
  }
  sqlite3_finalize(insert);
  return count;
}

/* Merges runs of neighbours, each in a random order, until one part is left. */
static void append_tree(Text *sql, int count) {
  int nodes[2 * MOST_CUTS + 2] = {0}, order[COUNT(nodes)], next = count;
  for (int i = 0; i < count; i++)
    nodes[i] = i;
  do {
    int size = random_between(count > 1 ? 2 : 1, one_in(3) || count < 2 ? count : 2);
    int at = random_below(count - size + 1);
    shuffle(order, size);
    append(sql, "INSERT INTO parts SELECT %d, max_profit_merge(part) FROM (", next);
    for (int i = 0; i < size; i++)
      append(sql, "%sSELECT part FROM parts WHERE id = %d", i ? " UNION ALL " : "",
             nodes[at + order[i]]);
    append(sql, ");");
    nodes[at] = next++;
    count -= size - 1;
    for (int i = at + 1; i < count; i++)
      nodes[i] = nodes[i + size - 1];
  } while (count > 1);
}

static Answer total_of_parts(int rows, const char *arguments) {
  Text sql = {"", 0};
  append_tree(&sql, cut_into_parts(rows, arguments));
  int code = sqlite3_exec(db, sql.text, NULL, NULL, NULL);
  expect(code == SQLITE_OK, "a merge of %s: %s", arguments, sqlite3_errmsg(db));
  return ask(db, "SELECT max_profit_total(part) FROM parts WHERE id = (SELECT max(id) FROM parts)");
}

static void merged_parts_give_the_total_of_all_rows(void) {
  for (int round = 0; round < 1200; round++) {
    draw_rules_of_a_part(one_in(4) ? 100 : 14);
    store_market(db, &market);
    Text arguments = {"", 0};
    append(&arguments, "price, %s%s", ANY_OF(DAYS), market.options.text);
    Answer merged = total_of_parts(market.count, arguments.text);
    Answer whole = ask(db, "SELECT max_profit_by(%s) FROM p", arguments.text);
    expect(same_answer(&merged, &whole), "%s on %s: %s, but max_profit_by gives %s", arguments.text,
           describe(&market), merged.text, whole.text);
    expect_total(&market, market.rows, market.count, &merged, arguments.text);
  }
}

static void fill_with_days(int rows) {
  execute(db,
          "DELETE FROM p; WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n"
          " WHERE i + 1 < %d) INSERT INTO p(day, price, ask) SELECT i, 1 + i * i %% 101, 50 FROM n",
          rows);
}

static void one_fraction_in_any_part_makes_the_total_real(void) {
  for (int round = 0; round < 40; round++) {
    fill_with_days(20);
    execute(db, "UPDATE p SET price = price + 0.0 WHERE day = %d", round);
    Answer merged = total_of_parts(20, "price, day");
    Answer whole = ask(db, "SELECT max_profit_by(price, day) FROM p");
    expect(same_answer(&merged, &whole) &&
               merged.type == (round < 20 ? SQLITE_FLOAT : SQLITE_INTEGER),
           "a REAL on day %d: %s, but max_profit_by gives %s", round, merged.text, whole.text);
  }
}

/* Totals fall on both sides of 2^63, of 1e20, and of the top of the type that holds them. */
static void totals_overflow_as_those_of_all_rows_do(void) {
  static const char *const prices[] = {"0",
                                       "1",
                                       "-1",
                                       "4611686018427387904",
                                       "9223372036854775807",
                                       "-9223372036854775807",
                                       "'9.99e18'",
                                       "'-9.99e18'",
                                       "NULL"};
  static const char *const sides[] = {"long", "short", "both", "reverse"};
  static const char *const costs[] = {"",
                                      "",
                                      ", 'fee', '9.99e18'",
                                      ", 'fee', '-9.99e18', 'ask', ask, 'commission', -0.99",
                                      ", 'fee', '9.99e18', 'ask', ask, 'commission', 0.99",
                                      ", 'ask', ask"};
  int refused = 0, answered = 0;
  for (int round = 0; round < 500; round++) {
    int rows = random_below(one_in(2) ? 8 : 60), choices = random_between(4, COUNT(prices));
    execute(db, "DELETE FROM p");
    for (int day = 0; day < rows; day++) {
      const char *price = prices[random_below(choices)], *offer = prices[random_below(choices)];
      execute(db, "INSERT INTO p(day, price, ask) VALUES (%d, %s, %s)", day, price, offer);
    }
    Text arguments = {"", 0};
    append(&arguments, "price%s, day", one_in(2) ? " * 1.0" : "");
    append(&arguments, ", 'side', '%s'", ANY_OF(sides));
    append(&arguments, "%s", ANY_OF(costs));
    if (one_in(2))
      append(&arguments, ", 'max_trades', %d", random_below(MOST_TRADES + 1));
    Answer merged = total_of_parts(rows, arguments.text);
    Answer whole = ask(db, "SELECT max_profit_by(%s) FROM p", arguments.text);
    /* The messages differ in the function that they name. */
    bool both_refuse =
        merged.code != SQLITE_OK && merged.code == whole.code &&
        !strcmp(merged.text + strlen("max_profit_total"), whole.text + strlen("max_profit_by"));
    expect(both_refuse || same_answer(&merged, &whole), "%s in round %d: %s, but all rows give %s",
           arguments.text, round, merged.text, whole.text);
    refused += both_refuse;
    answered += merged.real > 1e18;
  }
  expect(refused > 50 && answered > 50, "%d overflows and %d large totals", refused, answered);
}

static int64_t size_of(const char *options) {
  Answer answer = ask(db, "SELECT length(max_profit_part(price, day%s)) FROM p", options);
  expect(answer.code == SQLITE_OK, "%s: %s", options, answer.text);
  return answer.integer;
}

static void a_part_does_not_grow_with_its_rows(void) {
  static const char *const options[] = {
      "", ", 'measure', 'log'", ", 'side', 'short'", ", 'side', 'both', 'max_trades', 16",
      ", 'side', 'reverse', 'fee', 1, 'commission', 0.01, 'ask', ask, 'tiebreak', day"};
  for (int i = 0; i < COUNT(options); i++) {
    fill_with_days(1);
    int64_t small = size_of(options[i]);
    fill_with_days(3000);
    int64_t large = size_of(options[i]);
    Answer merged = ask(db,
                        "SELECT length(max_profit_merge(part)) FROM (SELECT max_profit_part(price,"
                        " day%s) AS part FROM p GROUP BY day / 100)",
                        options[i]);
    expect(large == small && merged.integer == small &&
               (small <= MOST_BYTES || strstr(options[i], "max_trades")),
           "%s: %d bytes for one row, %d for many, %s merged", options[i], (int)small, (int)large,
           merged.text);
  }
}

int main(int argc, char **argv) {
  harness_start(argc, argv);
  db = open_database();
  execute(db, "CREATE TABLE parts(id INTEGER PRIMARY KEY, part)");
  store_market(db, &market);
  RUN(merged_parts_give_the_total_of_all_rows);
  RUN(one_fraction_in_any_part_makes_the_total_real);
  RUN(totals_overflow_as_those_of_all_rows_do);
  RUN(a_part_does_not_grow_with_its_rows);
  sqlite3_close(db);
  return harness_status();
}
