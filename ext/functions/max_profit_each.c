/* max_profit_each(plan): a plan as rows. It is a virtual table that exists only under this name.
 *
 *     SELECT day, cash FROM max_profit_each((SELECT max_profit_plan(5, 'Jan 2024')));
 *     --> Jan 2024|0
 *
 * The cursor keeps a copy of the plan, whose checksum is tested before it gives any row. */
#include "../format/plan.h"
#include "../functions.h"

enum { EACH_STEP, EACH_FIRST_STORED, EACH_ARGUMENT = EACH_FIRST_STORED + PLAN_COLUMNS };

typedef struct {
  sqlite3_vtab base;
  sqlite3 *db;
} EachTable;

typedef struct {
  sqlite3_vtab_cursor base;
  Array plan;
  Bytes rows; /* those still to come */
  PlanRow row;
  sqlite3_int64 step;
  bool done;
} EachCursor;

static int each_connect(sqlite3 *db, void *data, int argc, const char *const *argv,
                        sqlite3_vtab **table, char **error) {
  (void)data, (void)argc, (void)argv, (void)error;
  /* The argument is a hidden column. It is not called `plan`, which is what users call theirs. */
  int code =
      sqlite3_declare_vtab(db, "CREATE TABLE x(step, day, tiebreak, price, position, bought, sold, "
                               "cash, equity, max_profit_each_plan HIDDEN)");
  if (code == SQLITE_OK && sqlite3_libversion_number() >= 3031000)
    code = sqlite3_vtab_config(db, SQLITE_VTAB_INNOCUOUS);
  EachTable *each = code == SQLITE_OK ? host_zeroed(sizeof *each) : NULL;
  if (!each)
    return code == SQLITE_OK ? SQLITE_NOMEM : code;
  each->db = db;
  *table = &each->base;
  return SQLITE_OK;
}

static int each_disconnect(sqlite3_vtab *table) {
  host_free(table);
  return SQLITE_OK;
}

/* Before 3.26 a query plan cannot be refused, only priced out. A scan is priced as long, so that a
 * join back to the prices reads each plan once. */
static int each_best_index(sqlite3_vtab *table, sqlite3_index_info *info) {
  (void)table;
  info->estimatedCost = 1e60;
  info->estimatedRows = 100000;
  for (int i = 0; i < info->nConstraint; i++) {
    const struct sqlite3_index_constraint *constraint = &info->aConstraint[i];
    if (constraint->iColumn == EACH_ARGUMENT && constraint->op == SQLITE_INDEX_CONSTRAINT_EQ &&
        constraint->usable) {
      info->aConstraintUsage[i].argvIndex = info->aConstraintUsage[i].omit = 1;
      info->estimatedCost = 1e7;
      break;
    }
  }
  return SQLITE_OK;
}

static int each_open(sqlite3_vtab *table, sqlite3_vtab_cursor **cursor) {
  (void)table;
  *cursor = host_zeroed(sizeof(EachCursor));
  return *cursor ? SQLITE_OK : SQLITE_NOMEM;
}

static int each_close(sqlite3_vtab_cursor *cursor) {
  array_free(&((EachCursor *)cursor)->plan);
  host_free(cursor);
  return SQLITE_OK;
}

static Bytes whole_plan(const EachCursor *cursor) {
  const uint8_t *start = cursor->plan.items;
  return (Bytes){start, start + cursor->plan.count};
}

static int fail_cursor(sqlite3_vtab_cursor *cursor, Status status, const Error *error) {
  if (status == STATUS_REFUSED) {
    sqlite3_free(cursor->pVtab->zErrMsg);
    cursor->pVtab->zErrMsg = sqlite3_mprintf("max_profit_each: %s", error->text);
  }
  return code_of(status);
}

static int each_next(sqlite3_vtab_cursor *base) {
  EachCursor *cursor = (EachCursor *)base;
  cursor->step++;
  cursor->done = cursor->rows.at == cursor->rows.end;
  if (cursor->done || plan_get_row(&cursor->rows, &cursor->row))
    return SQLITE_OK;
  Error error;
  return fail_cursor(base, refuse_damaged(PLAN_FORMAT, whole_plan(cursor), &error), &error);
}

static Status take_plan(EachCursor *cursor, int argc, sqlite3_value **argv, Error *error) {
  Host host = {((EachTable *)cursor->base.pVtab)->db, 0};
  if (argc == 0)
    return REFUSE(error, "there is no plan to read; pass what max_profit_plan returns, from a "
                         "subquery or from a table that comes earlier in FROM");
  if (sqlite3_value_type(argv[0]) == SQLITE_NULL)
    return STATUS_OK;
  Bytes given;
  TRY(read_stored(argv[0], PLAN_FORMAT, &given, error));
  cursor->plan.count = 0;
  TRY(array_reserve(&cursor->plan, ENVELOPE_BYTES, 1));
  TRY(array_append(&cursor->plan, given.at, bytes_left(&given), 1));
  return envelope_open(whole_plan(cursor), PLAN_FORMAT, &host, &cursor->rows, error);
}

static int each_filter(sqlite3_vtab_cursor *base, int index, const char *index_text, int argc,
                       sqlite3_value **argv) {
  (void)index, (void)index_text;
  EachCursor *cursor = (EachCursor *)base;
  Error error;
  cursor->rows.at = cursor->rows.end;
  cursor->step = -1;
  memset(&cursor->row, 0, sizeof cursor->row);
  Status status = take_plan(cursor, argc, argv, &error);
  return status == STATUS_OK ? each_next(base) : fail_cursor(base, status, &error);
}

static int each_eof(sqlite3_vtab_cursor *cursor) {
  return ((EachCursor *)cursor)->done;
}

static int each_column(sqlite3_vtab_cursor *base, sqlite3_context *context, int column) {
  const EachCursor *cursor = (EachCursor *)base;
  if (column == EACH_STEP)
    sqlite3_result_int64(context, cursor->step);
  else if (column == EACH_ARGUMENT)
    sqlite3_result_blob(context, cursor->plan.items, (int)cursor->plan.count, SQLITE_TRANSIENT);
  else
    result_cell(context, &cursor->row.cells[column - EACH_FIRST_STORED]);
  return SQLITE_OK;
}

/* An OR of two plans drops each rowid that it has seen, so rowids count from the checksum. */
static int each_rowid(sqlite3_vtab_cursor *base, sqlite3_int64 *rowid) {
  const EachCursor *cursor = (EachCursor *)base;
  *rowid = (sqlite3_int64)(word_at(cursor->rows.end) >> 2) + cursor->step;
  return SQLITE_OK;
}

const sqlite3_module *each_module(void) {
  static const sqlite3_module module = {.xConnect = each_connect,
                                        .xBestIndex = each_best_index,
                                        .xDisconnect = each_disconnect,
                                        .xOpen = each_open,
                                        .xClose = each_close,
                                        .xFilter = each_filter,
                                        .xNext = each_next,
                                        .xEof = each_eof,
                                        .xColumn = each_column,
                                        .xRowid = each_rowid};
  return &module;
}
