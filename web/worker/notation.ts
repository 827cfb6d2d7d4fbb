// How the chosen columns are written: their decimal mark, and the form of their days.
import type { Series, TableName } from "../choices";
import { openChoice, quoted, refusal } from "../problem";
import { quoteName, quoteValue, type Rows, source } from "../sql";
import { dayOf, type Kind, kindOfMost, marksOf, MIDNIGHT, TIME_SPAN } from "./cells";
import { DATE_ORDERS, firstAccepted, table, value, withStatement } from "./database";
import { badRows } from "./faults";
import { remembered } from "./memory";

const SAMPLE_ROWS = 12;
const VOTING_CELLS = 25;
const YEAR_LAST = /^\s*\d\d?[-/.]\d\d?[-/.]\d/;
const THOUSANDS_OR_FRACTION = /^\D*[1-9]\d{0,2}[.,]\d{3}\D*$/;
/** Such as 2024013112 or 202401311200, which are in the range of Unix times. */
const CALENDAR_DIGITS = /^(19|20)\d\d(0[1-9]|1[0-2])[0-3]\d[0-2]\d([0-5]\d)?$/;
/** In seconds, from 1973 to 2099. */
const UNIX_RANGE = [1e8, 4102444800] as const;

export interface Notation {
  /** As chosen, or as the file shows, or "". */
  dates: string;
  /** "" if no cell has one. */
  decimal: string;
  /** SQL expressions. `period` orders the rows of one day, and may be "". */
  day: string;
  period: string;
  dayKind: Kind;
  /** The first few values of `day`. */
  days: string[];
}

export function sampleOf(expression: string, rows: Rows, most = SAMPLE_ROWS): string[] {
  const sql = `SELECT ${expression} FROM ${source(rows, `trim(${expression}) <> ''`)}`;
  return table(sql, [], most).rows.map(String);
}

/** One odd cell must not put the blame on all the others. */
function commonerMark(from: TableName, name: string, first: string): string {
  const sql = `SELECT ${name} FROM ${from} WHERE ${name} GLOB '*[.,][0-9]*'`;
  const votes = table(sql, [], VOTING_CELLS).rows.map((cell) => marksOf(String(cell)).join(""));
  const count = (mark: string) => votes.filter((vote) => vote === mark).length;
  const other = first === "." ? "," : ".";
  return count(other) > count(first) ? other : first;
}

/**
 * The mark of the cells that fit only one. If all fit both, the user must say: the extension
 * doubts 1.010 beside 970, but takes a column such as 18.250 and 18.310 for fractions.
 */
function decimalMark(from: TableName, columns: string[]): string {
  let unsure: string | undefined;
  for (const name of columns.map(quoteName)) {
    const sql = `SELECT DISTINCT ${name} FROM ${from} WHERE typeof(${name}) = 'text' AND ${name} GLOB '*[.,][0-9]*'`;
    const mark = withStatement(sql, (cells) => {
      while (cells.step()) {
        const cell = String(cells.get()[0]);
        const isUnsure = THOUSANDS_OR_FRACTION.test(cell);
        if (isUnsure && unsure) continue;
        const marks = marksOf(cell);
        if (marks.length === 1) return marks[0];
        if (isUnsure && marks.length) unsure = cell;
      }
      return undefined;
    });
    if (mark) return commonerMark(from, name, mark);
  }
  if (!unsure) return "";
  throw openChoice(
    `Choose the decimal mark: ${quoted(unsure)} could be ${unsure.replace(/\D/g, "")}, or a thousandth of that.`,
    "decimal",
  );
}

/** What makes a date of Jan-24 or 24-Jan, if 24 is the year. */
function monthPrefix(cell = ""): string {
  const prefix = /^\p{L}+\W+\d\d$/u.test(cell)
    ? "1 "
    : /^\d\d\W+\p{L}+\.?$/u.test(cell)
      ? "20"
      : "";
  return prefix && dayOf(cell) === undefined && dayOf(prefix + cell) ? prefix : "";
}

/** A time of day joins its date, and a period number orders the date's rows. */
function dayAndPeriod(series: Series, rows: Rows): [string, string] {
  const name = quoteName(series.day);
  const days = sampleOf(name, rows);
  const prefix = monthPrefix(days[0]);
  if (prefix && series.dates === "months") return [`'${prefix}' || ${name}`, ""];
  if (prefix)
    throw openChoice(
      `${quoted(days[0] ?? "")} could hold a year or a day. For a year, choose “Month and year” for the dates. For a day, add the year in the file.`,
      "dates",
    );
  // A spreadsheet's serial days may have a decimal comma.
  const isSerial = days.some((cell) => /^\d{5},\d+$/.test(cell));
  const day = isSerial ? `replace(${name}, ',', '.')` : name;
  if (!series.time) return [day, ""];
  if (series.time === series.day)
    throw refusal("The day and the time are one column. Choose no time column.", "time");
  const time = quoteName(series.time);
  const times = sampleOf(time, rows);
  if (kindOfMost(times) !== "time") return [day, time];
  const isSpan = times.some((cell) => TIME_SPAN.test(cell));
  const start = isSpan ? `substr(${time}, 1, instr(${time}, ':') + 2)` : time;
  const [midnight] = MIDNIGHT.exec(days[0] ?? "") ?? [];
  const isBareDate =
    kindOfMost(days) === "date" && !days.some((cell) => cell.replace(MIDNIGHT, "").includes(":"));
  const date = midnight ? `replace(${day}, ${quoteValue(midnight)}, '')` : day;
  // Without its time, a row would pass for midnight.
  return isBareDate ? [`${date} || ' ' || nullif(trim(${start}), '')`, ""] : [day, start];
}

/** By the first and last days, which must be in one unit. */
function areUnixTimes(day: string, rows: Rows, first = ""): boolean {
  if (!Number(first)) return false;
  const last = value(
    `SELECT ${day} FROM ${source(rows, `${day} GLOB '*[0-9]*'`)} ORDER BY rowid DESC LIMIT 1`,
  );
  const ends = [first, String(last)];
  const fits = (unit: number) =>
    ends.every((end) => +end / unit >= UNIX_RANGE[0] && +end / unit < UNIX_RANGE[1]);
  return [1, 1e3, 1e6, 1e9].some(fits) && !ends.every((end) => CALENDAR_DIGITS.test(end));
}

/** The order of day and month that all symbols share, which one alone may not show. */
function sharedOrder(day: string, name: TableName): string {
  const read = (order: string) => `max_profit_day(${day}, ${quoteValue(order)})`;
  const readsAll = (order: string) => value(`SELECT count(${read(order)}) FROM ${name}`);
  const [fitting, another] = DATE_ORDERS.filter((order) => firstAccepted([order], readsAll));
  if (fitting) return another ? "" : fitting;
  const all = { table: name, symbols: "", symbol: null, leftOut: [] };
  const [dmy = [], mdy = []] = ["dmy", "mdy"].map((order) => badRows(`${read(order)} = ''`, all));
  if (dmy.length !== mdy.length) return dmy.length < mdy.length ? "dmy" : "mdy";
  if (dmy.join() === mdy.join()) return "";
  throw openChoice(
    "Some dates start with their day, and some with their month. Choose the order of the dates.",
    "dates",
  );
}

function datesOf(
  { dates, table: name, symbols }: Series,
  day: string,
  rows: Rows,
  first = "",
): string {
  if (dates) return dates === "months" ? "" : dates;
  if (symbols && YEAR_LAST.test(first))
    return remembered(`order ${name}`, day, () => sharedOrder(day, name));
  return areUnixTimes(day, rows, first) ? "unix" : "";
}

export function notationOf(series: Series): Notation {
  const rows = { ...series, leftOut: [] };
  const [day, period] = dayAndPeriod(series, rows);
  const days = sampleOf(day, rows);
  const decimal = series.decimal || decimalMark(series.table, Object.values(series.amounts));
  const dates = datesOf(series, day, rows, days[0]);
  return { dates, decimal, day, period, dayKind: kindOfMost(days), days };
}
