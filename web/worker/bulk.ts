// Moves a file's cells in, and a plan out, through SQLite's C API. sql.js would allocate for each
// cell and copy a BLOB byte by byte, which takes longer than solving.
import type { Statement } from "sql.js";
import { DAY_BYTES, type Plan } from "../plan";
import { handleOf, sqlite, value, withStatement } from "./database";

const SQLITE_NULL = 5;
const SQLITE_STATIC = 0;

const encoder = new TextEncoder();

/** Runs a statement on cells that hold no NUL. */
export function runOnCells(statement: Statement, cells: (string | null)[]): void {
  const text = `${cells.join("\0")}\0`;
  const most = 3 * text.length; // in UTF-8
  const start = sqlite._malloc(most);
  if (!start) throw new Error("out of memory");
  try {
    // The view lasts until the memory grows, and a static binding allocates nothing.
    const bytes = sqlite.HEAPU8.subarray(start, start + most);
    encoder.encodeInto(text, bytes);
    for (let place = 0, at = 0, end = 0; place < cells.length; place++, at = ++end) {
      while (bytes[end]) end++;
      if (cells[place] !== null)
        sqlite._sqlite3_bind_text(
          handleOf(statement),
          place + 1,
          start + at,
          end - at,
          SQLITE_STATIC,
        );
    }
    statement.run();
  } finally {
    sqlite._free(start);
  }
}

/** The one value of a query, where that is text of many megabytes. */
export function longText(sql: string): string {
  return withStatement(sql, (statement) => {
    statement.step();
    const start = sqlite._sqlite3_column_text(handleOf(statement), 0);
    const size = sqlite._sqlite3_column_bytes(handleOf(statement), 0);
    return new TextDecoder().decode(sqlite.HEAPU8.subarray(start, start + size));
  });
}

/** Prepares SQL in which ?1 is the plan. */
export type PlanQuery = <T>(sql: string, use: (statement: Statement) => T) => T;

/** The plan that `planSql` gives stays in the module's memory, and lasts until `use` returns. */
export function withPlan<T>(planSql: string, use: (query: PlanQuery) => T): T {
  return withStatement(planSql, (holder) => {
    holder.step();
    const start = sqlite._sqlite3_column_blob(handleOf(holder), 0);
    const size = sqlite._sqlite3_column_bytes(handleOf(holder), 0);
    return use((sql, read) =>
      withStatement(sql, (statement) => {
        sqlite._sqlite3_bind_blob(handleOf(statement), 1, start, size, SQLITE_STATIC);
        return read(statement);
      }),
    );
  });
}

/** The statement gives the day or NULL, price, position, equity, bought and sold, and may add the ask. */
export function readColumns(statement: Statement): Plan {
  const handle = handleOf(statement);
  const most = Number(value("SELECT count(*) FROM prices"));
  const days = new Uint8Array(most * DAY_BYTES);
  const columns = Array.from(statement.getColumnNames().slice(1), () => new Float64Array(most));
  // Asking for a type is a call into the module, and these columns are mostly 0 and never NULL.
  const mayBeNull = statement
    .getColumnNames()
    .map((name) => !/^(position|bought|sold)$/.test(name));
  let row = 0;
  for (; statement.step(); row++) {
    const day = sqlite._sqlite3_column_text(handle, 0);
    const heap = sqlite.HEAPU8; // another array whenever the memory grows
    for (let i = 0; day && heap[day + i]; i++) days[row * DAY_BYTES + i] = heap[day + i] ?? 0;
    for (let place = 1; place <= columns.length; place++) {
      const cell = sqlite._sqlite3_column_double(handle, place);
      const isNull =
        cell === 0 &&
        mayBeNull[place] &&
        sqlite._sqlite3_column_type(handle, place) === SQLITE_NULL;
      (columns[place - 1] as Float64Array)[row] = isNull ? NaN : cell;
    }
  }
  const column = (place: number) => columns[place]?.subarray(0, row) ?? new Float64Array();
  return {
    days: { text: days.subarray(0, row * DAY_BYTES), isUtc: false },
    price: column(0),
    position: column(1),
    equity: column(2),
    bought: column(3),
    sold: column(4),
    ask: column(5),
    minutes: new Float64Array(),
  };
}
