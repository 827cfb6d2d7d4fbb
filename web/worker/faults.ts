// Finds the rows that cannot be read, since the extension's errors name no row.
import { type Amount, AMOUNTS, type Choices, type Series, type TableName } from "../choices";
import { counted, Problem, quoted } from "../problem";
import { numberIn, quoteName, quoteValue, type Rows, source } from "../sql";
import { dayOf, marksOf } from "./cells";
import { columnsOf, DATE_ORDERS, value, withStatement } from "./database";
import { unevenRows } from "./import/grid";
import type { Notation } from "./notation";

/** With more, the column or its notation is wrong, and not the rows. */
const MOST_BAD_ROWS = 5000;

/** The cells that are read, and what for. */
export interface Reading {
  series: Series;
  question: Choices["question"] | "home";
}

interface Check {
  control: string;
  column: string;
  /** The SQL for the cell, and SQL that fails or is true on a bad row. */
  cell: string;
  isBad: string;
  /** What is wrong with a cell, and the controls besides the column's that may cure it. */
  explain(cell: string): [string, ...string[]];
}

interface Fault {
  check: Check;
  rows: number[];
}

/** A failing query does not say where, so the range is halved until it does. */
export function badRows(isBad: string, rows: Rows): number[] {
  const found: number[] = [];
  const sql = `SELECT rowid FROM ${source(rows, "rowid BETWEEN ?1 AND ?2", `(${isBad})`)}`;
  withStatement(sql, (query) => {
    const search = (first: number, last: number) => {
      const before = found.length;
      try {
        query.bind([first, last]);
        while (found.length <= MOST_BAD_ROWS && query.step()) found.push(Number(query.get()[0]));
      } catch {
        found.length = before;
        if (first >= last) return void found.push(first);
        const middle = Math.floor((first + last) / 2);
        search(first, middle);
        search(middle + 1, last);
      }
    };
    search(
      ...(["min", "max"].map((end) => Number(value(`SELECT ${end}(rowid) FROM ${rows.table}`))) as [
        number,
        number,
      ]),
    );
  });
  return found;
}

function amountChecks({ series, question }: Reading, { decimal }: Notation): Check[] {
  return Object.entries(series.amounts).map(([control, column]) => {
    const cell = quoteName(column);
    const number = numberIn(cell, decimal);
    const isNeeded = series.needed.includes(control as Amount);
    const noReturn = series.zeros === "missing" ? "< 0" : "<= 0";
    const test = isNeeded ? "IS NULL" : question === "return" ? noReturn : "= 'never'";
    const explain: Check["explain"] = (text) => {
      const what = `the ${AMOUNTS[control as Amount]} ${quoted(text)}`;
      const marks = marksOf(text);
      if (!text.trim()) return [`the ${AMOUNTS[control as Amount]} is missing`];
      if (!marks.length) return [`${what} is not a number`];
      if (marks.includes(decimal || ".")) return [`${what} is not above 0, so it has no return`];
      return [`${what} does not fit a decimal ${decimal === "," ? "comma" : "point"}`, "decimal"];
    };
    return { control, column, cell, isBad: `${number} ${test}`, explain };
  });
}

/** The extension skips a row with no price, whatever its day. */
function onPricedRows({ series, question }: Reading, { decimal }: Notation, test: string): string {
  if (question === "home") return test;
  const priced = Object.values(series.amounts).map(
    (column) => `${numberIn(quoteName(column), decimal)} NOT NULL`,
  );
  return `CASE WHEN ${priced.join(" OR ")} THEN ${test} END`;
}

function dayCheck(reading: Reading, notation: Notation, order: string): Check {
  const { series } = reading;
  const kind = notation.dates === "unix" ? "date" : notation.dayKind;
  const day = `max_profit_day(${notation.day}, ${kind === "number" ? "NULL" : quoteValue(order)})`;
  const isOfKind =
    kind === "number"
      ? `typeof(${day}) IN ('integer', 'real')`
      : `${day} GLOB '${kind === "time" ? "??:*" : "????-??-*"}'`;
  const explain: Check["explain"] = (text) => {
    const time = series.time && !notation.period ? ["time"] : [];
    if (!text.trim()) return [`the day${time.length ? " or its time" : ""} is missing`, ...time];
    const what = `the day ${quoted(text)}`;
    if (/^\s*1\d\d([-/.]\d\d?){2}\b/.test(text))
      return [`${what} needs its year in full in the file (in Taiwan, 113 is 2024)`];
    if (dayOf(text) === undefined) return [`${what} is not a date or a time`, ...time];
    if (dayOf(text, [order]) !== undefined) return [`${what} is not written like the other days`];
    return [`${what} does not fit the order of the dates`, "dates"];
  };
  const isBad = onPricedRows(reading, notation, `(${isOfKind}) IS NOT 1`);
  return { control: "day", column: series.day, cell: notation.day, isBad, explain };
}

function periodCheck(reading: Reading, notation: Notation): Check {
  const test = `coalesce(max_profit_day(${notation.period}) GLOB '????-??-*', 1)`;
  return {
    control: "time",
    column: reading.series.time,
    cell: quoteName(reading.series.time),
    isBad: onPricedRows(reading, notation, test),
    explain: (text) => [`${quoted(text)} is not a time of day or a period's number`],
  };
}

/** Each row comes once, under its first fault. */
function findFaults(reading: Reading, notation: Notation, symbol: string | null): Fault[] {
  const { table, symbols } = reading.series;
  const rows = { table, symbols, symbol, leftOut: [] as number[] };
  const find = (check: Check) => ({ check, rows: badRows(check.isBad, rows) });
  const faults: Fault[] = [];
  const add = (fault: Fault) => {
    if (fault.rows.length > MOST_BAD_ROWS) throw problemOf(table, [fault]);
    if (fault.rows.length) faults.push(fault);
    rows.leftOut.push(...fault.rows);
  };
  for (const check of amountChecks(reading, notation)) add(find(check));
  // The bad days are those of the order that reads the most.
  let fewest: Fault | undefined;
  for (const order of notation.dates ? [notation.dates] : DATE_ORDERS) {
    if (fewest?.rows.length === 0) break;
    const fault = find(dayCheck(reading, notation, order));
    if (!fewest || fault.rows.length < fewest.rows.length) fewest = fault;
  }
  if (fewest) add(fewest);
  if (notation.period) add(find(periodCheck(reading, notation)));
  return faults;
}

function others(count: number): string {
  if (count > MOST_BAD_ROWS) return " Thousands of other rows cannot be read either.";
  return count > 1 ? ` ${counted(count - 1, "more row")} cannot be read.` : "";
}

function problemOf(table: TableName, faults: Fault[]): Problem {
  const [{ check, rows: [row = 0] = [] }] = faults as [Fault];
  const rows = faults.flatMap((fault) => fault.rows);
  const cell = value(`SELECT ${check.cell} FROM ${table} WHERE rowid = ?`, row);
  const [wrong, ...cures] = check.explain(String(cell ?? ""));
  const isMost =
    rows.length > Math.min(MOST_BAD_ROWS, Number(value(`SELECT count(*) - 1 FROM ${table}`)));
  return new Problem(
    `Row ${row}, column ${quoted(check.column)}: ${wrong}.${others(rows.length)} ${
      isMost ? "Check how the column is read." : "Mend the file, or leave such rows out."
    }`,
    {
      controls: isMost ? [...cures, check.control] : ["leave_out", ...cures],
      rows,
      column: check.column,
    },
  );
}

/** Throws if a cell of the chosen symbol cannot be read. */
export function refuseBadCells(reading: Reading, notation: Notation): void {
  const faults = findFaults(reading, notation, reading.series.symbol);
  if (faults.length) throw problemOf(reading.series.table, faults);
}

/** Those of every symbol, so that all totals leave them out. */
export function unreadableRows(reading: Reading, notation: Notation): number[] {
  const faults = findFaults(reading, notation, null);
  const rows = faults.flatMap((fault) => fault.rows).sort((a, b) => a - b);
  if (rows.length && rows.length === Number(value(`SELECT count(*) FROM ${reading.series.table}`)))
    throw problemOf(reading.series.table, faults);
  return rows;
}

export function refuseUnevenRows(table: TableName): void {
  const uneven = unevenRows(table);
  if (!uneven[0]) return;
  const { row, cells } = uneven[0];
  const rows = uneven.map((one) => one.row);
  const even = Number(value(`SELECT count(*) FROM ${table}`));
  const [, number] = /(?:^|\0)(-?[\d.]+\0\d+)(?:\0|$)/.exec(cells.slice(1).join("\0")) ?? [];
  // Leaving these out would keep only the whole prices.
  if (number && cells.length > columnsOf(table).length && uneven.length >= even)
    throw new Problem(
      `Row ${row} has ${counted(cells.length, "cell")}, so ${quoted(number.replace("\0", ","))} may be one number that its comma has split.${others(uneven.length)} Export the file with semicolons between the cells, or with decimal points.`,
      { controls: ["file"], rows },
    );
  throw new Problem(
    `Row ${row} has ${counted(cells.length, "cell")}, which does not fit the columns.${others(uneven.length)} Check the separator and the header row, or mend the file.${even ? " Or leave such rows out." : ""}`,
    { controls: [...(even ? ["leave_out"] : []), "separator", "header"], rows },
  );
}
