// The file's rows by their numbers: those in the table, and those that were set aside.
import type { TableName } from "../../choices";
import type { GridRow } from "../../protocol";
import { firstAccepted, table } from "../database";

const FIRST_ROWS = 30;
const LAST_ROWS = 3;
const MOST_MARKED_ROWS = 100;

/** In the file's order, but for its closing lines. */
export const setAside: Record<TableName, Map<number, Required<GridRow>>> = {
  prices: new Map(),
  market: new Map(),
};

export function unevenRows(name: TableName): GridRow[] {
  return [...setAside[name].values()].filter(({ reason }) => reason === "uneven row");
}

export function tableRows(name: TableName, clauses: string): GridRow[] {
  // The user's SQL may have dropped the table.
  const found = firstAccepted([clauses], () => table(`SELECT rowid, * FROM ${name} ${clauses}`));
  return (found?.rows ?? []).map(([row, ...cells]) => ({
    row: Number(row),
    cells: cells.map((cell) => String(cell ?? "")),
  }));
}

export function grid(name: TableName, around: number[], withAside: boolean): GridRow[] {
  const aside = withAside ? [...setAside[name].values()] : [];
  const shown = [...aside.slice(0, 2 * MOST_MARKED_ROWS), ...aside.slice(-MOST_MARKED_ROWS)];
  const marked = around.slice(0, MOST_MARKED_ROWS);
  const near = marked.flatMap((row) => [row - 1, row, row + 1]);
  const rows = [
    ...tableRows(name, `ORDER BY rowid LIMIT ${FIRST_ROWS}`),
    ...tableRows(name, `ORDER BY rowid DESC LIMIT ${LAST_ROWS}`),
    ...tableRows(name, `WHERE rowid IN (${near.join()})`),
    ...shown,
    ...(withAside ? near.flatMap((row) => setAside[name].get(row) ?? []) : []),
  ];
  return [...new Map(rows.map((one) => [one.row, one])).values()].sort((a, b) => a.row - b.row);
}
