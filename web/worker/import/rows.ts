// Tells a file's header, titles and closing lines from its data, by its first and last rows.
import { isFilled, isValue, kindOf, kindOfMost } from "../cells";
import { meaningOf } from "./headings";

/** The header must lie within this many rows. */
export const TOP_ROWS = 200;

/** The comma is last, as it also comes inside cells. */
const SEPARATORS = ["\t", ";", "|", ","];
/** A mistyped day is still data, so that it is an error and not a title. */
const LIKE_A_DAY = /^\s*\d+[./-]\d+[./-]/;
const SUMMARY =
  /^\W*(totals?|totale|totaal|sum|summe|gesamt|somme|suma|average|mean|durchschnitt|moyenne)\b/i;

/** The one that comes equally often in the longest run of lines. */
export function proposeSeparator(text: string): string {
  const lines = text
    .slice(0, 1e6)
    .replace(/"[^"\n]*"/g, "x")
    .split("\n", 2 * TOP_ROWS)
    .filter(isFilled);
  const longestRun = (separator: string) => {
    let [longest, run, before] = [0, 0, 0];
    for (const line of lines) {
      const count = line.split(separator).length - 1;
      run = count && (count === before ? run + 1 : 1);
      [longest, before] = [Math.max(longest, run), count];
    }
    return longest;
  };
  const runs = SEPARATORS.map(longestRun);
  return (runs.some(Boolean) && SEPARATORS[runs.indexOf(Math.max(...runs))]) || ",";
}

/** A row that was written with another separator has its values inside one cell. */
export function hasData(cells: string[]): boolean {
  return cells.some(
    (cell) =>
      isValue(cell) || LIKE_A_DAY.test(cell) || cell.split(/[\t;|,]/).filter(isValue).length > 1,
  );
}

/** `first` is the first row of data. */
export function isClosingLine(cells: string[], first: string[]): boolean {
  const label = cells.find(isFilled) ?? "";
  if (!hasData(cells)) return true;
  // Such as "Exported: 8 March 2024, 17:30", which a comma splits.
  if (/\p{L}:(\s|$)/u.test(label) && cells.filter(isValue).length < 2) return true;
  // A ticker such as SUM stands among the symbols, in a row that lacks nothing.
  const isLikeData = first.every((cell, place) => kindOf(cell) === kindOf(cells[place]));
  return !isLikeData && SUMMARY.test(label) && !cells.some((cell) => kindOf(cell) === "date");
}

/** The first row that has a day where the later rows have theirs, and a number beside it. */
function firstDataRow(top: string[][]): number {
  const late = top.filter((row) => row.filter(isFilled).length > 1).slice(-10);
  const kinds = Array.from({ length: Math.max(0, ...late.map((row) => row.length)) }, (_, place) =>
    kindOfMost(late.map((row) => row[place] ?? "")),
  );
  const kind = (["date", "time", "number"] as const).find((each) => kinds.includes(each));
  const day = kind ? kinds.indexOf(kind) : -1;
  const isData = (row: string[]) =>
    (kindOf(row[day]) === kind || LIKE_A_DAY.test(row[day] ?? "")) &&
    row.some((cell, place) => place !== day && kindOf(cell) === "number");
  const first = top.findIndex(isData);
  return first < 0 ? top.findIndex(hasData) : first;
}

function knownHeadings(row: string[]): number {
  return new Set(row.map(meaningOf).filter((meaning) => meaning && meaning !== "index")).size;
}

/** The row above the data with the most known headings, and then with the most cells. 0 for none. */
export function proposeHeader(top: string[][]): number {
  const first = firstDataRow(top);
  const above = first < 0 ? top : top.slice(0, first);
  // Details above the header may look like data.
  const late = top.findIndex((row) => knownHeadings(row) > 1 && !hasData(row));
  if (late >= above.length && !above.some((row) => knownHeadings(row) > 1)) return late + 1;
  const canBeHeader = (row: string[]) =>
    row.length > 1 &&
    row.some(isFilled) &&
    (knownHeadings(row) > 0 || !hasData(row) || row.every((cell, place) => cell === `${place}`));
  const rank = (row: string[]) => 1000 * knownHeadings(row) + row.filter(isFilled).length;
  const candidates = above.filter(canBeHeader);
  const best = Math.max(...candidates.map(rank));
  return top.indexOf(candidates.findLast((row) => rank(row) === best) ?? []) + 1;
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

export interface Shape {
  columns: string[];
  /** How many rows lie above the data. */
  above: number;
  /** Whether a row's cells are surely under their headings. */
  isEven(cells: string[]): boolean;
}

export function shapeOf(top: string[][], header: number): Shape {
  const headings = top[header - 1] ?? [];
  const start = top.findIndex((row, index) => index >= header && hasData(row));
  const above = start < 0 ? header : start;
  const body = top.slice(above).filter((row) => row.some(isFilled));
  const lengths = body.filter((row) => row.length > 1).map((row) => row.length);
  const share = (length: number) => lengths.filter((each) => each === length).length;
  const usual = lengths.reduce(
    (best, length) => (share(length) > share(best) ? length : best),
    headings.length,
  );
  // Cells beyond the last heading mean a separator inside a cell, such as a decimal comma.
  const overruns = header && body.some((row) => row.slice(headings.length).some(isFilled));
  const width = Math.max(1, overruns ? Math.min(usual, headings.length) : usual);
  const endsFilled = body.every((row) => row.length < width || isFilled(row[width - 1]));
  // Some exports name the day only in the last of their header rows.
  const dayBelow = (place: number) =>
    top
      .slice(header, above)
      .map((row) => row[place])
      .find((name) => header && meaningOf(name) === "day");
  const names = Array.from(
    { length: Math.max(width, headings.findLastIndex(isFilled) + 1) },
    (_, place) => dayBelow(place) ?? headings[place] ?? "",
  );
  return {
    columns: uniqueNames(names),
    above,
    isEven: (cells) =>
      cells.length === width ||
      (cells.length > width
        ? endsFilled && !cells.slice(width).some(isFilled)
        : cells.length === 1 && kindOf(cells[0]) === "date"),
  };
}
