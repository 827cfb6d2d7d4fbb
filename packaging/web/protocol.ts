// What the page asks of the worker, and what comes back.
import type { Plan } from "./plan";

export const MOST_MEGABYTES = 100;
export const MOST_TABLE_ROWS = 500;

export type Value = string | number | bigint | Uint8Array | null;

export interface Table {
  columns: string[];
  rows: Value[][];
  /** Whether there are more rows than these. */
  cut: boolean;
  /** All the rows, where they were counted. */
  count?: number;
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

export interface Analysis {
  sql: string;
  total: number | bigint;
  /** Buying on the first row and selling on the last, where that has a meaning. */
  held: number | null;
  /** For a battery, the rows on which it trades. */
  trades: number;
  energySold: number | null;
  plan: Plan;
  /** A battery's rows with a trade. */
  dispatch: Table | null;
  /** The first priced row's day and price, each as written and as read. */
  firstRow: Value[];
}

/** These take further solves, so the chart does not wait for them. */
export interface Tables {
  /** null for a battery. */
  trades: Table | null;
  /** An error here does not spoil the chosen symbol's result. */
  totals: Table | string | null;
}

export interface Requests {
  load(file: Blob): Promise<Layout>;
  symbols(column: string): string[];
  /** Without days, those of the plan are blank, and there is no first row. */
  analyse(asked: { settings: Settings; withDays: boolean }): Analysis;
  tables(settings: Settings): Tables;
  planAsCsv(settings: Settings): Blob;
  runSql(sql: string): { result: Table | string; changed: boolean };
}

export type Report = (stage: string, fraction?: number) => void;

export type Reply = { stage: string; fraction?: number } | { result: unknown } | { error: string };

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
