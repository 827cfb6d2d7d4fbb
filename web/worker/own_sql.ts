// Runs the user's SQL, and notices whether it changed a file's table.
import { type TableName, TABLES } from "../choices";
import { messageOf } from "../problem";
import type { Contents, Edit, Requests, Table } from "../protocol";
import { quoteName } from "../sql";
import { countedTableOf, db, firstAccepted, table, withStatement } from "./database";
import { describeTable } from "./import/columns";
import { forget } from "./memory";

const MAY_WRITE = /\b(insert|update|delete|replace|create|drop|alter|rollback|vacuum)\b/i;
const NO_TABLE: Contents = {
  columns: [],
  count: 0,
  proposal: { day: "", time: "", price: "", symbols: "" },
};

/** Checksums of each table, as loaded and now. They are taken only once SQL may write. */
const checksums = new Map<TableName, { loaded: string; now: string }>();

function checksum(from: TableName): string {
  const take = () => {
    const { columns } = table(`SELECT * FROM ${from}`, [], 0);
    const cells = columns.map((name) => `group_concat(quote(${quoteName(name)}))`);
    let hash = 0x811c9dc5; // FNV-1a
    for (const cell of ["group_concat(rowid)", ...cells]) {
      const text = withStatement(`SELECT ${cell} FROM ${from}`, (row) => String(row.get([])[0]));
      for (let at = 0; at < text.length; at++)
        hash = Math.imul(hash ^ text.charCodeAt(at), 0x1000193);
    }
    return JSON.stringify([columns, hash]);
  };
  return firstAccepted([take], take) ?? "";
}

export function isEdited(name: TableName): boolean {
  return checksums.get(name)?.loaded !== checksums.get(name)?.now;
}

export function forgetEdits(name: TableName): void {
  checksums.delete(name);
}

function editOf(name: TableName): Edit[] {
  const sums = checksums.get(name);
  const now = checksum(name);
  if (!sums || sums.now === now) return [];
  sums.now = now;
  const contents = firstAccepted([name], describeTable) ?? NO_TABLE;
  return [{ table: name, contents, isEdited: isEdited(name) }];
}

export function runSql(sql: string): ReturnType<Requests["runSql"]> {
  const atRisk = MAY_WRITE.test(sql) ? TABLES : [];
  for (const name of atRisk.filter((one) => !checksums.has(one))) {
    const loaded = checksum(name);
    checksums.set(name, { loaded, now: loaded });
  }
  // It may change the recipe's tables too.
  if (atRisk.length) forget();
  let result: Table | string = { columns: [], rows: [], cut: false };
  try {
    for (const statement of db.iterateStatements(sql)) result = countedTableOf(statement);
  } catch (error) {
    result = messageOf(error);
  }
  return { result, edits: atRisk.flatMap(editOf) };
}
