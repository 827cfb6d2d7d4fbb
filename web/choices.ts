// What the controls say. Columns go by name, and "" is none.

export type Question = "money" | "return" | "battery";

/** Each open file has a table and a dialog. In a home, `prices` holds the meter's file. */
export const TABLES = ["prices", "market"] as const;
export type TableName = (typeof TABLES)[number];

/** What a control or a part of the import dialog is called in that table's dialog. */
export function nameIn(table: TableName, name: string): string {
  return table === "prices" ? name : `${table}_${name}`;
}

/** How to split a file into rows. The worker proposes what is null. */
export interface Format {
  encoding: string;
  /** Of a workbook. */
  sheet: string | null;
  separator: string | null;
  /** The header's row, from 1, or 0 for none. */
  header: number | null;
}

/** The controls that name a column of numbers, and what they call one of its cells. */
export const AMOUNTS = {
  price: "price",
  ask: "ask",
  load: "load",
  load_2: "load",
  load_3: "load",
  solar: "solar",
  solar_2: "solar",
  solar_3: "solar",
  energy: "reading",
};
export type Amount = keyof typeof AMOUNTS;

/** Which cells are read, and how. */
export interface Series {
  table: TableName;
  day: string;
  time: string;
  amounts: Partial<Record<Amount, string>>;
  /** The amounts without which a row cannot be read. */
  needed: Amount[];
  symbols: string;
  /** null without a column of symbols. */
  symbol: string | null;
  decimal: string;
  dates: string;
  /** What a price of 0 is: "missing", "prices", or "" until the user has said. */
  zeros: string;
  leaveOut: boolean;
}

export type SizeUnit = "kWh" | "MWh";
export type PriceUnit = "per kWh" | "cents per kWh" | "per MWh" | "cents per MWh";

/** One that trades. */
export interface Battery {
  sizeUnit: SizeUnit;
  priceUnit: PriceUnit;
  wear: number;
  cyclesADay: number | null;
}

/** A row of one of the recipe's tables, by column. */
export type Row = Record<string, string | number | null>;

export interface HomeFile {
  series: Series;
  /** Its row of `formats`, but for what the cells show. */
  format: Row;
  /** The column that says what each row counts, and the first of its values that is used. */
  direction?: { column: string; first: string };
}

/** The controls whose columns add up to the recipe's `used`, and to its `made`. */
export const REGISTERS = {
  used: ["load", "load_2", "load_3"],
  made: ["solar", "solar_2", "solar_3"],
} as const;

export interface Home {
  meter: HomeFile;
  market: HomeFile | null;
  /** Columns or, with a direction, its values. */
  used: string[];
  made: string[];
  tariffs: Row[];
  size: Row;
  /** The doubts that the user has answered. */
  trusted: string[];
}

export interface Choices {
  question: Question;
  series: Series;
  /** The extension's options that need no conversion. */
  options: Record<string, string | number>;
  battery: Battery | null;
  /** The doubts that the user has answered. */
  trusted: string[];
}

/** Through 15 digits, so that 0.07% is 0.0007 and not its nearest binary neighbour. */
export function scaled(amount: number, factor: number): number {
  return Number((amount * factor).toPrecision(15));
}

/** The multiples of the chosen capacity that the bars compare. */
export const SIZES = [0.25, 0.5, 1, 1.5, 2, 3];
