// Asks the extension for everything that the page shows.
import type { Plan } from "../plan";
import {
  type Analysis,
  messageOf,
  MOST_TABLE_ROWS,
  type Report,
  type Settings,
  type Table,
  type Tables,
} from "../protocol";
import { call, quoteName, quoteValue, select } from "../sql";
import { type PlanQuery, withPlan } from "./bulk";
import { countedTableOf, table, tableOf, value, withStatement } from "./database";
import { readPlan } from "./read_plan";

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

function tradeCounts({ bought }: Plan): Counts {
  // Every trade buys once.
  return {
    trades: bought.reduce((sum, units) => sum + units, 0),
    energySold: null,
    dispatch: null,
  };
}

function batteryCounts(query: PlanQuery): Counts {
  const trading = (columns: string) =>
    query(`SELECT ${columns} FROM max_profit_each(?1) WHERE bought + sold > 0`, tableOf);
  const [trades, energySold] = trading("count(*), total(sold)").rows[0] ?? [];
  // The page names the day of each step, as the chart does.
  const dispatch = trading("step, price, bought, sold, position AS level, cash");
  return { trades: Number(trades), energySold: Number(energySold), dispatch };
}

function allTotals(settings: Settings): Table | string | null {
  if (!settings.symbols) return null;
  const name = quoteName(settings.symbols);
  try {
    const totals = withStatement(
      `SELECT ${name}, ${call("max_profit_by", settings)} FROM prices WHERE ${name} NOT NULL GROUP BY 1 ORDER BY 2 DESC`,
      countedTableOf,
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
      ...(settings.question === "battery" ? batteryCounts(query) : tradeCounts(plan)),
      firstRow,
    };
  });
}

export function tables(settings: Settings, report: Report): Tables {
  report("Filling the tables");
  const trades = settings.question === "battery" ? null : tradeList(settings);
  return { trades, totals: allTotals(settings) };
}
