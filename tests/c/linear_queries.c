/* Every query in the README, docs/ and sql/ costs in proportion to its rows, however its days are
 * declared.
 *
 * Each file runs twice, with its sample tables replaced by made-up ones, the second time with ten
 * times the rows. No clock is read. A statement's VM steps show a join with no index. The bytes
 * that it allocates and returns show a plan copied for each row, which takes no more steps. */
#include "harness.h"

#include <ctype.h>
#include <glob.h>

#define SCALE 10
/* Linear work grows 10 times, and quadratic work up to 100. Buffers double, so bytes vary more. */
#define MOST_STEP_GROWTH 13
#define MOST_BYTE_GROWTH 25
#define SPARE_STEPS 1000
#define SPARE_BYTES 1000000 /* a b-tree allocates to balance itself once it passes a page */
#define MOST_STATEMENTS 256

typedef struct {
  const char *name;
  int series[2], rows[2]; /* in the small run, and in the large */
  bool indexed;
} Shape;

static const Shape shapes[] = {{"longer series", {2, 2}, {60, 60 * SCALE}, false},
                               {"longer series, indexed", {2, 2}, {60, 60 * SCALE}, true},
                               {"more series", {20, 20 * SCALE}, {6, 6}, false}};

/* A query's plan depends on a column's declared type and not on its values, so all hold dates. */
static const char *const day_types[] = {"TEXT", "DATE", "INTEGER", ""};

typedef struct {
  char sql[240]; /* cut to fit */
  bool reads_series;
  int64_t steps, bytes;
} Cost;

typedef struct {
  sqlite3 *db;
  const char *file, *day_type;
  int series, rows;
  bool indexed;
  Cost costs[MOST_STATEMENTS];
  int count;
} Run;

static sqlite3_mem_methods plain_memory;
static int64_t allocated;

static void *counted_malloc(int bytes) {
  allocated += bytes;
  return plain_memory.xMalloc(bytes);
}

static void *counted_realloc(void *block, int bytes) {
  int growth = bytes - plain_memory.xSize(block);
  allocated += growth > 0 ? growth : 0;
  return plain_memory.xRealloc(block, bytes);
}

static void count_allocations(void) {
  sqlite3_config(SQLITE_CONFIG_GETMALLOC, &plain_memory);
  sqlite3_mem_methods counted = plain_memory;
  counted.xMalloc = counted_malloc;
  counted.xRealloc = counted_realloc;
  if (sqlite3_config(SQLITE_CONFIG_MALLOC, &counted) != SQLITE_OK)
    abort();
}

static bool starts_with(const char *text, const char *start) {
  return strncmp(text, start, strlen(start)) == 0;
}

static const char *next_line(const char *text) {
  text += strcspn(text, "\n");
  return *text ? text + 1 : text;
}

/* The caller frees it with sqlite3_free. */
static char *read_file(const char *path) {
  static char text[1 << 18];
  FILE *file = fopen(path, "r");
  size_t length = file ? fread(text, 1, sizeof text - 1, file) : 0;
  expect(length > 0 && length < sizeof text - 1, "cannot read %s", path);
  if (file)
    (void)fclose(file);
  text[length] = '\0';
  return sqlite3_mprintf("%s", text);
}

/* Made-up tables */

static bool is_named(const char *column, const char *name, const char *other_name) {
  return sqlite3_stricmp(column, name) == 0 || sqlite3_stricmp(column, other_name) == 0;
}

/* An expression for a column of row i of series s, or NULL if the column holds no days. */
static const char *made_up_day(const char *column) {
  if (is_named(column, "day", "date"))
    return "date('2019-12-01', i || ' days')";
  if (sqlite3_stricmp(column, "timestamp") == 0)
    return "1575158400 + 3600 * i";
  return is_named(column, "time", "hour") ? "datetime('2019-12-01', i || ' hours')" : NULL;
}

/* All series have the same prices, since some examples read a table as one series. */
static const char *made_up_value(const char *column) {
  if (is_named(column, "symbol", "zone"))
    return "coalesce(json_extract('[\"ACME\", \"ZINC\"]', '$[' || s || ']'), 'S' || s)";
  if (is_named(column, "made", "made")) /* by day only, or the home's recipe doubts it */
    return "(i % 24 BETWEEN 10 AND 14) * (i % 5)";
  return is_named(column, "used", "used") ? "1 + i * i % 5" : "80 + i * i % 41";
}

/* Fills an empty table, if it has a column of days, and declares that column anew. */
static bool make_up_rows(const Run *run, const char *table) {
  Text columns = {"", 0}, values = {"", 0}, key = {"", 0};
  bool has_days = false, has_series = false;
  sqlite3_stmt *info = prepare(run->db, "SELECT name, type FROM pragma_table_info(%Q)", table);
  while (sqlite3_step(info) == SQLITE_ROW) {
    const char *name = (const char *)sqlite3_column_text(info, 0), *day = made_up_day(name);
    const char *type = day ? run->day_type : (const char *)sqlite3_column_text(info, 1);
    bool names_series = is_named(name, "symbol", "zone");
    append(&columns, ", %s %s", name, names_series && *run->day_type ? "TEXT" : type);
    append(&values, ", %s", day ? day : made_up_value(name));
    if (day || names_series)
      append(&key, ", %s", name);
    has_days |= day != NULL;
    has_series |= names_series;
  }
  sqlite3_finalize(info);
  if (!has_days || ask(run->db, "SELECT count(*) FROM %s", table).integer > 0)
    return false;
  execute(run->db, "DROP TABLE %s; CREATE TABLE %s(%s)", table, table, columns.text + 1);
  execute(run->db,
          "WITH RECURSIVE n(k) AS (SELECT 0 UNION ALL SELECT k + 1 FROM n LIMIT %d)"
          " INSERT INTO %s SELECT %s FROM (SELECT k / %d AS s, k %% %d AS i FROM n)",
          run->rows * (has_series ? run->series : 1), table, values.text + 1, run->rows, run->rows);
  if (strstr(key.text, "zone"))
    execute(run->db,
            "UPDATE %s SET zone = replace(replace(zone, 'ACME', 'north'), 'ZINC', 'south')", table);
  if (run->indexed)
    execute(run->db, "CREATE INDEX %s_in_order ON %s(%s)", table, table, key.text + 1);
  return true;
}

/* Running a script */

static bool solves_a_table(const char *sql) {
  if (!strstr(sql, "FROM") || strstr(sql, "json_each('") || strstr(sql, "json_each(?") ||
      starts_with(sql, "CREATE VIEW") || starts_with(sql, "CREATE TEMP VIEW") ||
      starts_with(sql, "CREATE TRIGGER"))
    return false;
  for (const char *call = sql; (call = strstr(call, "max_profit")); call++)
    if (!starts_with(call, "max_profit_price") && !starts_with(call, "max_profit_day"))
      return true;
  return false;
}

static void measure(Run *run, const char *sql, bool may_fail) {
  if (!expect(run->count < MOST_STATEMENTS, "%s has too many statements", run->file))
    return;
  Cost *cost = &run->costs[run->count++];
  *cost = (Cost){.reads_series = false};
  (void)snprintf(cost->sql, sizeof cost->sql, "%s", sql);
  sqlite3_stmt *statement = NULL;
  int code = sqlite3_prepare_v2(run->db, sql, -1, &statement, NULL);
  if (code == SQLITE_OK) {
    int64_t before = allocated;
    while ((code = sqlite3_step(statement)) == SQLITE_ROW)
      for (int column = 0; column < sqlite3_column_count(statement); column++)
        cost->bytes += sqlite3_column_bytes(statement, column);
    cost->bytes += allocated - before;
    cost->steps = sqlite3_stmt_status(statement, SQLITE_STMTSTATUS_VM_STEP, 0);
    cost->reads_series = code == SQLITE_DONE && solves_a_table(sql);
  }
  const char *error = sqlite3_errmsg(run->db);
  bool too_new = sqlite3_libversion_number() < 3044000 && strstr(error, "syntax error") &&
                 (strstr(error, "\"ORDER\"") || strstr(error, "\">>\""));
  expect(code == SQLITE_DONE || may_fail || too_new, "%s, on made-up rows: %s\n%s", run->file,
         error, cost->sql);
  sqlite3_finalize(statement);
}

/* Runs a statement, unless it only adds sample rows, in which case made-up ones take their place.
 */
static void run_statement(Run *run, const char *sql, bool may_fail) {
  char name[64], word[16];
  if (sscanf(sql, "INSERT INTO %63[a-z_] %15s", name, word) == 2) {
    if (strcmp(word, "VALUES") == 0 && make_up_rows(run, name))
      return;
  }
  measure(run, sql, may_fail);
  if (sscanf(sql, "CREATE TABLE %63[a-z_]", name) == 1 && strstr(sql, "json_each('")) {
    execute(run->db, "DELETE FROM %s", name);
    make_up_rows(run, name);
  } else if (sscanf(sql, "CREATE VIEW %63[a-z_]", name) == 1) {
    Text query = {"", 0};
    append(&query, "SELECT * FROM %s", name);
    measure(run, query.text, false);
  }
}

static void run_script(Run *run, const char *script);

static void run_command(Run *run, const char *line) { /* NOLINT(misc-no-recursion) */
  Text command = {"", 0};
  append(&command, "%.*s", (int)strcspn(line, "\n"), line);
  if (starts_with(line, ".import ")) {
    make_up_rows(run, strrchr(command.text, ' ') + 1);
  } else if (starts_with(line, ".read ")) {
    char *recipe = read_file(strrchr(command.text, ' ') + 1);
    int first = run->count;
    run_script(run, recipe);
    sqlite3_free(recipe);
    /* A page may show a recipe refusing its rows. Each recipe also runs alone. */
    for (int i = first; i < run->count; i++)
      run->costs[i].reads_series = false;
  }
}

/* Runs SQL and shell commands, up to the end of the text or of a Markdown block. */
static void run_script(Run *run, const char *script) { /* NOLINT(misc-no-recursion) */
  Text sql = {"", 0};
  for (const char *line = script; *line && !starts_with(line, "```"); line = next_line(line)) {
    if (!sql.length && *line == '.')
      run_command(run, line);
    else if (sql.length || !(*line == '\n' || starts_with(line, "--")))
      append(&sql, "%.*s", (int)(next_line(line) - line), line);
    if (sqlite3_complete(sql.text)) {
      run_statement(run, sql.text, starts_with(next_line(line), "--> error"));
      sql = (Text){"", 0};
    }
  }
  expect(!sql.length, "%s has an unfinished statement: %s", run->file, sql.text);
}

/* Runs the strings that start with SELECT in a block of another language. */
static void run_quoted_queries(Run *run, const char *block) {
  const char *end = strstr(block, "```");
  for (const char *at = block; (at = strstr(at, "SELECT ")) && at < end; at++) {
    const char *quote = at - 1;
    while (isspace((unsigned char)*quote))
      quote--;
    const char *close = *quote == '"' || *quote == '\'' ? strchr(at, *quote) : NULL;
    if (!close)
      continue;
    execute(run->db, "CREATE TABLE IF NOT EXISTS prices(symbol, day, price)");
    make_up_rows(run, "prices");
    Text sql = {"", 0};
    append(&sql, "%.*s", (int)(close - at), at);
    measure(run, sql.text, false);
  }
}

static void run_page(Run *run, const char *page) {
  bool in_block = false;
  for (const char *line = page; *line; line = next_line(line)) {
    if (!starts_with(line, "```"))
      continue;
    in_block = !in_block;
    if (starts_with(line, "```sql\n"))
      run_script(run, next_line(line));
    else if (in_block)
      run_quoted_queries(run, next_line(line));
  }
}

/* Runs a recipe on the tables that recipes read. */
static void run_recipe(Run *run, const char *recipe) {
  static const char *const tables[][2] = {{"raw", "symbol, day, price"},
                                          {"prices", "symbol, day, price"},
                                          {"results", "symbol, day, profit"},
                                          {"log_results", "symbol, day, log_return"},
                                          {"power", "zone, time, price"},
                                          {"meter", "time, used, made"},
                                          {"spot", "time, price"}};
  for (int i = 0; i < COUNT(tables); i++) {
    Text creation = {"", 0};
    append(&creation, "CREATE TABLE %s", tables[i][0]);
    if (strstr(recipe, tables[i][0]) && !strstr(recipe, creation.text)) {
      execute(run->db, "%s(%s)", creation.text, tables[i][1]);
      make_up_rows(run, tables[i][0]);
    }
  }
  execute(run->db, "CREATE TABLE formats(source, unit, decimal, dates, to_local);"
                   "INSERT INTO formats(source, unit) VALUES ('meter', 'kWh'), ('spot', 'MWh');"
                   "CREATE TABLE tariffs(name, starts, import, export, import_spot, export_spot);"
                   "INSERT INTO tariffs VALUES ('spot', '00:00', 0.17, 0, 1.2, 1);"
                   "CREATE TABLE sizes(kwh, kw, efficiency, cost);"
                   "INSERT INTO sizes VALUES (5, 2.5, 0.9, 3000)");
  run_script(run, recipe);
}

/* Comparing two runs */

typedef void Runner(Run *run, const char *text);

static void run_twice(Run runs[2], const char *file, const char *text, Runner *runner,
                      const char *day_type, const Shape *shape) {
  for (int large = 0; large < 2; large++) {
    Run *run = &runs[large];
    *run = (Run){.db = open_database(),
                 .file = file,
                 .day_type = day_type,
                 .series = shape->series[large],
                 .rows = shape->rows[large],
                 .indexed = shape->indexed};
    execute(run->db, "PRAGMA temp_store = MEMORY"); /* so that what spills is counted */
    runner(run, text);
    sqlite3_close(run->db);
  }
}

/* Describes the first statement that is not linear or reads no made-up rows. Empty if none is. */
static Text find_fault(const char *file, const char *text, Runner *runner) {
  static Run runs[2];
  Text fault = {"", 0};
  bool grew[MOST_STATEMENTS] = {false};
  for (int turn = 0; turn < COUNT(day_types) * COUNT(shapes); turn++) {
    const char *day_type = day_types[turn / COUNT(shapes)];
    const Shape *shape = &shapes[turn % COUNT(shapes)];
    run_twice(runs, file, text, runner, day_type, shape);
    for (int i = 0; i < runs[0].count; i++) {
      const Cost *small = &runs[0].costs[i], *large = &runs[1].costs[i];
      grew[i] |= large->steps > 2 * small->steps;
      if (large->steps > small->steps * MOST_STEP_GROWTH + SPARE_STEPS)
        append(&fault, "steps grow from %lld to %lld", (long long)small->steps,
               (long long)large->steps);
      else if (large->bytes > small->bytes * MOST_BYTE_GROWTH + SPARE_BYTES)
        append(&fault, "bytes grow from %lld to %lld", (long long)small->bytes,
               (long long)large->bytes);
      if (fault.length) {
        append(&fault, " with %s, on days of type '%s':\n%s", shape->name, day_type, small->sql);
        return fault;
      }
    }
  }
  for (int i = 0; i < runs[0].count && !fault.length; i++)
    if (runs[0].costs[i].reads_series && !grew[i])
      append(&fault, "no made-up rows reach this; call its column day, date, time or hour:\n%s",
             runs[0].costs[i].sql);
  return fault;
}

static void check_files(const char *pattern, Runner *runner) {
  glob_t files;
  if (!expect(glob(pattern, 0, NULL, &files) == 0, "nothing matches %s", pattern))
    return;
  for (size_t i = 0; i < files.gl_pathc; i++) {
    char *text = read_file(files.gl_pathv[i]);
    Text fault = find_fault(files.gl_pathv[i], text, runner);
    expect(!fault.length, "%s: %s", files.gl_pathv[i], fault.text);
    sqlite3_free(text);
  }
  globfree(&files);
}

static void queries_in_the_docs_are_linear(void) {
  check_files("README.md", run_page);
  check_files("docs/*.md", run_page);
}

static void recipes_are_linear(void) {
  check_files("sql/*.sql", run_recipe);
}

static void quadratic_queries_are_noticed(void) {
  static const char *const traps[][2] = {
      {"steps", "SELECT position FROM prices CROSS JOIN plans CROSS JOIN max_profit_each(plan) AS e"
                " WHERE e.day = prices.day AND plans.symbol = prices.symbol;"},
      {"steps", "CREATE TABLE labels AS SELECT day, position FROM plans, max_profit_each(plan);\n"
                "SELECT position FROM prices LEFT JOIN labels USING (day);"},
      {"bytes", "SELECT * FROM plans, max_profit_each(plan);"},
      {"bytes", "CREATE TABLE labels AS SELECT * FROM plans, max_profit_each(plan);"},
      {"no made-up rows", "SELECT max_profit(kw) FROM sizes;"}};
  for (int i = 0; i < COUNT(traps); i++) {
    Text script = {"", 0};
    append(&script,
           "CREATE TABLE plans AS SELECT symbol, max_profit_plan(price, day) AS plan FROM prices"
           " GROUP BY symbol;\n%s\n",
           traps[i][1]);
    Text fault = find_fault("a trap", script.text, run_recipe);
    expect(starts_with(fault.text, traps[i][0]), "%s gave '%s'", traps[i][1], fault.text);
  }
}

int main(int argc, char **argv) {
  harness_start(argc, argv);
  count_allocations();
  RUN(queries_in_the_docs_are_linear);
  RUN(recipes_are_linear);
  RUN(quadratic_queries_are_noticed);
  return harness_status();
}
