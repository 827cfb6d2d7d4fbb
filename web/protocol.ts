// What the page asks of the worker, and what comes back.
import type { Choices, Format, Question, SizeUnit } from "./choices";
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

/** The table `prices`. A row's rowid is its number in the file. */
export interface Contents {
  columns: string[];
  count: number;
  proposal: Proposal;
}

/** Why a row of the file is not in the table. */
export type Reason = "header" | "title" | "empty row" | "closing line" | "uneven row";

/** How a file became the table. */
export interface Layout extends Contents {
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
  /** Whether the expressions hold for the other symbols too. */
  suitsAllSymbols: boolean;
  /** The rows that cannot be read. */
  leftOut: number[];
  /** An expression for a row's date, where each date is solved alone; otherwise "". */
  eachDate: string;
  sizeUnit?: SizeUnit;
}

export interface Analysis {
  settings: Settings;
  sql: string;
  total: number | bigint;
  /** Buying on the first row and selling on the last, where that has a meaning. */
  held: number | null;
  /** The mean length of a battery's rows, where it is typed or they are periods; otherwise 0. */
  minutes: number;
  /** For a battery, the rows on which it trades. */
  trades: number;
  energySold: number | null;
  plan: Plan;
  /** A battery's rows with a trade. */
  dispatch: Table | null;
  /** The series' rows, with those that have no price or repeat another. */
  rows: number;
  /** Sentences on how the cells were read. */
  notes: string[];
}

/** These take further solves, so the chart does not wait for them. */
export interface Tables {
  /** null for a battery. */
  trades: Table | null;
  /** An error here does not spoil the chosen symbol's result. */
  totals: Table | string | null;
}

export interface Requests {
  load(asked: { file: Blob; format: Format }): Promise<Layout>;
  /** The first and last rows, those left out, and those around the given ones. */
  grid(around: number[]): GridRow[];
  symbols(column: string): string[];
  /** Without days, those of the plan are blank. */
  analyse(asked: { choices: Choices; withDays: boolean }): Analysis;
  tables(settings: Settings): Tables;
  /** null where the extension refuses. */
  total(settings: Settings): number | null;
  planAsCsv(settings: Settings): Blob;
  /** `contents` comes if the SQL changed the table; `isEdited` is whether it differs from the file. */
  runSql(sql: string): { result: Table | string; contents?: Contents; isEdited: boolean };
}

export type Report = (stage: string, fraction?: number) => void;

export type Reply =
  { stage: string; fraction?: number } | { result: unknown } | { error: string; cure: Cure };
