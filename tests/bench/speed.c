/* Each query's time over that of its yardstick. The two run in turns, and the best time of each
 * counts. Any further arguments keep only the rows whose name holds one of them. */
#include "../c/harness.h"

#define ROWS 1000000
#define TURNS 7
#define SLOW_TURNS 5
#define SLOW_SECONDS 1.0

typedef struct {
  const char *name;
  const char *query;
  const char *against;
  const char *yardstick;
  double bound; /* or 0 */
} Race;

#define SUM(table) "sum()", "SELECT sum(price) FROM " table
#define WINDOW(call, preceding)                                                                    \
  "SELECT max(x) FROM (SELECT " call " OVER (ORDER BY rowid ROWS " preceding " PRECEDING) AS x "   \
  "FROM in_order)"
#define SUM_WINDOW(preceding) "sum() over that window", WINDOW("sum(price)", preceding)
#define LIMITED(function, k)                                                                       \
  "SELECT length(" function "(price, day, 'max_trades', " k ")) FROM in_order"
#define COOLING(table) "SELECT length(max_profit_trades(price, day, 'cooldown', 5)) FROM " table
#define WITH_FEE "SELECT max_profit(price, 'fee', 0.5) FROM in_order"

#define BY(options) "SELECT max_profit_by(price, day, " options ") FROM in_order", SUM("in_order")
#define IN_LOGS "'measure', 'log', 'commission', 0.0001"

#define BATTERY(function, capacity)                                                                \
  function "(price, day, 'capacity', " capacity                                                    \
           ", 'power', 1, 'minutes', 15, 'efficiency', 0.88) FROM power"
#define FOUR_HOURS "SELECT " BATTERY("max_profit_by", "4")

#define FOUR_HOUR_SIZES ", 'capacity', 4, 'power', 1, 'efficiency', 0.88"
#define TIMED(options) "SELECT max_profit_by(price, day" options ") FROM timed"
#define IN_BERLIN(options)                                                                         \
  "SELECT max_profit_by(price, day, 'file_order', rowid" options ") FROM berlin"
#define TIMES(where)                                                                               \
  "SELECT length(max_profit_times(rowid, day, 'zone', 'Europe/Berlin', 'file_order', rowid)) "     \
  "FROM berlin " where
#define CLOCKS(clock)                                                                              \
  "SELECT count(" clock ") FROM (SELECT 1577836800 + 900 * day AS t FROM in_order)"
#define WITH_CYCLES(cycles, table)                                                                 \
  "SELECT max_profit_by(price, day" FOUR_HOUR_SIZES ", 'minutes', 15, 'max_cycles', " cycles       \
  ") FROM " table
#define HOUSE_WITH(options, table)                                                                 \
  "SELECT max_profit_by(price, day, 'ask', ask, 'load', load, 'solar', solar, 'capacity', 10, "    \
  "'power', 5, 'minutes', 15, 'efficiency', 0.88" options ") FROM " table
#define HOUSE(table) HOUSE_WITH("", table)
#define GROWING_YEAR(options)                                                                      \
  "SELECT max(x) FROM (SELECT max_profit(price" FOUR_HOUR_SIZES ", 'minutes', 15" options          \
  ") OVER (ORDER BY rowid) AS x FROM power WHERE rowid <= 35040)"

#define WITH_LIMIT(name, function, options, k, bound)                                              \
  {                                                                                                \
    name ", max_trades " k,                                                                        \
        "SELECT typeof(" function "(price, day, " options ", 'max_trades', " k ")) FROM in_order", \
        SUM("in_order"), bound                                                                     \
  }
#define WITH_LIMITS(name, function, options, bound)                                                \
  WITH_LIMIT(name, function, options, "100", bound),                                               \
      WITH_LIMIT(name, function, options, "1000", bound),                                          \
      WITH_LIMIT(name, function, options, "10000", bound)
#define COMMISSION "'commission', 0.00001"
#define DRAWDOWN "max_profit_rolling(price, 'side', 'short', 'max_trades', 1)"
#define QUARTERS(call)                                                                             \
  "SELECT max(x) FROM (SELECT " call " OVER (ORDER BY day / 250000) AS x FROM in_order)"

#define PART(options)                                                                              \
  "SELECT length(max_profit_part(price, day" options ")) FROM in_order", "max_profit_by",          \
      "SELECT max_profit_by(price, day" options ") FROM in_order"
#define MERGE(where) "SELECT max_profit_total(max_profit_merge(part)) FROM " where

static const Race RACES[] = {
    {"max_profit(price)", "SELECT max_profit(price) FROM in_order", SUM("in_order"), 1.15},
    {"max_profit(price ORDER BY day)", "SELECT max_profit(price ORDER BY day) FROM in_order",
     "sum(price ORDER BY day)", "SELECT sum(price ORDER BY day) FROM in_order", 1.1},
    {"max_profit_by, integer days in order", "SELECT max_profit_by(price, day) FROM in_order",
     SUM("in_order"), 1.4},
    {"max_profit_by, integer days shuffled", "SELECT max_profit_by(price, day) FROM shuffled",
     SUM("shuffled"), 2.0},
    {"max_profit_by, ISO timestamps shuffled", "SELECT max_profit_by(price, day) FROM stamped",
     SUM("stamped"), 2.8},
    {"max_profit_by, integer days shuffled", "SELECT max_profit_by(price, day) FROM shuffled",
     "the lag() query",
     "SELECT sum(max(rise, 0)) FROM "
     "(SELECT price - lag(price) OVER (ORDER BY day) AS rise FROM shuffled)",
     0.08},
    {"max_profit, text like 1234.56", "SELECT max_profit(price) FROM plain_text", SUM("plain_text"),
     0},
    {"max_profit, text like $1,234.56", "SELECT max_profit(price) FROM dollars", SUM("dollars"), 3},
    {"max_profit_by, days like Jan 14, 2020", "SELECT max_profit_by(price, day) FROM named",
     "sum() of the day column", "SELECT sum(day) FROM named", 3},
    {"max_profit, 10,000 groups", "SELECT max_profit(price) FROM grouped GROUP BY symbol",
     SUM("grouped GROUP BY symbol"), 0},
    {"max_profit_by, 10,000 groups",
     "SELECT max_profit_by(price, day) FROM grouped GROUP BY symbol",
     SUM("grouped GROUP BY symbol"), 0},
    {"max_profit with a fee", WITH_FEE, SUM("in_order"), 1.55},
    {"max_profit with a fee", WITH_FEE, "the recursive CTE",
     "WITH RECURSIVE walk(row, cash, hold) AS (SELECT 1, 0, -price - 0.5 FROM in_order "
     "WHERE rowid = 1 UNION ALL SELECT row + 1, max(cash, hold + price), "
     "max(hold, cash - price - 0.5) FROM walk JOIN in_order ON in_order.rowid = row + 1) "
     "SELECT max(cash) FROM walk",
     0},
    {"max_profit_rolling, width 252", WINDOW("max_profit_rolling(price)", "251"), SUM_WINDOW("251"),
     1.25},
    {"max_profit_rolling with a fee, width 50",
     WINDOW("max_profit_rolling(price, 'fee', 0.5)", "49"), SUM_WINDOW("49"), 1.5},
    {"max_profit_rolling with a fee, width 50,000",
     WINDOW("max_profit_rolling(price, 'fee', 0.5)", "49999"), SUM_WINDOW("49999"), 1.5},
    {"max_profit_by, max_trades 10,000", LIMITED("max_profit_by", "10000"), "max_trades 2",
     LIMITED("max_profit_by", "2"), 3},
    {"max_profit_trades, max_trades 10,000", LIMITED("max_profit_trades", "10000"), "max_trades 2",
     LIMITED("max_profit_trades", "2"), 3},
    {"max_profit_trades with a cooldown", COOLING("in_order"), "100,000 rows", COOLING("tenth"),
     14},
    {"max_profit_by with a commission", BY(COMMISSION), 2.3},
    {"max_profit_by with both sides", BY("'side', 'both'"), 2.3},
    {"max_profit_by with a cooldown", BY("'cooldown', 5"), 2.3},
    {"max_profit_by, reverse and a commission", BY("'side', 'reverse', " COMMISSION), 3.2},
    WITH_LIMITS("a commission", "max_profit_by", COMMISSION, 20),
    WITH_LIMITS("both sides", "max_profit_by", "'side', 'both'", 20),
    WITH_LIMITS("a cooldown", "max_profit_by", "'cooldown', 5", 20),
    WITH_LIMITS("a list, a commission", "max_profit_trades", COMMISSION, 30),
    WITH_LIMITS("a list, both sides", "max_profit_trades", "'side', 'both'", 30),
    WITH_LIMITS("a list, a cooldown", "max_profit_trades", "'cooldown', 5", 30),
    {"a rolling drawdown, width 252", WINDOW(DRAWDOWN, "251"), SUM_WINDOW("251"), 1.8},
    {"a rolling drawdown, width 10,000", WINDOW(DRAWDOWN, "9999"), SUM_WINDOW("9999"), 1.8},
    {"four growing frames, max_trades 1000", QUARTERS("max_profit(price, 'max_trades', 1000)"),
     "sum() over that window", QUARTERS("sum(price)"), 3},
    {"the same with both sides", QUARTERS("max_profit(price, 'max_trades', 1000, 'side', 'both')"),
     "sum() over that window", QUARTERS("sum(price)"), 3},
    {"log and a commission", BY(IN_LOGS), 3},
    {"log, a commission and both sides", BY(IN_LOGS ", 'side', 'both'"), 8},
    {"a compounded short, max_trades 1000",
     BY("'measure', 'log', 'side', 'short', 'max_trades', 1000"), 150},
    {"holds of 5 to 20 rows", BY("'min_hold', 5, 'max_hold', 20"), 4},
    {"holds of 5,000 to 20,000 rows", BY("'min_hold', 5000, 'max_hold', 20000"), 4},
    {"min_hold 5, max_trades 1000", BY("'max_trades', 1000, 'min_hold', 5"), 30},
    {"max_hold 50, both sides, max_trades 1000",
     BY("'max_trades', 1000, 'max_hold', 50, 'side', 'both'"), 50},
    {"a plan with both sides and a fee, read back",
     "SELECT sum(position) FROM max_profit_each((SELECT max_profit_plan(price, day, 'side', "
     "'both', 'fee', 0.5) FROM in_order))",
     SUM("in_order"), 10},
    {"a part", PART(""), 1.5},
    {"a part with a fee and both sides", PART(", 'fee', 0.5, 'side', 'both'"), 1.5},
    {"merging 100,000 parts, shuffled", MERGE("parts"), "10,000 parts",
     MERGE("parts WHERE rowid <= 10000"), 0},
    {"merging 100,000 parts, shuffled", MERGE("parts"), "50,000 parts",
     MERGE("parts WHERE rowid <= 50000"), 0},
    {"a four-hour battery", FOUR_HOURS, SUM("power"), 7},
    {"a battery that fills in 100,000 rows", "SELECT " BATTERY("max_profit_by", "22000"),
     "a four-hour battery", FOUR_HOURS, 3},
    {"a battery with minutes left out", TIMED(FOUR_HOUR_SIZES), "with them",
     TIMED(FOUR_HOUR_SIZES ", 'minutes', 15"), 1},
    {"file_order, timestamps in order", TIMED(", 'file_order', rowid"), "without it", TIMED(""),
     1.3},
    {"file_order, integer days in order",
     "SELECT max_profit_by(price, day, 'file_order', rowid) FROM in_order", "without it",
     "SELECT max_profit_by(price, day) FROM in_order", 1.3},
    {"zone, local times in order", IN_BERLIN(", 'zone', 'Europe/Berlin'"), "without it",
     IN_BERLIN(""), 1.5},
    {"zone, UTC times in order", TIMED(", 'zone', 'UTC'"), "without it", TIMED(""), 1.5},
    {"max_profit_local", CLOCKS("max_profit_local(t, 'Europe/Berlin')"), "datetime(), localtime",
     CLOCKS("datetime(t, 'unixepoch', 'localtime')"), 1},
    {"max_profit_times", TIMES(""), "100,000 rows", TIMES("WHERE rowid <= 100000"), 14},
    {"a house", HOUSE("house"), "a four-hour battery", FOUR_HOURS, 3},
    {"a house", HOUSE("house"), "100,000 rows", HOUSE("house WHERE rowid <= 100000"), 0},
    {"a house with standby", HOUSE_WITH(", 'standby', 0.025", "house"), "without it",
     HOUSE("house"), 1.5},
    {"a house with a plain inverter", HOUSE_WITH(", 'control', 'self_consumption'", "house"),
     "the ceiling", HOUSE("house"), 1},
    /* At full power all year, it would deliver 2190 cycles. */
    {"a growing year, cycles that cannot bind", GROWING_YEAR(", 'max_cycles', 2200"), "no limit",
     GROWING_YEAR(""), 1.3},
    {"one cycle a day", WITH_CYCLES("10000", "power"), "a four-hour battery", FOUR_HOURS, 20},
    {"one cycle a day", WITH_CYCLES("10000", "power"), "100,000 rows",
     WITH_CYCLES("1000", "power WHERE rowid <= 100000"), 0},
    {"a four-hour battery's plan, read back",
     "SELECT sum(cash) FROM max_profit_each((SELECT " BATTERY("max_profit_plan", "4") "))",
     SUM("power"), 16},
};

/* A random walk in cents, between 1,000 and 9,000, with each row's line in a shuffled order. */
static void make_walk(sqlite3 *db) {
  static int lines[ROWS];
  shuffle(lines, ROWS);
  execute(db, "CREATE TABLE walk(day INTEGER, price REAL, line INTEGER); BEGIN");
  sqlite3_stmt *insert = prepare(db, "INSERT INTO walk VALUES (?, ? / 100.0, ?)");
  int cents = 150000;
  for (int day = 0; day < ROWS; day++) {
    int step = random_between(-100, 100);
    cents += cents + step < 100000 || cents + step > 900000 ? -step : step;
    sqlite3_bind_int(insert, 1, day);
    sqlite3_bind_int(insert, 2, cents);
    sqlite3_bind_int(insert, 3, lines[day]);
    answer_of(insert);
  }
  sqlite3_finalize(insert);
  execute(db, "COMMIT");
}

static void make_tables(sqlite3 *db) {
  make_walk(db);
  execute(
      db, "%s",
      "CREATE TABLE in_order AS SELECT day, price FROM walk;"
      "CREATE TABLE tenth AS SELECT day, price FROM walk LIMIT 100000;"
      "CREATE TABLE shuffled AS SELECT day, price FROM walk ORDER BY line;"
      "CREATE TABLE stamped AS SELECT datetime(1577836800 + 60 * day, 'unixepoch') AS day, price"
      "  FROM shuffled;"
      "CREATE TABLE plain_text AS SELECT day, printf('%.2f', price) AS price FROM walk;"
      "CREATE TABLE dollars AS SELECT day,"
      "  '$' || substr(price, 1, 1) || ',' || substr(price, 2) AS price FROM plain_text;"
      "CREATE TABLE named AS SELECT substr('JanFebMarAprMayJunJulAugSepOctNovDec',"
      "  3 * strftime('%m', 2415021 + day) - 2, 3) || strftime(' %d, %Y', 2415021 + day) AS day,"
      "  price FROM walk;"
      "CREATE TABLE grouped(symbol, day, price, PRIMARY KEY (symbol, day)) WITHOUT ROWID;"
      "INSERT INTO grouped SELECT day / 100, day, price FROM walk;"
      /* Quarter-hours with two peaks a day, a slow drift, noise, and a tenth or so below zero. */
      "CREATE TABLE power AS SELECT day, round(abs(day % 48 - 24) * 4 + price / 100 + line % 4000 "
      "/ 100.0 - 45, 2) AS price FROM walk;"
      "CREATE TABLE timed AS SELECT datetime(1577836800 + 900 * day, 'unixepoch') AS day, price "
      "FROM power;"
      "CREATE TABLE berlin AS SELECT max_profit_local(day || 'Z', 'Europe/Berlin') AS day, price "
      "FROM timed;"
      /* The same prices for a kWh, with a surcharge on imports, and a sun that peaks at noon. */
      "CREATE TABLE house AS SELECT day, round(power.price / 1000, 5) AS price, round(power.price "
      "/ 1000 + 0.15, 5) AS ask, (50 + line % 400) / 1000.0 AS load, round(max(0, 24 - abs(day % "
      "96 - 48)) * (line % 50 + 10) / 1500.0, 3) AS solar FROM power JOIN (SELECT rowid AS row, "
      "line FROM walk) ON row = power.rowid;"
      "CREATE TABLE parts AS SELECT max_profit_part(price, day, 'fee', 0.5, 'side', 'both') AS "
      "part FROM walk GROUP BY day / 10 ORDER BY min(line);"
      "DROP TABLE walk");
}

static void time_once(sqlite3_stmt *statement, double *best) {
  double start = seconds_now();
  Answer answer = answer_of(statement);
  double taken = seconds_now() - start;
  if (answer.code != SQLITE_OK) {
    printf("%s failed: %s\n", sqlite3_sql(statement), answer.text);
    exit(1);
  }
  if (*best == 0 || taken < *best)
    *best = taken;
}

static void run_race(sqlite3 *db, const Race *race) {
  printf("%-44s %-24s", race->name, race->against);
  if (strstr(race->query, "price ORDER BY") && sqlite3_libversion_number() < 3044000) {
    printf(" LEFT OUT: needs SQLite 3.44\n");
    return;
  }
  sqlite3_stmt *query = prepare(db, "%s", race->query);
  sqlite3_stmt *yardstick = prepare(db, "%s", race->yardstick);
  double ours = 0, theirs = 0;
  for (int turn = 0; turn < (theirs > SLOW_SECONDS ? SLOW_TURNS : TURNS); turn++) {
    time_once(query, &ours);
    time_once(yardstick, &theirs);
  }
  printf(" %6.0f %6.0f %6.3f", ours * 1e3, theirs * 1e3, ours / theirs);
  if (race->bound > 0)
    printf(" %6.2f%s", race->bound, ours / theirs > race->bound ? "  MISSED" : "");
  printf("\n");
  sqlite3_finalize(query);
  sqlite3_finalize(yardstick);
}

int main(int argc, char **argv) {
  harness_start(argc, argv);
  setenv("TZ", "Europe/Berlin", 1);
  sqlite3 *db = open_database();
  execute(db, "PRAGMA temp_store = MEMORY");
  make_tables(db);
  printf("Speed on 1M rows in memory, SQLite %s\n", sqlite3_libversion());
  printf("%-44s %-24s %6s %6s %6s %6s\n", "query", "against", "ms", "ms", "ratio", "bound");
  for (int i = 0; i < COUNT(RACES); i++) {
    bool wanted = argc < 3;
    for (int word = 2; word < argc; word++)
      wanted |= strstr(RACES[i].name, argv[word]) != NULL;
    if (wanted)
      run_race(db, &RACES[i]);
  }
  sqlite3_close(db);
  return 0;
}
