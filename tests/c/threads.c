/* Connections in several threads at once, from the first load on. */
#include "workload.h"

#include <pthread.h>

#define THREADS 4

static Answer answers[THREADS][COUNT(WORKLOAD)];

static void *run_workload(void *into) {
  sqlite3 *db = open_database();
  make_workload_table(db, WORKLOAD_ROWS);
  for (int i = 0; i < COUNT(WORKLOAD); i++) {
    sqlite3_stmt *query = prepare(db, "%s", WORKLOAD[i].sql);
    ((Answer *)into)[i] = outcome_of(query);
    sqlite3_finalize(query);
  }
  return db;
}

static void each_thread_gets_the_right_answers(void) {
  pthread_t threads[THREADS];
  void *connections[THREADS];
  for (int t = 0; t < THREADS; t++) {
    if (pthread_create(&threads[t], NULL, run_workload, answers[t]) != 0)
      abort();
  }
  for (int t = 0; t < THREADS; t++)
    pthread_join(threads[t], &connections[t]);
  for (int t = 0; t < THREADS; t++) {
    for (int i = 0; i < COUNT(WORKLOAD); i++)
      expect_outcome(&WORKLOAD[i], answers[t][i]);
    sqlite3_close(connections[t]);
  }
}

int main(int argc, char **argv) {
  harness_start(argc, argv);
  sqlite3_initialize();
  RUN(each_thread_gets_the_right_answers);
  return harness_status();
}
