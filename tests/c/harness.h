/* What the C tests and the benchmark share: a connection with the extension loaded, seeded random
 * numbers, and reports in the lines that tests/run.sh counts. */
#ifndef HARNESS_H
#define HARNESS_H

#include <sqlite3.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define ANY_OF(array) ((array)[random_below(COUNT(array))])
#define RUN(test) run_test(#test, test, 0)
#define RUN_FROM(sqlite_version, test) run_test(#test, test, sqlite_version)

/* The first column of a query's first row, or its error. */
typedef struct {
  int code; /* SQLITE_OK or the error */
  int type;
  int64_t integer;
  double real;
  char text[2048]; /* the value or the message, cut to fit */
} Answer;

typedef struct {
  char text[8192];
  size_t length;
} Text;

/* Takes the extension's path from the arguments, and the seed from $SEED if it is set. Ends the
 * program if $HOST_VERSION names another SQLite, since a failed LD_PRELOAD only warns. */
void harness_start(int argc, char **argv);
const char *extension_path(void);
sqlite3 *open_database(void);

void run_test(const char *name, void (*test)(void), int oldest_sqlite);

/* Fails the running test unless `holds`, and returns it. */
bool expect(bool holds, const char *format, ...) __attribute__((format(printf, 2, 3)));
int harness_status(void);

/* These end the program on an error. The formats are SQLite's. */
void execute(sqlite3 *db, const char *format, ...);
sqlite3_stmt *prepare(sqlite3 *db, const char *format, ...);

Answer ask(sqlite3 *db, const char *format, ...);

/* Steps a statement to its end, and resets it. */
Answer answer_of(sqlite3_stmt *statement);
Answer column_answer(sqlite3_stmt *statement, int column);
bool same_answer(const Answer *a, const Answer *b);

void append(Text *text, const char *format, ...) __attribute__((format(printf, 2, 3)));

uint64_t random_word(void);
int random_below(int limit);
int random_between(int low, int high);
bool one_in(int odds);

/* Fills `items` with 0 to count - 1 in a random order. */
void shuffle(int *items, int count);

double seconds_now(void);

#endif
