// Asks the extension for everything that the page shows.
import Papa from "papaparse";
import {
  type Analysis,
  messageOf,
  MOST_TABLE_ROWS,
  type Plan,
  type Report,
  type Settings,
  type Table,
  type Value,
} from "../protocol";
import { call, quoteName, quoteValue, select, source } from "../sql";
import { DATE_ORDERS, exactRow, firstAccepted, table, value, withStatement } from "./database";

const MOST_SYMBOLS = 5000;
const MOST_LIST_LENGTH = 1000 * MOST_TABLE_ROWS;

export function symbols(column: string): string[] {
  const name = quoteName(column);
  const found = table(
    `SELECT DISTINCT ${name} FROM prices WHERE ${name} NOT NULL`,
    [],
    MOST_SYMBOLS,
  );
  if (found.cut)
    throw new Error(`The column has over ${MOST_SYMBOLS} symbols; choose another symbol column`);
  return found.rows.map(([symbol]) => String(symbol));
}

function endsOfParts(text: string, count: number): Uint32Array {
  let end = -1;
  return new Uint32Array(count).map(() =>
    (end = text.indexOf(",", end + 1)) < 0 ? text.length : end,
  );
}

/** Whole columns come as JSON, which costs far less than a call into the module for each cell. */
function readPlan(stored: Uint8Array, names: string[], order: string): Plan {
  const lists = names.map((name) => `json_group_array(${name})`).join();
  const sql = `SELECT group_concat(max_profit_day(day, ?)), ${lists} FROM max_profit_each(?)`;
  const [joined, ...columns] = table(sql, [order, stored]).rows[0] ?? [];
  const column = (name: string) => {
    const values: (number | null)[] = JSON.parse(String(columns[names.indexOf(name)] ?? "[]"));
    return new Float64Array(values.map((cell) => cell ?? NaN));
  };
  const [days, price] = [String(joined ?? ""), column("price")];
  return {
    days,
    dayEnds: endsOfParts(days, price.length),
    price,
    position: column("position"),
    equity: column("equity"),
    bought: column("bought"),
    sold: column("sold"),
  };
}

/** The series passed, so the first order that reads all its days is the one that it settled on. */
function readPlanAndOrder(stored: Uint8Array, settings: Settings): { plan: Plan; order: string } {
  const names = [
    "price",
    "position",
    "equity",
    ...(settings.question === "battery" ? ["bought", "sold"] : []),
  ];
  const read = (order: string) => ({ plan: readPlan(stored, names, order), order });
  const given = settings.options.dates;
  return firstAccepted(given ? [String(given)] : DATE_ORDERS, read) ?? read("dmy");
}

/** A long trade over the first and last prices gives a gain, and a short one the loss. */
function buyAndHold(plan: Plan, settings: Settings): number | null {
  const [first = NaN, last = NaN] = [plan.price[0], plan.price.at(-1)];
  if (settings.question === "battery" || Number.isNaN(first + last)) return null;
  const measure = quoteValue(settings.options.measure ?? "money");
  // In logarithms a short is no mirror of a long trade, but the long trade backwards is.
  const loss =
    settings.options.measure === "log"
      ? `max_profit_by(column1, -column2, 'measure', ${measure})`
      : `max_profit(column1, 'measure', ${measure}, 'side', 'short')`;
  return Number(
    value(
      `SELECT max_profit(column1, 'measure', ${measure}) - ${loss} FROM (VALUES (?, 1), (?, 2))`,
      first,
      last,
    ),
  );
}

function tradeList(
  plan: Uint8Array,
  settings: Settings,
): Pick<Analysis, "details" | "trades" | "energySold"> {
  const keys = ["side", "buy_day", "buy_price", "sell_day", "sell_price", "profit"];
  // Only the start of a long list is shown, so only that is parsed. No day can hold a brace.
  const start = String(
    value(`SELECT substr((${select("max_profit_trades", settings)}), 1, ${MOST_LIST_LENGTH})`),
  );
  const list = `[${start.slice(1, start.lastIndexOf("}") + 1)}]`;
  const details = table(
    `SELECT ${keys.map((key) => `value ->> '${key}' AS ${key}`).join()} FROM json_each(?)`,
    [list],
  );
  // Every trade buys once.
  return {
    details,
    trades: Number(value("SELECT sum(bought) FROM max_profit_each(?)", plan)),
    energySold: null,
  };
}

function dispatch(plan: Uint8Array): Pick<Analysis, "details" | "trades" | "energySold"> {
  const trading = "FROM max_profit_each(?) WHERE bought + sold > 0";
  const [trades, energySold] =
    table(`SELECT count(*), total(sold) ${trading}`, [plan]).rows[0] ?? [];
  const details = table(`SELECT day, price, bought, sold, position AS level, cash ${trading}`, [
    plan,
  ]);
  return { details, trades: Number(trades), energySold: Number(energySold) };
}

function allTotals(settings: Settings): Table | string | null {
  if (!settings.symbols) return null;
  const name = quoteName(settings.symbols);
  try {
    const totals = table(
      `SELECT ${name}, ${call("max_profit_by", settings)} FROM prices WHERE ${name} NOT NULL GROUP BY 1 ORDER BY 2 DESC`,
    );
    return { ...totals, columns: ["symbol", "total"] };
  } catch (error) {
    return messageOf(error);
  }
}

function firstRow(settings: Settings, order: string): Value[] {
  const sql = `SELECT day, price, max_profit_day(day, ?2), max_profit_price(price, ?1)
    FROM (SELECT ${quoteName(settings.day)} AS day, ${quoteName(settings.price)} AS price FROM ${source(settings)})
    WHERE max_profit_price(price, ?1) NOT NULL`;
  return table(sql, [settings.options.decimal ?? null, order], 1).rows[0] ?? [];
}

export function analyse(settings: Settings, report: Report): Analysis {
  report("Finding the best total");
  const sql = `${select("max_profit_by", settings)};`;
  const total = value(sql) as number | bigint;
  report("Making the plan");
  const stored = value(select("max_profit_plan", settings)) as Uint8Array;
  report("Reading the plan");
  const { plan, order } = readPlanAndOrder(stored, settings);
  if (!plan.price.length) throw new Error("There are no prices here; choose another price column");
  report("Listing the trades");
  return {
    sql,
    total,
    plan,
    held: buyAndHold(plan, settings),
    ...(settings.question === "battery" ? dispatch(stored) : tradeList(stored, settings)),
    totals: allTotals(settings),
    firstRow: firstRow(settings, order),
  };
}

export function planAsCsv(settings: Settings, report: Report): Blob {
  report("Writing the plan");
  const symbol = settings.symbols ? `${quoteValue(settings.symbol ?? "")} AS symbol, ` : "";
  return withStatement(
    `SELECT ${symbol}* FROM max_profit_each((${select("max_profit_plan", settings)}))`,
    (plan) => {
      // A spreadsheet would run text that starts like a formula, so that gets an apostrophe.
      const line = (row: Value[]) =>
        `${Papa.unparse([row], { escapeFormulae: /^(\s*[=+\-@]|[\t\r])/ })}\r\n`;
      const lines = [line(plan.getColumnNames())];
      while (plan.step()) lines.push(line(exactRow(plan)));
      return new Blob([lines.join("")], { type: "text/csv" });
    },
  );
}
