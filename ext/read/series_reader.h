/* Reads rows with a price and a day into a series. */
#pragma once

#include "../format/part.h"
#include "time_reader.h"

/* Zeroed memory is ready for the first row. */
typedef struct {
  Series series;
  RowReader rows;
  bool on_fast_path;
  int64_t first_integers[COLUMNS]; /* the other columns on the fast path */
} SeriesReader;

INTERNAL Status read_series_row(SeriesReader *reader, Task task, int argc, sqlite3_value **argv,
                                Error *error);

PER_ROW bool repeats_first_integers(const SeriesReader *reader, sqlite3_value **argv) {
  for (unsigned left = reader->rows.options.columns; left;) {
    Column column = (Column)(bit_length(left) - 1);
    int at = reader->rows.options.column_at[column];
    left ^= 1U << column;
    if ((sqlite3_value_type(argv[at]) != SQLITE_INTEGER ||
         (column != COLUMN_FILE_ORDER &&
          sqlite3_value_int64(argv[at]) != reader->first_integers[column])))
      return false;
  }
  return true;
}

/* A fast path for a row like those before it: a price that is a count of billionths, on an INTEGER
 * day, which the caller labels if it needs to. If it gives false, it has changed nothing. */
PER_ROW bool read_on_fast_path(SeriesReader *reader, int argc, sqlite3_value **argv, Cell *day) {
  const Options *options = &reader->rows.options;
  int64_t billionths = 0;
  if (!reader->on_fast_path || (argc > 2 && (!constants_repeat(&options->constants, argv) ||
                                             !repeats_first_integers(reader, argv))))
    return false;
  int type = sqlite3_value_type(argv[0]);
  bool fits = type == SQLITE_FLOAT
                  ? reader->rows.notation & HAS_FRACTION &&
                        billionths_of_real(sqlite3_value_double(argv[0]), &billionths)
                  : type == SQLITE_INTEGER &&
                        billionths_of_integer(sqlite3_value_int64(argv[0]), &billionths);
  if (!fits || (billionths <= 0 && options->rules.in_use & RULE_COMPOUND) ||
      sqlite3_value_type(argv[1]) != SQLITE_INTEGER)
    return false;
  set_integer(day, sqlite3_value_int64(argv[1]));
  return series_add_dense(&reader->series, billionths, key_from_integer(day->as.integer));
}

/* Once all rows are there: settles time, merges duplicates, and leaves the priced rows in order. */
INTERNAL Status order_series(SeriesReader *reader, Host *host, Error *error);

INTERNAL void series_reader_free(SeriesReader *reader);

/* stored.c: the bytes of a BLOB, which last as long as the value. NULL is a part of no rows. */
INTERNAL Status read_stored(sqlite3_value *value, const Format *format, Bytes *bytes, Error *error);
INTERNAL Status read_part(sqlite3_value *value, Host *host, Part *part, Error *error);
