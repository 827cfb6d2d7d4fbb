// The one database, and the ways in which the worker reads it.
import type { Database, SqlValue, Statement } from "sql.js";
import init from "wasm/max_profit.js";
import wasmBinary from "wasm/max_profit.wasm";
import { MOST_TABLE_ROWS, type Table, type Value } from "../protocol";

export let db: Database;

const library = init({ wasmBinary });

export async function openDatabase(): Promise<void> {
  const { Database } = await library;
  db?.close();
  db = new Database();
  db.run("PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF; PRAGMA cache_size = -300000");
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

export function table(sql: string, parameters: SqlValue[] = [], most = MOST_TABLE_ROWS): Table {
  return withStatement(sql, (statement) => {
    statement.bind(parameters);
    return tableOf(statement, most);
  });
}

export function value(sql: string, ...parameters: SqlValue[]): Value {
  return table(sql, parameters, 1).rows[0]?.[0] ?? null;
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
