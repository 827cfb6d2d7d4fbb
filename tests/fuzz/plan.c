/* The plan reader, against a second one that follows docs/formats.md. The input is tried as it is,
 * and as the content of a plan with a right checksum, which no mutation would find. */
#include "../../ext/max_profit.h"
#include "checksum.h"

#include <assert.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#define HEAD "MPpl\1"
#define HEAD_BYTES 5
#define ENVELOPE_BYTES (HEAD_BYTES + 8)
#define COLUMNS 8

typedef struct {
  int type;      /* SQLite's, or 0 before the first row */
  uint64_t bits; /* or a text's length */
  const uint8_t *text;
} Value;

static const uint8_t *at, *end;

static bool take_varint(uint64_t *value) {
  *value = 0;
  for (int i = 0; i < 10 && at < end; i++) {
    *value |= (uint64_t)(*at % 128) << 7 * i;
    if (*at++ < 128)
      return true;
  }
  return false;
}

static bool take_value(int column, Value *value) {
  int tag = at < end ? *at++ : -1;
  uint64_t number = 0;
  if (tag == 1) {
    *value = (Value){SQLITE_NULL, 0, NULL};
  } else if (tag == 2 && take_varint(&number)) {
    *value = (Value){SQLITE_INTEGER, number % 2 ? ~(number / 2) : number / 2, NULL};
  } else if (tag == 3 && end - at >= 8) {
    *value = (Value){SQLITE_FLOAT, little_endian(at, 8), NULL};
    at += 8;
    return (value->bits >> 52 & 0x7FF) != 0x7FF;
  } else if (tag == 4 && column < 2 && take_varint(&number) && number <= 256 &&
             number <= (size_t)(end - at)) {
    *value = (Value){SQLITE_TEXT, number, at};
    at += number;
  } else {
    return tag == 0 && value->type;
  }
  return true;
}

static bool take_row(Value row[COLUMNS]) {
  for (int column = 0; column < COLUMNS; column++) {
    if (!take_value(column, &row[column]))
      return false;
  }
  return true;
}

/* A part of the error that the envelope calls for, or NULL. */
static const char *fault_of(const uint8_t *plan, size_t size) {
  if (size < 4 || memcmp(plan, HEAD, 4) != 0)
    return "is not a plan";
  if (size > 4 && plan[4] > 1)
    return "load a later max_profit";
  if (size < ENVELOPE_BYTES || plan[4] == 0 ||
      checksum(plan, size - 8) != little_endian(plan + size - 8, 8))
    return "is damaged";
  return NULL;
}

static bool column_is(sqlite3_stmt *query, int column, const Value *value) {
  if (sqlite3_column_type(query, column) != value->type)
    return false;
  if (value->type == SQLITE_TEXT) {
    const uint8_t *text = sqlite3_column_text(query, column);
    return (uint64_t)sqlite3_column_bytes(query, column) == value->bits &&
           !memcmp(text, value->text, value->bits);
  }
  uint64_t bits = (uint64_t)sqlite3_column_int64(query, column);
  if (value->type == SQLITE_FLOAT)
    memcpy(&bits, &(double){sqlite3_column_double(query, column)}, sizeof bits);
  return bits == value->bits;
}

static sqlite3_stmt *prepare_once(void) {
  static sqlite3_stmt *query;
  if (!query) {
    sqlite3 *db = NULL;
    sqlite3_open(":memory:", &db);
    sqlite3_maxprofit_init(db, NULL, NULL);
    sqlite3_prepare_v2(db, "SELECT * FROM max_profit_each(?)", -1, &query, NULL);
  }
  return query;
}

/* The bytes are bound in place, so that a read past their end is seen. */
static void check(const uint8_t *plan, size_t size) {
  sqlite3_stmt *query = prepare_once();
  const char *fault = fault_of(plan, size);
  sqlite3_bind_blob(query, 1, plan, (int)size, SQLITE_STATIC);
  int code = sqlite3_step(query);
  if (!fault) {
    Value row[COLUMNS] = {0};
    at = plan + HEAD_BYTES;
    end = plan + size - 8;
    for (int step = 0; at < end; step++, code = sqlite3_step(query)) {
      if (!take_row(row)) {
        fault = "is damaged";
        break;
      }
      assert(code == SQLITE_ROW && sqlite3_column_int(query, 0) == step);
      for (int column = 0; column < COLUMNS; column++)
        assert(column_is(query, column + 1, &row[column]));
    }
  }
  assert(code == (fault ? SQLITE_ERROR : SQLITE_DONE));
  assert(!fault || strstr(sqlite3_errmsg(sqlite3_db_handle(query)), fault));
  sqlite3_reset(query);
  sqlite3_clear_bindings(query);
}

static void check_sealed(const uint8_t *content, size_t length) {
  size_t size = length + ENVELOPE_BYTES;
  uint8_t *plan = malloc(size);
  assert(plan);
  for (size_t i = 0; i < size - 8; i++)
    plan[i] = i < HEAD_BYTES ? (uint8_t)HEAD[i] : content[i - HEAD_BYTES];
  uint64_t sum = checksum(plan, size - 8);
  for (size_t i = 0; i < 8; i++)
    plan[size - 8 + i] = (uint8_t)(sum >> 8 * i);
  check(plan, size);
  /* The sum serves as a random number, to spoil any one bit. */
  plan[sum / 8 % size] ^= (uint8_t)(1 << sum % 8);
  const char *fault = fault_of(plan, size);
  assert(fault);
  check(plan, size);
  free(plan);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  check(data, size);
  check_sealed(data, size);
  /* Few inputs end where a row does, so the whole rows at the start are tried too. */
  Value row[COLUMNS] = {0};
  size_t whole = 0;
  for (at = data, end = data + size; take_row(row);)
    whole = (size_t)(at - data);
  check_sealed(data, whole);
  return 0;
}
