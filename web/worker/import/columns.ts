// Proposes the columns whose meaning is sure. The page asks for the others.
import type { TableName } from "../../choices";
import type { Contents, Proposal } from "../../protocol";
import { dayOf, isFilled, type Kind, kindOfMost, MIDNIGHT } from "../cells";
import { DATE_ORDERS, table, value } from "../database";
import { isQuantity, type Meaning, meaningsOf } from "./headings";

const SAMPLE_ROWS = 200;
/** Enough to tell a column's kind. */
const FEW_CELLS = 12;

interface Column {
  name: string;
  meaning?: Meaning;
  kind: Kind;
  cells: string[];
}

function only(columns: Column[]): Column | undefined {
  return columns.length === 1 ? columns[0] : undefined;
}

function distinct({ cells }: Column): number {
  return new Set(cells).size;
}

/** Whether each row is later than the one before it, or earlier: 1, -1, or 0 if it cannot tell. */
function directions({ cells }: Column): number[] {
  const [days = []] = DATE_ORDERS.map((order) => cells.map((cell) => dayOf(cell, [order]))).sort(
    (a, b) => b.filter(Boolean).length - a.filter(Boolean).length,
  ) as string[][];
  return days.map(
    (day, row) => Number(day > (days[row - 1] ?? day)) - Number(day < (days[row - 1] ?? day)),
  );
}

function proposeDay(columns: Column[]): Column | undefined {
  const named = columns.filter(({ meaning }) => meaning === "day");
  // Cells that fail to read are no reason to take another column.
  const unreadable = only(named.filter(({ kind }) => kind === "text"));
  if (unreadable && !named.some(({ kind }) => kind === "date")) return unreadable;
  const dates = columns.filter(({ kind }) => kind === "date");
  if (dates.length > 1) {
    // Columns that order the rows alike give one total, so the finest will do.
    const [first = [], ...others] = dates.map(directions);
    if (others.some((signs) => signs.some((sign, row) => sign * (first[row] ?? 0) < 0)))
      return only(dates.filter((column) => named.includes(column)));
  }
  const [finest] = dates.sort((a, b) => distinct(b) - distinct(a));
  const [first] = columns;
  return (
    finest ??
    named[0] ??
    columns.find(({ kind }) => kind === "time") ??
    columns.find(({ meaning }) => meaning === "time" || meaning === "period") ??
    (columns.length === 2 && first && isRising(first) ? first : undefined)
  );
}

/** A month's or a day's number, beside the rest of its date, starts again and again. */
function isPartOfDate(day: Column, columns: Column[]): boolean {
  const steps = day.cells.slice(1).map((cell, row) => Number(cell) - Number(day.cells[row]));
  const turns = steps.some((step) => step > 0) && steps.some((step) => step < 0);
  const isRest = (other: Column) =>
    other !== day && other.kind === "number" && other.meaning === "time";
  return day.kind === "number" && turns && columns.some(isRest);
}

function isRising({ cells, meaning }: Column): boolean {
  const numbers = cells.map(Number);
  return (
    (!meaning || meaning === "index") &&
    numbers.every((number, row) => Number.isInteger(number) && number > (numbers[row - 1] ?? -1))
  );
}

function isIndex({ cells, meaning }: Column): boolean {
  const first = Number(cells[0]);
  return meaning === "index" && first <= 1 && cells.every((cell, row) => +cell === first + row);
}

function proposeTime(others: Column[], day: Column): Column | undefined {
  const hasClock = (cell: string) =>
    (distinct(day) < day.cells.length ? cell.replace(MIDNIGHT, "") : cell).includes(":");
  if (day.cells.some(hasClock)) return undefined;
  const clock = others.find(({ kind }) => kind === "time");
  const periods = others.filter(
    ({ meaning, kind }) => kind === "number" && (meaning === "period" || meaning === "time"),
  );
  return clock ?? (distinct(day) < day.cells.length ? only(periods) : undefined);
}

function proposeSymbols(others: Column[], day?: Column): Column | undefined {
  const names = others.filter(
    (column) =>
      column.kind === "text" &&
      distinct(column) < column.cells.length &&
      column.cells.filter(isFilled).every((cell) => /^\s*\p{L}{2}/u.test(cell)),
  );
  // Under no known heading, a column is surely the symbol only if it is all that could be.
  const isOneSeries = day && distinct(day) === day.cells.length;
  const alone =
    others.length === 2 && isOneSeries ? names.filter((one) => distinct(one) === 1) : [];
  return (
    others.find(({ meaning }) => meaning === "symbol") ??
    only(names.filter(({ meaning }) => meaning === "name")) ??
    only(
      alone.filter(
        ({ meaning, cells }) => !meaning && !/\d|^(null|nan?|none)$/i.test(cells[0] ?? ""),
      ),
    )
  );
}

function proposePrice(others: Column[]): Column | undefined {
  for (const wanted of ["close", "lastPrice", "price"]) {
    const named = others.filter(({ meaning }) => meaning === wanted);
    if (named.length) return only(named);
  }
  const lone = only(others);
  return lone && isQuantity(lone.name) ? undefined : lone;
}

function propose(columns: Column[]): Proposal {
  const likely = proposeDay(columns);
  const day = likely && isPartOfDate(likely, columns) ? undefined : likely;
  let others = columns.filter(
    (column) =>
      column !== day &&
      !isIndex(column) &&
      !(column.kind === "empty" && column.meaning === "index"),
  );
  const time = day && proposeTime(others, day);
  others = others.filter((column) => column !== time);
  const symbols = proposeSymbols(others, day);
  const price = proposePrice(others.filter((column) => column !== symbols));
  const name = (column?: Column) => column?.name ?? "";
  return { day: name(day), time: name(time), price: name(price), symbols: name(symbols) };
}

export function describeTable(from: TableName): Contents {
  const { columns, rows } = table(`SELECT * FROM ${from}`, [], SAMPLE_ROWS);
  // A second "Close" was named Close_2, and makes the first one unsure.
  const headings = columns.map((name) => {
    const base = name.replace(/_\d+$/, "");
    return base === "column" ? "" : columns.includes(base) ? base : name;
  });
  const meanings = meaningsOf(headings);
  const proposal = propose(
    columns.map((name, place) => {
      const cells = rows.map((row) => String(row[place] ?? ""));
      const kind = kindOfMost(cells.filter(isFilled).slice(0, FEW_CELLS));
      return { name, meaning: meanings[place], kind, cells };
    }),
  );
  return { columns, count: Number(value(`SELECT count(*) FROM ${from}`)), proposal };
}
