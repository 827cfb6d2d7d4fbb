// Fills the controls with what the open file offers.
import { nameIn, REGISTERS, type TableName } from "../../choices";
import type { Contents, Layout, Proposal } from "../../protocol";
import { control, offer, showField, valueOf } from "./controls";

const CHOOSE = "Choose…";

/** The controls of a file's dialog that name a column, and what each says for none. */
const IN_DIALOG = { day: CHOOSE, time: "None", price: CHOOSE, ask: "The price", symbols: "None" };
const COLUMN_CONTROLS = {
  prices: { ...IN_DIALOG, direction: "None: each has its own column", energy: CHOOSE },
  market: IN_DIALOG,
};
const REGISTER_CONTROLS = Object.values(REGISTERS).flat();

/** These show only once the file has raised their question. */
export const ASKED_FIELDS = ["minutes", "zeros", "blank_symbols"];

/** These describe one file, or are amounts in its units, so they never carry over to another. */
const OF_ANY_FILE = ["decimal", "dates", "zone", "stamps"];
const OF_ONE_FILE = {
  prices: [
    ...OF_ANY_FILE,
    ..."size_unit price_unit wear meter_unit columns readings blanks home_zone".split(" "),
  ],
  market: [...OF_ANY_FILE, "unit"],
};

function named(values: string[]): [string, string][] {
  return values.map((value) => [value, value]);
}

/** A column that is chosen stays so while the table has it. */
export function offerColumns(table: TableName, { columns, proposal }: Contents): void {
  for (const [role, none] of Object.entries(COLUMN_CONTROLS[table])) {
    const name = nameIn(table, role);
    const before = control(name).value;
    const proposed = proposal[role as keyof Proposal] ?? "";
    const isKept =
      columns.includes(before) || (!before && none !== CHOOSE && isOffered(name, proposed));
    offer(name, [[none, ""], ...named(columns)], isKept ? before : proposed);
  }
  if (table === "prices" && !valueOf("direction")) offerRegisters(columns);
}

/** A meter's registers are its columns, or the values of the column that names a direction. */
export function offerRegisters(registers: string[]): void {
  for (const name of REGISTER_CONTROLS) {
    const before = control(name).value;
    const none = name === "load" ? CHOOSE : "None";
    offer(
      name,
      [[none, ""], ...named(registers.filter(Boolean))],
      registers.includes(before) ? before : "",
    );
  }
}

function isOffered(name: string, value: string): boolean {
  return Array.from(control(name).options).some((option) => option.value === value);
}

export function offerSymbols(table: TableName, symbols: string[]): void {
  const name = nameIn(table, "symbol");
  const before = control(name).value;
  const isKept = control(name).length > 0 && symbols.includes(before);
  offer(name, named(symbols), isKept ? before : (symbols[0] ?? ""));
  showField(name, symbols.length > 0);
}

export function offerLayout(table: TableName, layout: Layout): void {
  const rows = Array.from({ length: layout.lastHeader + 1 }, (_, row): [string, string] => [
    row ? `Row ${row}` : "None",
    String(row),
  ]);
  offer(nameIn(table, "header"), rows, String(layout.header));
  control(nameIn(table, "separator")).value = layout.separator;
  offerSheets(table, layout.sheets, layout.sheet);
  offerColumns(table, layout);
}

/** A workbook has no encoding and no separator. */
function offerSheets(table: TableName, sheets: string[], sheet: string): void {
  offer(nameIn(table, "sheet"), named(sheets), sheet);
  for (const name of ["sheet", "encoding", "separator"])
    showField(nameIn(table, name), (name === "sheet") === sheets.length > 0);
}

/** The page asks again if the rows still leave it open. */
export function clearAnswer(name: string): void {
  control(name).value = "";
  showField(name, false);
}

/** Consent to leave rows out was given for the rows as they were split then. */
export function clearColumns(table: TableName): void {
  for (const name of Object.keys(COLUMN_CONTROLS[table])) offer(nameIn(table, name), [], "");
  offerSymbols(table, []);
  control(nameIn(table, "leave_out")).checked = false;
  for (const name of ["zeros", "blank_symbols"]) clearAnswer(nameIn(table, name));
  if (table !== "prices") return;
  offerRegisters([]);
  clearAnswer("minutes");
}

export function clearForNewFile(table: TableName): void {
  offer(nameIn(table, "header"), [], "");
  offerSheets(table, [], "");
  control(nameIn(table, "encoding")).value = "UTF-8";
  control(nameIn(table, "separator")).value = ",";
  for (const name of OF_ONE_FILE[table]) control(nameIn(table, name)).value = "";
}
