// The SQL that the page shows and runs. Names and text from a file enter it only through here.
import type { Settings } from "./protocol";

export function quoteName(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}

export function quoteValue(value: string | number): string {
  if (typeof value === "number") return String(value);
  // The shell drops a carriage return at the end of a line.
  return `'${value.replaceAll("'", "''").replaceAll("\r", "' || char(13) || '")}'`;
}

export function createTable(columns: string[]): string {
  return `CREATE TABLE prices(${columns.map((name) => `${quoteName(name)} TEXT`).join(", ")});`;
}

export type Call = Pick<Settings, "price" | "day" | "ask" | "rowOptions" | "options">;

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

export type Rows = Pick<Settings, "symbols" | "symbol" | "leftOut">;

/** What follows FROM. */
export function source({ symbols, symbol, leftOut }: Rows, ...conditions: string[]): string {
  if (leftOut.length) conditions.unshift(`rowid NOT IN (${leftOut.join(", ")})`);
  if (symbol !== null) conditions.unshift(`${symbolIn(symbols)} = ${quoteValue(symbol)}`);
  return conditions.length ? `prices WHERE ${conditions.join(" AND ")}` : "prices";
}

export function select(aggregate: string, settings: Call & Rows): string {
  return `SELECT ${call(aggregate, settings)}\nFROM ${source(settings)}`;
}

export function selectTotal(settings: Settings): string {
  if (!settings.eachDate) return select("max_profit_by", settings);
  return `SELECT total(day_total) FROM (
SELECT ${call("max_profit_by", settings)} AS day_total
FROM ${source(settings)} GROUP BY ${settings.eachDate})`;
}

export function selectAllTotals(settings: Settings): string {
  const name = symbolIn(settings.symbols);
  const rows = source({ ...settings, symbol: null }, `${name} NOT NULL`);
  const totals = `SELECT ${name} AS symbol, ${call("max_profit_by", settings)} AS total FROM ${rows} GROUP BY 1`;
  return settings.eachDate
    ? `SELECT symbol, total(total) AS total FROM (${totals}, ${settings.eachDate}) GROUP BY 1 ORDER BY 2 DESC`
    : `${totals} ORDER BY 2 DESC`;
}

/** The plans of all dates end to end, in the columns of max_profit_each. */
export function selectDailyPlans(settings: Settings): string {
  return `SELECT row_number() OVER rows_so_far - 1 AS step, day, tiebreak, price, position, bought, sold, cash,
      sum(cash) OVER rows_so_far + position * price AS equity
    FROM (SELECT ${settings.eachDate} AS date, ${call("max_profit_plan", settings)} AS date_plan
      FROM ${source(settings)} GROUP BY 1), max_profit_each(date_plan)
    WINDOW rows_so_far AS (ORDER BY date, step ROWS UNBOUNDED PRECEDING) ORDER BY 1`;
}
