// Fills the controls with what the open file offers.
import type { Contents, Layout, Proposal } from "../../protocol";
import { control, offer, setControls, showField } from "./controls";

const CHOOSE = "Choose…";

/** The controls that name a column, and what each says for none. */
export const COLUMN_CONTROLS = {
  day: CHOOSE,
  time: "None",
  price: CHOOSE,
  ask: "The price",
  symbols: "None",
  load: "None",
  solar: "None",
  import_column: CHOOSE,
  export_column: CHOOSE,
};

/** These describe one file, or are amounts in its units, so they never carry over to another. */
const OF_ONE_FILE = `decimal dates minutes size_unit price_unit tariff_unit meter_unit wear
  import_kind import_price import_day import_night import_surcharge
  export_kind export_price export_day export_night export_surcharge`.split(/\s+/);

/** A column that is chosen stays so while the table has it. */
export function offerColumns({ columns, proposal }: Contents): void {
  const named = columns.map((name): [string, string] => [name, name]);
  for (const [name, none] of Object.entries(COLUMN_CONTROLS)) {
    const before = control(name).value;
    const proposed = proposal[name as keyof Proposal] ?? "";
    const isKept =
      columns.includes(before) || (!before && none !== CHOOSE && isOffered(name, proposed));
    offer(name, [[none, ""], ...named], isKept ? before : proposed);
  }
}

function isOffered(name: string, value: string): boolean {
  return Array.from(control(name).options).some((option) => option.value === value);
}

export function offerSymbols(symbols: string[]): void {
  const before = control("symbol").value;
  const isKept = control("symbol").length > 0 && symbols.includes(before);
  offer(
    "symbol",
    symbols.map((symbol) => [symbol, symbol]),
    isKept ? before : (symbols[0] ?? ""),
  );
  showField("symbol", symbols.length > 0);
}

export function offerLayout(layout: Layout): void {
  const rows = Array.from({ length: layout.lastHeader + 1 }, (_, row): [string, string] => [
    row ? `Row ${row}` : "None",
    String(row),
  ]);
  offer("header", rows, String(layout.header));
  control("separator").value = layout.separator;
  offerColumns(layout);
}

/** Consent to leave rows out was given for the rows as they were split then. */
export function clearColumns(): void {
  for (const name of Object.keys(COLUMN_CONTROLS)) offer(name, [], "");
  offerSymbols([]);
  control("leave_out").checked = false;
}

export function clearForNewFile(): void {
  clearColumns();
  offer("header", [], "");
  setControls({ encoding: "UTF-8", separator: "," });
  for (const name of OF_ONE_FILE) control(name).value = "";
  showField("minutes", false);
}
