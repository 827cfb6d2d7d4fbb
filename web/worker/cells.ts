// What one cell could be. What is a day or a number, the extension says.
import { DATE_ORDERS, firstAccepted, value } from "./database";

export type Kind = "empty" | "text" | "number" | "time" | "date";

/** As in 00:00 - 00:15. */
export const TIME_SPAN = /^\s*\d\d?:\d\d\s*[-–]\s*\d\d?:\d\d\s*$/;

/** What a spreadsheet adds to a bare date. */
export const MIDNIGHT = /[ T]0?0:00(:00)?$/;

export function dayOf(cell: string, orders = DATE_ORDERS): unknown {
  return firstAccepted(orders, (order) => value("SELECT max_profit_day(?, ?)", cell, order));
}

/** NaN if the cell is no number under that decimal mark. */
export function priceOf(cell: string, mark: string): number {
  const read = () => value("SELECT max_profit_price(?, ?)", cell, mark);
  return Number(firstAccepted([mark], read) ?? NaN);
}

/** The decimal marks under which a cell is a number. */
export function marksOf(cell: string): string[] {
  return [".", ","].filter((mark) => !Number.isNaN(priceOf(cell, mark)));
}

export function kindOf(cell = ""): Kind {
  if (!/\d/.test(cell)) return cell.trim() ? "text" : "empty";
  if (TIME_SPAN.test(cell)) return "time";
  // 31012024 is a number, until an order is chosen for the dates.
  const day = /^\s*\d+\s*$/.test(cell) ? undefined : dayOf(cell);
  if (typeof day === "string") return day[2] === ":" ? "time" : "date";
  return marksOf(cell).length ? "number" : "text";
}

export function isValue(cell: string): boolean {
  return !["empty", "text"].includes(kindOf(cell));
}

export function isFilled(cell = ""): boolean {
  return cell.trim() !== "";
}

/** The commonest kind among the filled cells. Text loses a tie, since it may be a bad cell. */
export function kindOfMost(cells: string[]): Kind {
  const kinds = cells.filter(isFilled).map(kindOf);
  const count = (kind: Kind) => kinds.filter((each) => each === kind).length;
  return (["date", "time", "number", "text"] as const).reduce<Kind>(
    (best, kind) => (count(kind) > count(best) ? kind : best),
    "empty",
  );
}
