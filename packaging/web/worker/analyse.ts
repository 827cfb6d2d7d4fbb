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
  type Tables,
  type Value,
} from "../protocol";
import { call, quoteName, quoteValue, select, source } from "../sql";
import { type PlanQuery, readColumns, withPlan } from "./bulk";
import {
  DATE_ORDERS,
  exactRow,
  firstAccepted,
  table,
  tableOf,
  value,
  withStatement,
} from "./database";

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

function readFirstRow(settings: Settings, order: string): Value[] {
  const sql = `SELECT day, price, max_profit_day(day, ?2), max_profit_price(price, ?1)
    FROM (SELECT ${quoteName(settings.day)} AS day, ${quoteName(settings.price)} AS price FROM ${source(settings)})
    WHERE max_profit_price(price, ?1) NOT NULL`;
  return table(sql, [settings.options.decimal ?? null, order], 1).rows[0] ?? [];
}

/** The series passed, so the first order that reads all its days is the one that it settled on. */
function readPlan(
  query: PlanQuery,
  settings: Settings,
  withDays: boolean,
): Pick<Analysis, "plan" | "firstRow"> {
  const flows = settings.question === "battery" ? ", bought, sold" : "";
  const columns = (day: string) =>
    query(`SELECT ${day}, price, position, equity${flows} FROM max_profit_each(?1)`, readColumns);
  if (!withDays) return { plan: columns("NULL"), firstRow: [] };
  const read = (order: string) => ({
    plan: columns(`max_profit_day(day, ${quoteValue(order)})`),
    firstRow: readFirstRow(settings, order),
  });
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

function tradeList(settings: Settings): Table {
  const keys = ["side", "buy_day", "buy_price", "sell_day", "sell_price", "profit"];
  // Only the start of a long list is shown, so only that is parsed. No day can hold a brace.
  const start = String(
    value(`SELECT substr((${select("max_profit_trades", settings)}), 1, ${MOST_LIST_LENGTH})`),
  );
  const list = `[${start.slice(1, start.lastIndexOf("}") + 1)}]`;
  return table(
    `SELECT ${keys.map((key) => `value ->> '${key}' AS ${key}`).join()} FROM json_each(?)`,
    [list],
  );
}

type Counts = Pick<Analysis, "trades" | "energySold" | "dispatch">;

function tradeCounts(query: PlanQuery): Counts {
  // Every trade buys once.
  const [trades] = query("SELECT sum(bought) FROM max_profit_each(?1)", tableOf).rows[0] ?? [];
  return { trades: Number(trades), energySold: null, dispatch: null };
}

function batteryCounts(query: PlanQuery): Counts {
  const trading = (columns: string) =>
    query(`SELECT ${columns} FROM max_profit_each(?1) WHERE bought + sold > 0`, tableOf);
  const [trades, energySold] = trading("count(*), total(sold)").rows[0] ?? [];
  const dispatch = trading("day, price, bought, sold, position AS level, cash");
  return { trades: Number(trades), energySold: Number(energySold), dispatch };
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

export function analyse(settings: Settings, withDays: boolean, report: Report): Analysis {
  report("Finding the best total");
  const sql = `${select("max_profit_by", settings)};`;
  const total = value(sql) as number | bigint;
  report("Making the plan");
  return withPlan(select("max_profit_plan", settings), (query) => {
    report("Reading the plan");
    const { plan, firstRow } = readPlan(query, settings, withDays);
    if (!plan.price.length)
      throw new Error("There are no prices here; choose another price column");
    return {
      sql,
      total,
      plan,
      held: buyAndHold(plan, settings),
      ...(settings.question === "battery" ? batteryCounts(query) : tradeCounts(query)),
      firstRow,
    };
  });
}

export function tables(settings: Settings, report: Report): Tables {
  report("Filling the tables");
  const trades = settings.question === "battery" ? null : tradeList(settings);
  return { trades, totals: allTotals(settings) };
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
