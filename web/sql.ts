// The SQL that the page shows and runs. Names and text from a file enter it only through here.
import type { TableName } from "./choices";
import type { Settings } from "./protocol";

export function quoteName(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}

export function quoteValue(value: string | number): string {
  if (typeof value === "number") return String(value);
  // The shell drops a carriage return at the end of a line.
  return `'${value.replaceAll("'", "''").replaceAll("\r", "' || char(13) || '")}'`;
}

export function createTable(table: TableName, columns: string[]): string {
  return `CREATE TABLE ${table}(${columns.map((name) => `${quoteName(name)} TEXT`).join(", ")});`;
}

type Call = Pick<Settings, "price" | "day" | "ask" | "rowOptions" | "options">;

/** A call of one of the aggregates that take a price, a day and options. */
export function call(aggregate: string, { price, day, ask, rowOptions, options }: Call): string {
  const pairs = [
    ...Object.entries(options).map(([name, value]) => [name, quoteValue(value)]),
    ...Object.entries(ask ? { ask, ...rowOptions } : rowOptions),
  ];
  return `${aggregate}(${[price, day, ...pairs.map(([name, value]) => `'${name}', ${value}`)].join(", ")})`;
}

/** A stray space must not split a series in two. */
export function symbolIn(column: string): string {
  return `trim(${quoteName(column)})`;
}

export function fillDown(table: TableName, column: string): string {
  const above = `SELECT ${quoteName(column)} FROM ${table} AS above WHERE above.rowid < ${table}.rowid AND ${symbolIn(column)} <> '' ORDER BY rowid DESC LIMIT 1`;
  return `UPDATE ${table} SET ${quoteName(column)} = coalesce((${above}), '') WHERE ${symbolIn(column)} = '';`;
}

export function numberIn(cell: string, decimal: string): string {
  return `max_profit_price(${cell}, ${quoteValue(decimal || ".")})`;
}

/** It stays text, so that the extension still adds it up exactly. */
export function priceIn(column: string, zeros: string, decimal: string): string {
  const name = quoteName(column);
  return zeros === "missing" ? `CASE WHEN ${numberIn(name, decimal)} <> 0 THEN ${name} END` : name;
}

export type Rows = Pick<Settings, "table" | "symbols" | "symbol" | "leftOut">;

/** What follows FROM. */
export function source({ table, symbols, symbol, leftOut }: Rows, ...conditions: string[]): string {
  if (leftOut.length) conditions.unshift(`rowid NOT IN (${leftOut.join(", ")})`);
  if (symbol !== null) conditions.unshift(`${symbolIn(symbols)} = ${quoteValue(symbol)}`);
  return conditions.length ? `${table} WHERE ${conditions.join(" AND ")}` : table;
}

export function select(aggregate: string, settings: Call & Rows): string {
  return `SELECT ${call(aggregate, settings)}\nFROM ${source(settings)}`;
}

export function selectAllTotals(settings: Settings, ...conditions: string[]): string {
  const name = symbolIn(settings.symbols);
  const rows = source({ ...settings, symbol: null }, `${name} NOT NULL`, ...conditions);
  return `SELECT ${name} AS symbol, ${call("max_profit_by", settings)} AS total FROM ${rows} GROUP BY 1`;
}
