/* The part reader. The input is tried as it is, and as edits to three valid parts that follow one
 * another. Those then get a right checksum, which no mutation would find. */
#include "../../ext/max_profit.h"
#include "checksum.h"

#include <assert.h>
#include <locale.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))
#define PARTS 3
#define MOST_BYTES 4096
#define SUM_BYTES 8
#define VERSION_AT 4
#define TIEBREAK_AT 7
#define EDGES_AT 9

typedef struct {
  size_t size; /* 0 after an error */
  uint8_t bytes[MOST_BYTES];
} Blob;

static const char *const ARGUMENTS[] = {
    "price, i",
    "price, date(2451545 + i), 'side', 'short', 'fee', 0.5",
    "price, time(i * 60, 'unixepoch'), 'side', 'both', 'max_trades', 2",
    "price, i / 2, 'tiebreak', i, 'side', 'reverse', 'ask', price + 1, 'commission', 0.01",
    "price, 1600000000 + i, 'measure', 'log'",
    "price, strftime('%d.%m.%Y', 2451558 + i), 'measure', 'return', 'max_trades', 1",
    "price || ',5', datetime(1698541200 + 900 * i, 'unixepoch'), 'tiebreak', i, 'max_trades', 0",
    ("price, datetime(1698534000 + 1800 * (i - 2 * (i > 7)), 'unixepoch'), 'file_order', i, "
     "'zone', 'Europe/Berlin'"),
    "price * 1e18, i, 'side', 'reverse', 'max_trades', 16",
    "NULL, i"};

static Blob valid[COUNT(ARGUMENTS)][PARTS];
static sqlite3 *db;
static sqlite3_stmt *total_query, *merge_query;
static const uint8_t *input, *input_end;

static size_t take(void) {
  return input < input_end ? *input++ : 0;
}

static void keep(sqlite3_stmt *query, Blob *blob) {
  blob->size = (size_t)sqlite3_column_bytes(query, 0);
  assert(blob->size > SUM_BYTES && blob->size <= MOST_BYTES);
  memcpy(blob->bytes, sqlite3_column_blob(query, 0), blob->size);
}

static void start(void) {
  (void)setlocale(LC_CTYPE, "C.UTF-8");
  sqlite3_open(":memory:", &db);
  sqlite3_maxprofit_init(db, NULL, NULL);
  sqlite3_prepare_v2(db, "SELECT max_profit_total(?)", -1, &total_query, NULL);
  sqlite3_prepare_v2(db, "SELECT max_profit_merge(column1) FROM (VALUES (?), (?), (?))", -1,
                     &merge_query, NULL);
  for (size_t kind = 0; kind < COUNT(ARGUMENTS); kind++) {
    char *sql = sqlite3_mprintf(
        "WITH RECURSIVE p(i, price) AS (SELECT 0, 4 UNION ALL SELECT i + 1, 1 + (i * i + 6) %% 9"
        " FROM p WHERE i < 14) SELECT max_profit_part(%s) FROM p GROUP BY i / 5",
        ARGUMENTS[kind]);
    sqlite3_stmt *query = NULL;
    sqlite3_prepare_v2(db, sql, -1, &query, NULL);
    for (int i = 0; i < PARTS; i++) {
      int code = sqlite3_step(query);
      assert(code == SQLITE_ROW);
      keep(query, &valid[kind][i]);
    }
    sqlite3_finalize(query);
    sqlite3_free(sql);
  }
}

/* The copy is of the exact size, so that a read past its end is seen. */
static void bind_copy(sqlite3_stmt *query, int at, const uint8_t *bytes, size_t size) {
  uint8_t *copy = malloc(size ? size : 1);
  assert(copy);
  memcpy(copy, bytes, size);
  sqlite3_bind_blob(query, at, copy, (int)size, free);
}

/* An error is valid UTF-8, and names its function. */
static bool gives_row(sqlite3_stmt *query, const char *function) {
  int code = sqlite3_step(query);
  const char *message = sqlite3_errmsg(db);
  assert(code == SQLITE_ROW || (code == SQLITE_ERROR && strstr(message, function) == message &&
                                mbstowcs(NULL, message, 0) != (size_t)-1));
  return code == SQLITE_ROW;
}

/* Whether the reader takes it, though its total may be too large to give. */
static bool is_read(const uint8_t *bytes, size_t size) {
  bind_copy(total_query, 1, bytes, size);
  bool has_total = gives_row(total_query, "max_profit_total: ");
  const char *message = sqlite3_errmsg(db);
  bool read = has_total || !(strstr(message, "is damaged") || strstr(message, "is not a part") ||
                             strstr(message, "load a later max_profit"));
  if (has_total) {
    int type = sqlite3_column_type(total_query, 0);
    double total = sqlite3_column_double(total_query, 0);
    assert((type == SQLITE_INTEGER || type == SQLITE_FLOAT) && total >= 0 && total - total < 1);
  }
  sqlite3_reset(total_query);
  return read;
}

/* NULL stands for SQL's. */
static void merge(const Blob *a, const Blob *b, const Blob *c, Blob *merged) {
  const Blob *parts[PARTS] = {a, b, c};
  sqlite3_clear_bindings(merge_query);
  for (int i = 0; i < PARTS; i++) {
    if (parts[i])
      bind_copy(merge_query, i + 1, parts[i]->bytes, parts[i]->size);
  }
  merged->size = 0;
  if (gives_row(merge_query, "max_profit_merge: "))
    keep(merge_query, merged);
  sqlite3_reset(merge_query);
}

static bool same_blob(const Blob *a, const Blob *b) {
  return a->size == b->size && !memcmp(a->bytes, b->bytes, a->size);
}

/* Version 1 is written back as 2. With a tiebreak, its edges lose bit 0. */
static void upgrade(Blob *part) {
  if (part->bytes[VERSION_AT] != 1)
    return;
  part->bytes[VERSION_AT] = 2;
  for (int edge = 0; edge < 2 && part->size > EDGES_AT + SUM_BYTES && part->bytes[TIEBREAK_AT];
       edge++)
    part->bytes[EDGES_AT + edge] &= 2;
}

static void edit(Blob *part) {
  size_t how = take(), at = (how / 16 * 256 + take()) % part->size;
  if (how % 16 == 15)
    part->size = SUM_BYTES + 1 + at % (MOST_BYTES - SUM_BYTES);
  else if (how % 16 == 14 && part->size < MOST_BYTES)
    part->bytes[part->size++] = 0;
  else
    part->bytes[at] = (uint8_t)take();
}

static uint64_t add_checksum(Blob *part) {
  uint64_t sum = checksum(part->bytes, part->size - SUM_BYTES);
  for (size_t i = 0; i < SUM_BYTES; i++)
    part->bytes[part->size - SUM_BYTES + i] = (uint8_t)(sum >> 8 * i);
  return sum;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  static Blob parts[PARTS], merged, other;
  if (!db)
    start();
  (void)is_read(data, size);
  input = data;
  input_end = data + size;
  size_t kind = take() % COUNT(ARGUMENTS);
  memcpy(parts, valid[kind], sizeof parts);
  bool all_read = true, edited = input < input_end;
  while (input < input_end) {
    size_t which = take();
    if (which >= 240)
      parts[which % PARTS] = valid[take() % COUNT(ARGUMENTS)][which % PARTS];
    else
      edit(&parts[which % PARTS]);
  }
  uint64_t sum = 0;
  for (int i = 0; i < PARTS; i++) {
    sum = add_checksum(&parts[i]);
    bool read = is_read(parts[i].bytes, parts[i].size);
    all_read &= read;
    /* What is read is written back unchanged, so no byte goes unchecked or unused. */
    merge(NULL, &parts[i], NULL, &merged);
    other = parts[i];
    upgrade(&other);
    (void)add_checksum(&other);
    assert(!merged.size || (read && same_blob(&merged, &other)));
  }
  merge(&parts[0], &parts[1], &parts[2], &merged);
  assert(merged.size ? all_read : edited);
  merge(&parts[2], &parts[0], &parts[1], &other);
  assert(same_blob(&merged, &other));
  bool read = is_read(merged.bytes, merged.size);
  assert(read || edited);
  /* Two parts may have a gap between them. */
  merge(&parts[2], NULL, &parts[0], &merged);
  (void)is_read(merged.bytes, merged.size);
  /* The sum serves as a random number, to spoil any one bit. */
  parts[2].bytes[sum / 8 % parts[2].size] ^= (uint8_t)(1 << sum % 8);
  read = is_read(parts[2].bytes, parts[2].size);
  merge(&parts[0], &parts[1], &parts[2], &merged);
  assert(!read && !merged.size);
  return 0;
}
