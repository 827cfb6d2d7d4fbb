/* SQLite calls this at start-up when it is built with SQLITE_EXTRA_INIT=register_max_profit. */
#include <max_profit.h>

int register_max_profit(const char *unused) {
  (void)unused;
  return sqlite3_auto_extension((void (*)(void))sqlite3_maxprofit_init);
}
