// How the chosen columns are written: their decimal mark, and the form of their days.
import type { Series } from "../choices";
import { openChoice, quoted, refusal } from "../problem";
import { quoteName, type Rows, source } from "../sql";
import { type Kind, kindOfMost, marksOf, TIME_SPAN } from "./cells";
import { table, withStatement } from "./database";

const SAMPLE_ROWS = 12;
const THOUSANDS_OR_FRACTION = /^\D*[1-9]\d{0,2}[.,]\d{3}\D*$/;

export interface Notation {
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

/**
 * The mark of the first cell that fits only one. If all fit both, the user must say: the extension
 * doubts 1.010 beside 970, but takes a column such as 18.250 and 18.310 for fractions.
 */
function decimalMark(columns: string[]): string {
  let unsure: string | undefined;
  for (const name of columns.map(quoteName)) {
    const sql = `SELECT DISTINCT ${name} FROM prices WHERE typeof(${name}) = 'text' AND ${name} GLOB '*[.,][0-9]*'`;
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
    if (mark) return mark;
  }
  if (!unsure) return "";
  throw openChoice(
    `Choose the decimal mark: ${quoted(unsure)} could be ${unsure.replace(/\D/g, "")}, or a thousandth of that.`,
    "decimal",
  );
}

/** A time of day joins its date, and a period number orders the date's rows. */
function dayAndPeriod(series: Series, rows: Rows): [string, string] {
  const name = quoteName(series.day);
  const days = sampleOf(name, rows);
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
  const isBareDate = kindOfMost(days) === "date" && !days.some((cell) => cell.includes(":"));
  // Without its time, a row would pass for midnight.
  return isBareDate ? [`${day} || ' ' || nullif(trim(${start}), '')`, ""] : [day, start];
}

export function notationOf(series: Series): Notation {
  const rows = { ...series, leftOut: [] };
  const [day, period] = dayAndPeriod(series, rows);
  const days = sampleOf(day, rows);
  const decimal = series.decimal || decimalMark(Object.values(series.amounts));
  return { decimal, day, period, dayKind: kindOfMost(days), days };
}
