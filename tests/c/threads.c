/* Connections in several threads at once, from the first load on. */
#include "workload.h"

#include <pthread.h>

#define THREADS 4

static Answer answers[THREADS][COUNT(WORKLOAD)];

static void *run_workload(void *into) {
  sqlite3 *db = open_database();
  make_workload_table(db, 500);
  for (int i = 0; i < COUNT(WORKLOAD); i++)
    ((Answer *)into)[i] = ask(db, "%s", WORKLOAD[i]);
  return db;
}

static void threads_get_what_one_alone_gets(void) {
  static Answer alone[COUNT(WORKLOAD)];
  pthread_t threads[THREADS];
  void *connections[THREADS];
  for (int t = 0; t < THREADS; t++) {
    if (pthread_create(&threads[t], NULL, run_workload, answers[t]) != 0)
      abort();
  }
  for (int t = 0; t < THREADS; t++)
    pthread_join(threads[t], &connections[t]);
  sqlite3_close(run_workload(alone));
  for (int t = 0; t < THREADS; t++) {
    for (int i = 0; i < COUNT(WORKLOAD); i++)
      expect(same_answer(&answers[t][i], &alone[i]), "%s gave %s", WORKLOAD[i], answers[t][i].text);
    sqlite3_close(connections[t]);
  }
}

int main(int argc, char **argv) {
  harness_start(argc, argv);
  sqlite3_initialize();
  RUN(threads_get_what_one_alone_gets);
  return harness_status();
}
