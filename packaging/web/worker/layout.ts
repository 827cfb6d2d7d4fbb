// Finds the table in the first rows of a file. What is a day or a price, the extension says.
import { DATE_ORDERS, firstAccepted, value } from "./database";

export interface Proposal {
  skipped: number;
  columns: string[];
  day: number;
  price: number;
  /** -1 for none. */
  symbols: number;
}

const DAY_NAME = /date|time|day|hour|unix|period/i;
const PRICE_NAMES = [/^close$/i, /close|price|last/i, /^/];
const SYMBOL_NAME = /^(symbol|ticker|zone|(price ?)?area)$/i;

function dayOf(cell = ""): unknown {
  return (
    firstAccepted(DATE_ORDERS, (order) => value("SELECT max_profit_day(?, ?)", cell, order)) ?? null
  );
}

function isPrice(cell = ""): boolean {
  return (
    firstAccepted([".", ","], (mark) => value("SELECT max_profit_price(?, ?)", cell, mark)) != null
  );
}

export function filledCells(row: string[]): number {
  return row.filter((cell) => cell.trim()).length;
}

/** Each is one line, and differs from the others and from rowid, as SQL compares names. */
function uniqueNames(names: string[]): string[] {
  const taken = new Set(["rowid"]);
  return names.map((given, index) => {
    const base = given.replace(/[\s\p{Cc}]+/gu, " ").trim() || `column_${index + 1}`;
    let name = base;
    for (let copy = 2; taken.has(name.toLowerCase()); copy++) name = `${base}_${copy}`;
    taken.add(name.toLowerCase());
    return name;
  });
}

export function proposeLayout(top: string[][]): Proposal {
  // The last of these rows are the furthest from any title.
  const late = top.filter((row) => row.length > 1 && filledCells(row)).slice(-10);
  const places = (late.at(-1) ?? []).map((_, place) => place);
  const having = (test: (cell: string) => boolean) =>
    places.filter((place) => late.some((row) => test(row[place] ?? "")));
  const numbers = having(isPrice);
  const named = (place: number) => top.some((row) => DAY_NAME.test(row[place] ?? ""));
  const day =
    having((cell) => typeof dayOf(cell) === "string")[0] ?? numbers.find(named) ?? numbers[0];
  const prices = numbers.filter((place) => place !== day);
  if (day === undefined || prices[0] === undefined)
    throw new Error(
      "No column of days with a column of prices beside it was found. Choose a CSV file that has both.",
    );

  // A mistyped first day is still data, so that it is an error and not a title.
  const skipped = top.findIndex(
    (row) =>
      row.length > 1 &&
      (dayOf(row[day]) !== null ||
        (/^\d/.test(row[day] ?? "") && prices.some((place) => isPrice(row[place])))),
  );
  const above = top.slice(0, skipped).filter((row) => row.length > 1);
  const header = above.reduce(
    (best, row) => (filledCells(row) > filledCells(best) ? row : best),
    [],
  );
  const names = (top[skipped] ?? []).map((_, place) => header[place] ?? "");
  if (header.length && filledCells(top[skipped]?.slice(header.length) ?? []))
    throw raggedRow(skipped + 1, top.indexOf(header) + 1);
  names[day] =
    above.map((row) => row[day] ?? "").find((name) => DAY_NAME.test(name)) ?? names[day] ?? "";
  const columns = uniqueNames(names);
  const price = PRICE_NAMES.flatMap((name) =>
    prices.filter((place) => name.test(columns[place] ?? "")),
  )[0];
  return {
    skipped,
    columns,
    day,
    price: price ?? prices[0],
    symbols: columns.findIndex((name) => SYMBOL_NAME.test(name)),
  };
}

export function raggedRow(row: number, model: number): Error {
  return new Error(
    `Row ${row} has more or fewer cells than row ${model}. Put quotes around any cell that holds the separator.`,
  );
}
