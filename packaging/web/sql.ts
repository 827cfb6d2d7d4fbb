// The SQL that the page shows and runs. Names and text from a file enter it only through here.
import type { Layout, Settings } from "./protocol";

export function quoteName(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}

export function quoteValue(value: string | number): string {
  if (typeof value === "number") return String(value);
  // The shell drops a carriage return at the end of a line.
  return `'${value.replaceAll("'", "''").replaceAll("\r", "' || char(13) || '")}'`;
}

/** A call of one of the aggregates that take a price, a day and options. */
export function call(aggregate: string, settings: Settings): string {
  const pairs = Object.entries(settings.options).map((pair) => pair.map(quoteValue).join(", "));
  if (settings.ask) pairs.push(`'ask', ${quoteName(settings.ask)}`);
  pairs.push(settings.tiebreak ? `'tiebreak', ${settings.tiebreak}` : "'file_order', rowid");
  return `${aggregate}(${[quoteName(settings.price), quoteName(settings.day), ...pairs].join(", ")})`;
}

export function source(settings: Settings): string {
  if (!settings.symbols || settings.symbol === null) return "prices";
  return `prices WHERE ${quoteName(settings.symbols)} = ${quoteValue(settings.symbol)}`;
}

export function select(aggregate: string, settings: Settings): string {
  return `SELECT ${call(aggregate, settings)}\nFROM ${source(settings)}`;
}

export function createTable(columns: string[]): string {
  return `CREATE TABLE prices(${columns.map((name) => `${quoteName(name)} TEXT`).join(", ")});`;
}

/** One argument of a dot-command, in which a backslash and three octal digits are a byte. */
function quoteArgument(text: string): string {
  const octal = (character: string) => `\\${character.charCodeAt(0).toString(8).padStart(3, "0")}`;
  return `"${text.replace(/[^ -\u{10FFFF}]|["\\]/gu, octal)}"`;
}

export function importCommands(fileName: string, layout: Layout): string {
  return [
    ".load ./build/max_profit",
    createTable(layout.preview.columns),
    ".mode csv",
    `.separator ${quoteArgument(layout.separator)}`,
    // Without the ./, a name that starts with | would be run as a command.
    `.import --skip ${layout.skipped} ${quoteArgument(`./${fileName}`)} prices`,
  ].join("\n");
}
