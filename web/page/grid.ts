// The file's own rows, with the header, the chosen columns and the rows at fault marked.
import { AMOUNTS, nameIn, type TableName } from "../choices";
import { counted, type Cure } from "../problem";
import type { GridRow } from "../protocol";
import { byId, element } from "./dom";
import { valueOf } from "./form/controls";

const ROLES = { day: "day", time: "time", symbols: "symbol", direction: "direction", ...AMOUNTS };

interface Marks extends Pick<Cure, "column"> {
  faults: Set<number>;
  /** Left out by the user's choice. */
  unreadable: Set<number>;
}

function rolesOf(table: TableName, column: string): string {
  const roles = Object.entries(ROLES).filter(([name]) => valueOf(nameIn(table, name)) === column);
  return roles.map(([, role]) => role).join(", ");
}

function rowElement(
  { row, cells, reason }: GridRow,
  columns: string[],
  roles: string[],
  marks: Marks,
) {
  const isFault = marks.faults.has(row);
  const why = marks.unreadable.has(row) ? "unreadable" : reason;
  const state = isFault ? "fault" : why === "header" ? "header" : why ? "left-out" : "";
  const label = state === "left-out" ? `left out: ${why}` : isFault ? "⚠" : state;
  const cell = (place: number) => {
    const isBad = isFault && (!marks.column || marks.column === columns[place]);
    const classes = [roles[place] && state !== "left-out" && "chosen", isBad && "bad"];
    return element("td", classes.filter(Boolean).join(" "), cells[place] ?? "");
  };
  const heading = element("th", "", `${row} ${label}`.trim());
  return element("tr", state, heading, ...roles.map((_, place) => cell(place)));
}

export function showGrid(table: TableName, rows: GridRow[], columns: string[], marks: Marks): void {
  const width = Math.max(columns.length, ...rows.map(({ cells }) => cells.length));
  const roles = Array.from({ length: width }, (_, place) =>
    columns[place] ? rolesOf(table, columns[place]) : "",
  );
  const header = rows.find(({ reason }) => reason === "header")?.cells ?? [];
  const headings = roles.map((role, place) => {
    const name = columns[place] === header[place] ? "" : (columns[place] ?? "");
    return element("th", role && "chosen", element("b", "", role), name && ` ${name}`);
  });
  const body = rows.flatMap((one, index) => {
    const follows = one.row === (rows[index - 1]?.row ?? one.row - 1) + 1;
    const gap = follows ? [] : [element("tr", "gap", element("th", "", "⋮"))];
    return [...gap, rowElement(one, columns, roles, marks)];
  });
  const grid = byId(nameIn(table, "grid"));
  const head = element("thead", "", element("tr", "", element("th", "", "Row"), ...headings));
  const made = element("table", "", head, element("tbody", "", ...body));
  if (made.isEqualNode(grid.firstChild)) return;
  grid.replaceChildren(made);
  const fault = grid.querySelector<HTMLElement>(".fault");
  if (fault) grid.scrollTop = fault.offsetTop - grid.clientHeight / 2;
}

export function clearGrid(table: TableName): void {
  byId(nameIn(table, "grid")).replaceChildren();
  byId(nameIn(table, "left-out")).textContent = "";
}

export function showLeftOut(table: TableName, leftOut: Record<string, number[]>): void {
  const reasons = Object.entries(leftOut).filter(
    ([reason, rows]) => reason !== "header" && rows.length,
  );
  const counts = reasons.map(([reason, rows]) => counted(rows.length, reason));
  byId(nameIn(table, "left-out")).textContent = counts.length
    ? `Left out: ${counts.join(", ")}.`
    : "";
}
