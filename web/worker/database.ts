// The one database, and the ways in which the worker reads it.
import type { Database, SqlValue, Statement } from "sql.js";
import init, { type Library } from "wasm/max_profit.js";
import wasmBinary from "wasm/max_profit.wasm";
import { MOST_TABLE_ROWS, type Table, type Value } from "../protocol";

const MOST_COUNTING_MS = 2000;

export let sqlite: Library;
export let db: Database;

const library = init({ wasmBinary });

/** sql.js opens only emulated files, which hold a second copy and are copied whenever they grow. */
function moveToMemory(opened: Database & { db?: number }): void {
  const handle = sqlite._malloc(4);
  sqlite._sqlite3_close_v2(opened.db ?? 0);
  sqlite.cwrap("sqlite3_open", "number", ["string", "number"])(":memory:", handle);
  opened.db = sqlite.HEAPU32[handle / 4];
  sqlite._free(handle);
}

export async function openDatabase(): Promise<void> {
  sqlite = await library;
  db?.close();
  db = new sqlite.Database();
  moveToMemory(db);
}

export function handleOf(statement: Statement & { stmt?: number }): number {
  return statement.stmt ?? 0;
}

export function withStatement<T>(sql: string, use: (statement: Statement) => T): T {
  const statement = db.prepare(sql);
  try {
    return use(statement);
  } finally {
    statement.free();
  }
}

/** INTEGERs come as bigint, so that all 64 bits count. */
export function exactRow(statement: Statement): Value[] {
  // @ts-expect-error: the published types lack the second parameter
  return statement.get(null, { useBigInt: true });
}

export function tableOf(statement: Statement, most = MOST_TABLE_ROWS): Table {
  const rows: Value[][] = [];
  while (rows.length <= most && statement.step()) rows.push(exactRow(statement));
  return {
    columns: statement.getColumnNames(),
    rows: rows.slice(0, most),
    cut: rows.length > most,
  };
}

/** A query may never end, so the count is given up after a while. */
export function countedTableOf(statement: Statement): Table {
  const shown = tableOf(statement);
  if (!shown.cut) return shown;
  const deadline = Date.now() + MOST_COUNTING_MS;
  let count = shown.rows.length + 1;
  for (; statement.step(); count++) if (Date.now() > deadline) return shown;
  return { ...shown, count };
}

export function table(sql: string, parameters: SqlValue[] = [], most = MOST_TABLE_ROWS): Table {
  return withStatement(sql, (statement) => {
    statement.bind(parameters);
    return tableOf(statement, most);
  });
}

export function value(sql: string, ...parameters: SqlValue[]): Value {
  return table(sql, parameters, 1).rows[0]?.[0] ?? null;
}

export function columnsOf(name: string): string[] {
  return withStatement(`SELECT * FROM ${name}`, (statement) => statement.getColumnNames());
}

/** The first of the attempts that the extension does not refuse. */
export function firstAccepted<T, R>(attempts: T[], attempt: (choice: T) => R): R | undefined {
  for (const choice of attempts) {
    try {
      return attempt(choice);
    } catch {
      continue;
    }
  }
  return undefined;
}

export const DATE_ORDERS = ["dmy", "mdy", "ymd"];
