// A file's symbols: their list, the rows that lack one, and the total of each.
import type { Choices, Series } from "../choices";
import { Problem, quoted, refusal } from "../problem";
import { MOST_TABLE_ROWS, type Requests, type Settings, type Table, type Value } from "../protocol";
import { quoteValue, type Rows, selectAllTotals, source, symbolIn } from "../sql";
import { columnsOf, table, value } from "./database";
import { doubtsOfAll } from "./doubts";
import { refuseBadCells } from "./faults";
import { unevenRows } from "./import/grid";
import type { Notation } from "./notation";
import { isEdited } from "./own_sql";
import { inOwnWords } from "./wording";

const MOST_SYMBOLS = 5000;
/** Finding a bad symbol's row takes several passes. */
const MOST_EXPLAINED = 10;

export const symbols: Requests["symbols"] = ({ table: from, column, control, mayBeBlank }) => {
  const name = symbolIn(column);
  const sql = `SELECT DISTINCT ${name} FROM ${from} WHERE ${name} NOT NULL`;
  const found = table(sql, [], MOST_SYMBOLS);
  if (found.cut)
    throw refusal(
      `${quoted(column)} has over ${MOST_SYMBOLS} different values. Choose another column.`,
      control,
    );
  const all = found.rows.map(String);
  if (mayBeBlank || all.length < 2 || !all.includes(""))
    return [...all.filter(Boolean), ...all.filter((symbol) => !symbol)];
  const row = Number(value(`SELECT rowid FROM ${from} WHERE ${name} = ''`));
  throw new Problem(`Row ${row} has no symbol in ${quoted(column)}. Choose what a blank means.`, {
    controls: ["blank_symbols", control],
    rows: [row],
    column,
    isQuestion: true,
  });
};

function allSymbols({ table, symbols: column }: Rows): string[] {
  return symbols({ table, column, control: "symbols", mayBeBlank: true });
}

/** Where some rows of the chosen symbol are at fault, this leads on to the other symbols. */
export function withOtherSymbols(problem: Problem, rows: Rows): Problem {
  const { cure } = problem;
  if (rows.symbol === null || cure.controls[0] !== "leave_out" || allSymbols(rows).length < 2)
    return problem;
  return new Problem(
    `${problem.message} This row is of ${quoted(rows.symbol)}: choose another symbol for the others’ totals.`,
    { ...cure, controls: [...cure.controls, "symbol"] },
  );
}

/** How many of the chosen symbol's rows are left out. An uneven row counts unless it is another's. */
export function countLeftOut(series: Series, rows: Rows): number {
  if (!series.leaveOut) return 0;
  const own = source({ ...rows, leftOut: [] }, `rowid IN (${rows.leftOut.join()})`);
  const uneven = isEdited(rows.table) ? [] : unevenRows(rows.table);
  const others = new Set(uneven.length && rows.symbol !== null ? allSymbols(rows) : []);
  others.delete(rows.symbol ?? "");
  const place = columnsOf(rows.table).indexOf(rows.symbols);
  const ownUneven = uneven.filter(({ cells }) => !others.has(cells[place]?.trim() ?? ""));
  return Number(value(`SELECT count(*) FROM ${own}`)) + ownUneven.length;
}

/** One bad symbol fails the query for all, so they are halved until it is alone. */
function totalsOf(settings: Settings, some?: string[]): [string, Value | Error][] {
  const among = some ? [`${symbolIn(settings.symbols)} IN (${some.map(quoteValue).join()})`] : [];
  try {
    const { rows } = table(selectAllTotals(settings, ...among), [], Infinity);
    return rows.map(([symbol, total = null]) => [String(symbol), total]);
  } catch (error) {
    const all = some ?? allSymbols(settings);
    if (all.length < 2) return all.map((symbol) => [symbol, error as Error]);
    const half = all.length >> 1;
    return [all.slice(0, half), all.slice(half)].flatMap((part) => totalsOf(settings, part));
  }
}

function whyNot(choices: Choices, settings: Settings, notation: Notation, error: Error): Problem {
  try {
    refuseBadCells(choices, notation);
  } catch (found) {
    return inOwnWords(found);
  }
  return inOwnWords(error, settings);
}

/** A symbol with a fault or a doubt comes first, with the reason in place of its total. */
export function allTotals(choices: Choices, settings: Settings, notation: Notation): Table | null {
  // A limit on cycles was worked out from the chosen symbol's days.
  if (!settings.symbols || "max_cycles" in settings.options) return null;
  const doubts = doubtsOfAll(choices.series, settings, notation.decimal);
  const good: Value[][] = [];
  const bad: Value[][] = [];
  for (const [symbol, total] of totalsOf(settings)) {
    let problem = symbol === settings.symbol ? undefined : doubts.get(symbol);
    if (!problem && !(total instanceof Error)) {
      good.push([symbol, total]);
      continue;
    }
    if (total instanceof Error && bad.length < MOST_EXPLAINED) {
      const own = { ...choices, series: { ...choices.series, symbol } };
      problem = whyNot(own, { ...settings, symbol }, notation, total);
    }
    const fact = problem?.message.replace(/\. [^”]*$/, ".") ?? "Its rows cannot be used.";
    bad.push([symbol, `No total. ${fact} Choose this symbol to go on.`]);
  }
  const rows = [...bad, ...good.sort((a, b) => Number(b[1]) - Number(a[1]))];
  return {
    columns: ["symbol", "total"],
    rows: rows.slice(0, MOST_TABLE_ROWS),
    cut: rows.length > MOST_TABLE_ROWS,
    count: rows.length,
  };
}
