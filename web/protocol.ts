// What the page asks of the worker, and what comes back.
import type { Choices, Format, Home, Question, SizeUnit, TableName } from "./choices";
import type { Plan } from "./plan";
import type { Cure } from "./problem";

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

/** The columns whose meaning is sure, and "" for the others. */
export type Proposal = Record<"day" | "time" | "price" | "symbols", string>;

/** A file's table. A row's rowid is its number in the file. */
export interface Contents {
  columns: string[];
  count: number;
  proposal: Proposal;
}

/** Why a row of the file is not in the table. */
export type Reason = "header" | "title" | "empty row" | "closing line" | "uneven row";

/** How a file became the table. */
export interface Layout extends Contents {
  /** A workbook's sheets, and the one that was read. */
  sheets: string[];
  sheet: string;
  separator: string;
  header: number;
  /** The last row that could be chosen as the header. */
  lastHeader: number;
  leftOut: Record<Reason, number[]>;
  /** Why the sqlite3 shell would read other rows from the file, or "". */
  shellObstacle: string;
}

export interface GridRow {
  row: number;
  cells: string[];
  reason?: Reason;
}

/** A call of the extension. */
export interface Settings {
  table: TableName;
  question: Question;
  /** SQL expressions. `ask` may be "". */
  day: string;
  price: string;
  ask: string;
  /** The other options that vary by row, as SQL expressions. */
  rowOptions: Record<string, string>;
  /** The options that are the same on every row. */
  options: Record<string, string | number>;
  /** A column's name, or "". */
  symbols: string;
  symbol: string | null;
  /** The rows that cannot be read. */
  leftOut: number[];
  sizeUnit?: SizeUnit;
}

export interface Analysis {
  settings: Settings;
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
  /** The series' rows, with those that have no price or repeat another. */
  rows: number;
  /** How many more were left out. */
  unreadable: number;
  /** Sentences on how the cells were read. */
  notes: string[];
}

/** These take further solves, so the chart does not wait for them. */
export interface Tables {
  /** null for a battery. */
  trades: Table | null;
  /** A symbol that has no total has the reason, as text. */
  totals: Table | null;
}

/** A plain inverter, and perfect control, as the recipe calls them. */
export const CONTROLS = { self_consumption: "Plain inverter", best: "Perfect control" };
export type Control = keyof typeof CONTROLS;

export interface Amounts {
  period: number;
  year: number;
}

export interface Saving extends Amounts {
  /** To pay back, or the recipe's reason why not. null without a price. */
  years: number | string | null;
}

export interface SizeSavings extends Record<Control, Saving> {
  kwh: number;
}

/** Sums over one hour of the day in one month: energies in kWh, and the level times the hours. */
export interface HourOfMonth extends Record<
  "hour" | "hours" | "load" | "solar" | "charged" | "delivered" | "level" | "saving",
  number
> {
  control: Control;
  month: string;
}

export interface HomeAnalysis {
  sql: string;
  days: number;
  /** The first and last times, and the dates that count as the year, or "" in a shorter file. */
  span: [string, string];
  year: string;
  /** Whether times are in UTC, for want of the home's zone. */
  isUtc: boolean;
  bill: Amounts;
  savings: SizeSavings;
  hours: HourOfMonth[];
  leftOut: Record<TableName, number[]>;
  unreadable: number;
  notes: string[];
}

/** A table that the user's SQL changed. `isEdited` is whether it differs from the file. */
export interface Edit {
  table: TableName;
  contents: Contents;
  isEdited: boolean;
}

export interface Requests {
  /** Loading `prices` starts a new database. */
  load(asked: { table: TableName; file: Blob; format: Format }): Promise<Layout>;
  /** The first and last rows, those left out, and those around the given ones. */
  grid(asked: { table: TableName; around: number[] }): GridRow[];
  symbols(asked: {
    table: TableName;
    column: string;
    control: string;
    mayBeBlank: boolean;
  }): string[];
  fillDown(asked: { table: TableName; column: string }): void;
  /** Without days, those of the plan are blank. */
  analyse(asked: { choices: Choices; withDays: boolean }): Analysis;
  tables(asked: { choices: Choices; settings: Settings }): Tables;
  /** null where the extension refuses. */
  total(settings: Settings): number | null;
  planAsCsv(settings: Settings): Blob;
  home(home: Home): HomeAnalysis;
  homeSizes(home: Home): SizeSavings[];
  homeAsCsv(home: Home): Blob;
  runSql(sql: string): { result: Table | string; edits: Edit[] };
}

export type Report = (stage: string, fraction?: number) => void;

export type Reply =
  { stage: string; fraction?: number } | { result: unknown } | { error: string; cure: Cure };
