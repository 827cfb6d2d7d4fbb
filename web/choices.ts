// What the controls say. Columns go by name, and "" is none.

export type Question = "money" | "return" | "battery";

/** How to split a file into rows. The worker proposes what is null. */
export interface Format {
  encoding: string;
  separator: string | null;
  /** The header's row, from 1, or 0 for none. */
  header: number | null;
}

/** The controls that name a column of numbers, and what they call one of its cells. */
export const AMOUNTS = {
  price: "price",
  ask: "ask",
  load: "load",
  solar: "solar",
  import_column: "import price",
  export_column: "export price",
};
export type Amount = keyof typeof AMOUNTS;

/** Which cells are read, and how. */
export interface Series {
  day: string;
  time: string;
  amounts: Partial<Record<Amount, string>>;
  symbols: string;
  /** null without a column of symbols. */
  symbol: string | null;
  decimal: string;
  dates: string;
  leaveOut: boolean;
}

export type Tariff =
  | { kind: "fixed"; price: number }
  | { kind: "column"; surcharge: number }
  /** The night's ends are HH:MM. */
  | { kind: "night"; price: number; nightPrice: number; from: string; to: string };

export type SizeUnit = "kWh" | "MWh";
export type PriceUnit = "per kWh" | "cents per kWh" | "per MWh" | "cents per MWh";
export type MeterUnit = "Wh" | "kWh" | "MWh" | "W" | "kW" | "MW";

export interface Home {
  meterUnit: MeterUnit;
  import: Tariff;
  export: Tariff;
}

export interface Battery {
  sizeUnit: SizeUnit;
  /** Of the file's columns, and of what is typed. Each is null where there is no such price. */
  columnUnit: PriceUnit | null;
  typedUnit: PriceUnit | null;
  wear: number;
  /** Whether the limit on cycles holds for each day. */
  isDaily: boolean;
  home: Home | null;
}

export interface Choices {
  question: Question;
  series: Series;
  /** The extension's options that need no conversion. */
  options: Record<string, string | number>;
  battery: Battery | null;
}

/** Through 15 digits, so that 0.07% is 0.0007 and not its nearest binary neighbour. */
export function scaled(amount: number, factor: number): number {
  return Number((amount * factor).toPrecision(15));
}
