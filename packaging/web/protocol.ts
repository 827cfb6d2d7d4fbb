// What the page asks of the worker, and what comes back.

export const MOST_MEGABYTES = 100;
export const MOST_TABLE_ROWS = 500;

export type Value = string | number | bigint | Uint8Array | null;

export interface Table {
  columns: string[];
  rows: Value[][];
  /** Whether there are more rows than these. */
  cut: boolean;
}

/** How a file became the table `prices`, and the columns that it seems to have. */
export interface Layout {
  separator: string;
  /** Rows above the data. */
  skipped: number;
  count: number;
  preview: Table;
  day: string;
  price: string;
  /** The column of symbols, or "". */
  symbols: string;
}

export type Question = "money" | "return" | "battery";

/** Columns go by name, and "" is none. */
export interface Settings {
  question: Question;
  day: string;
  price: string;
  ask: string;
  symbols: string;
  /** null for the first. */
  symbol: string | null;
  tiebreak: "" | "rowid" | "-rowid";
  /** The extension's options that are the same on every row. */
  options: Record<string, string | number>;
}

/**
 * A plan by column, with NaN for NULL. The days are one text, since a million strings would hold up
 * the page as they arrive.
 */
export interface Plan {
  days: string;
  dayEnds: Uint32Array;
  price: Float64Array;
  position: Float64Array;
  equity: Float64Array;
  /** These two are empty but for a battery. */
  bought: Float64Array;
  sold: Float64Array;
}

export function dayAt({ days, dayEnds }: Plan, row: number): string {
  return row in dayEnds ? days.slice((dayEnds[row - 1] ?? -1) + 1, dayEnds[row]) : "";
}

export interface Analysis {
  sql: string;
  total: number | bigint;
  /** Buying on the first row and selling on the last, where that has a meaning. */
  held: number | null;
  /** For a battery, the rows on which it trades. */
  trades: number;
  energySold: number | null;
  plan: Plan;
  details: Table;
  /** An error here does not spoil the chosen symbol's result. */
  totals: Table | string | null;
  /** The first priced row's day and price, each as written and as read. */
  firstRow: Value[];
}

export interface Requests {
  load(file: Blob): Promise<Layout>;
  symbols(column: string): string[];
  analyse(settings: Settings): Analysis;
  planAsCsv(settings: Settings): Blob;
  runSql(sql: string): { result: Table | string; changed: boolean };
}

export type Report = (stage: string, fraction?: number) => void;

export type Reply = { stage: string; fraction?: number } | { result: unknown } | { error: string };

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
