// Runs the user's SQL, and notices whether it changed the table.
import { messageOf } from "../problem";
import type { Contents, Requests, Table } from "../protocol";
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

/** Checksums of the table, as loaded and now. They are taken only once SQL may write. */
let checksums: { loaded: string; now: string } | undefined;

function checksum(): string {
  const take = () => {
    const { columns } = table("SELECT * FROM prices", [], 0);
    const cells = columns.map((name) => `group_concat(quote(${quoteName(name)}))`);
    let hash = 0x811c9dc5; // FNV-1a
    for (const cell of ["group_concat(rowid)", ...cells]) {
      const text = withStatement(`SELECT ${cell} FROM prices`, (row) => String(row.get([])[0]));
      for (let at = 0; at < text.length; at++)
        hash = Math.imul(hash ^ text.charCodeAt(at), 0x1000193);
    }
    return JSON.stringify([columns, hash]);
  };
  return firstAccepted([take], take) ?? "";
}

export function isEdited(): boolean {
  return checksums?.loaded !== checksums?.now;
}

export function forgetEdits(): void {
  checksums = undefined;
}

export function runSql(sql: string): ReturnType<Requests["runSql"]> {
  const mayWrite = MAY_WRITE.test(sql);
  if (mayWrite && !checksums) {
    const loaded = checksum();
    checksums = { loaded, now: loaded };
  }
  let result: Table | string = { columns: [], rows: [], cut: false };
  try {
    for (const statement of db.iterateStatements(sql)) result = countedTableOf(statement);
  } catch (error) {
    result = messageOf(error);
  }
  const before = checksums?.now;
  if (mayWrite && checksums) checksums.now = checksum();
  if (checksums?.now === before) return { result, isEdited: isEdited() };
  forget();
  const contents = firstAccepted([describeTable], describeTable) ?? NO_TABLE;
  return { result, contents, isEdited: isEdited() };
}
