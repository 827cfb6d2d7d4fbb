// What to ask about prices that the extension would accept, though they may not be what they seem.
import { type Amount, AMOUNTS, nameIn, type Series } from "../choices";
import { doubt, Problem, quoted } from "../problem";
import { numberIn, quoteName, type Rows, source, symbolIn } from "../sql";
import { isFilled, kindOfMost } from "./cells";
import { columnsOf, table, value } from "./database";
import { badRows } from "./faults";
import { isAdjusted } from "./import/headings";
import { remembered } from "./memory";

const SAMPLE_ROWS = 200;
const FEW_CELLS = 12;
const MOST_SERIES = 50;
/** A split moves a close against its adjusted twin by more, and a usual dividend by less. */
const JUMP = 1.1;
const CENTS = /¢|(?<!\p{L})(c|ct|cents?|p|pence|[øö]re|rp)\.?\s*(\/|per\b|_)\s*[km]wh/iu;
const WHOLE_MONEY = /(\p{Sc}|[A-Z]{3}|[Ee]uro?)\s*(\/|per\b|_)\s*[kKmM][wW][hH]/u;

/** `chosen` is the unit in words, such as "kW" or "cents per MWh". */
export function askUnit({ amounts }: Series, chosen: string, control: string): void {
  const unitIn = (text: string) => /(?<![a-z])[km]?Wh?(?![a-z])/i.exec(text)?.[0];
  for (const heading of Object.values(amounts)) {
    const unit = unitIn(heading);
    const cents = CENTS.test(heading);
    const money = cents ? "cents per " : WHOLE_MONEY.test(heading) ? "whole units per " : "";
    const isOtherMoney = money && cents !== CENTS.test(chosen);
    if (unit && (isOtherMoney || unit.toLowerCase() !== unitIn(chosen)?.toLowerCase()))
      throw doubt(
        control,
        `The heading ${quoted(heading)} says ${isOtherMoney ? money : ""}${unit}, but the unit chosen is ${chosen}.`,
        control,
      );
  }
}

/** How the cells of a column look like symbols, if they do. */
function likeSymbols(cells: string[]): string | undefined {
  const filled = cells.filter(isFilled);
  const names = [...new Set(filled)];
  if (names.length < 2 || names.length > Math.min(MOST_SERIES, cells.length / 2)) return undefined;
  if (kindOfMost(names.slice(0, FEW_CELLS)) !== "text") return undefined;
  const examples = names.slice(0, 2).map(quoted).join(" and ");
  if (filled.filter((cell, row) => cell !== filled[row - 1]).length > names.length)
    return `${examples} take turns`;
  return cells[0] && filled.length < cells.length ? `${examples} each head some rows` : undefined;
}

export function askSymbols(series: Series, rows: Rows): void {
  const used = [series.day, series.time, series.symbols, ...Object.values(series.amounts)];
  const sample = table(`SELECT * FROM ${source(rows)}`, [], SAMPLE_ROWS);
  sample.columns.forEach((column, place) => {
    const cells = sample.rows.map((row) => String(row[place] ?? "").trim());
    const sign = !used.includes(column) && likeSymbols(cells);
    if (sign)
      throw doubt(
        nameIn(series.table, "turns"),
        `The rows are taken as one series, though ${sign} in ${quoted(column)}. If they are several, choose that as the symbol column.`,
        "symbols",
      );
  });
}

/** The first doubtful row of each symbol. */
type Doubts = Map<string, Problem>;

function groupOf({ symbols }: Rows): string {
  return symbols ? symbolIn(symbols) : "''";
}

function doubtsBy(sql: string, word: (row: number) => Problem): Doubts {
  const { rows } = table(sql, [], Infinity);
  return new Map(rows.map(([symbol, row]) => [String(symbol), word(Number(row))]));
}

/** Other symbols, and columns that are not used, may have cells that are no numbers. */
function readable(rows: Rows, number: string): Rows {
  return { ...rows, leftOut: [...rows.leftOut, ...badRows(`${number} = 'never'`, rows)] };
}

/** A 0 is likely a price where others come near it, as on a market for power. The demo asks alike. */
function zeros(series: Series, rows: Rows, decimal: string): Doubts {
  if (series.zeros) return new Map();
  const found = Object.entries(series.amounts).flatMap(([control, column]) => {
    const [name, number] = [quoteName(column), numberIn(quoteName(column), decimal)];
    if (!value(`SELECT 1 FROM ${source(rows, `${name} NOT GLOB '*[1-9]*'`, `${name} GLOB '*0*'`)}`))
      return [];
    const sql = `WITH levels AS (SELECT ${groupOf(rows)} AS symbol, ${number} AS number, min(rowid) AS row
        FROM ${source(readable(rows, number), `${number} NOT NULL`)} GROUP BY 1, 2),
      ranked AS (SELECT *, avg(number) OVER (PARTITION BY symbol) AS mean, row_number() OVER up AS rank,
        lead(number) OVER up AS lowest, lead(number, 2) OVER up AS next
        FROM levels WINDOW up AS (PARTITION BY symbol ORDER BY number))
      SELECT symbol, row FROM ranked WHERE rank = 1 AND number = 0 AND (lowest > mean / 20 OR lowest > next - lowest)`;
    const word = (row: number) =>
      new Problem(
        `Row ${row}: the ${AMOUNTS[control as Amount]} is 0, far from all others. Choose what a 0 means.`,
        { controls: ["zeros"], rows: [row], column, isQuestion: true },
      );
    return [...doubtsBy(sql, word)];
  });
  return new Map(found);
}

function jumps(series: Series, rows: Rows, decimal: string): Doubts {
  const { price = "" } = series.amounts;
  const twin = !isAdjusted(price) && columnsOf(series.table).find(isAdjusted);
  if (!twin) return new Map();
  const ratio = `1.0 * ${numberIn(quoteName(price), decimal)} / ${numberIn(quoteName(twin), decimal)}`;
  const from = source(readable(rows, ratio), `${ratio} > 0`);
  // Comparing each row with the one before takes many times as long as this pass.
  if (!value(`SELECT max(${ratio}) > ${JUMP} * min(${ratio}) FROM ${from}`)) return new Map();
  const sql = `SELECT symbol, min(row) FROM (SELECT ${groupOf(rows)} AS symbol, rowid AS row,
      ${ratio} / lag(${ratio}) OVER (PARTITION BY ${groupOf(rows)} ORDER BY rowid) AS step FROM ${from})
    WHERE max(step, 1 / step) > ${JUMP} GROUP BY 1`;
  return doubtsBy(
    sql,
    (row) =>
      new Problem(
        `Row ${row}: ${quoted(price)} jumps against ${quoted(twin)}, as at a split. A jump would count as a trade, so choose which is the price.`,
        { controls: ["price"], rows: [row], column: price, isQuestion: true, doubt: "split" },
      ),
  );
}

/** For the table of all symbols. What was trusted was so for the chosen one alone. */
export function doubtsOfAll(series: Series, rows: Rows, decimal: string): Doubts {
  const all = { ...rows, symbol: null };
  return remembered("doubts of all", [{ ...series, symbol: null }, all, decimal], () => {
    return new Map([...jumps(series, all, decimal), ...zeros(series, all, decimal)]);
  });
}

/** Throws the first doubt that is open. `mayHaveZeros` spares a pass where the prices are known. */
export function askAboutPrices(
  series: Series,
  { table: name, symbols, symbol, leftOut }: Rows,
  decimal: string,
  trusted: string[],
  mayHaveZeros = true,
): void {
  const rows = { table: name, symbols, symbol, leftOut };
  remembered(`doubts ${name}`, [series, rows, decimal, trusted], () => {
    if (!trusted.includes(nameIn(name, "turns"))) askSymbols(series, rows);
    const [first] = [
      ...(mayHaveZeros ? zeros(series, rows, decimal).values() : []),
      ...(trusted.includes("split") ? [] : jumps(series, rows, decimal).values()),
    ];
    if (first) throw first;
  });
}
