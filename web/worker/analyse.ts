// Asks the extension for everything that the page shows.
import type { Choices } from "../choices";
import type { Plan } from "../plan";
import { refusal } from "../problem";
import {
  type Analysis,
  MOST_TABLE_ROWS,
  type Report,
  type Settings,
  type Table,
  type Tables,
} from "../protocol";
import { quoteValue, select, source } from "../sql";
import { withBattery } from "./battery";
import { type PlanQuery, withPlan } from "./bulk";
import { firstAccepted, table, tableOf, value } from "./database";
import { askAboutPrices, askUnit } from "./doubts";
import { refuseBadCells, refuseUnevenRows } from "./faults";
import { remembered } from "./memory";
import { type Notation, notationOf } from "./notation";
import { isEdited } from "./own_sql";
import { readPlan } from "./read_plan";
import { rowLengths } from "./row_lengths";
import { notesOf, plainSettings } from "./settings";
import { allTotals, countLeftOut, withOtherSymbols } from "./symbols";
import { inOwnWords } from "./wording";

const MOST_LIST_LENGTH = 1000 * MOST_TABLE_ROWS;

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

function batteryCounts(query: PlanQuery, { ask }: Plan): Counts {
  const trading = (columns: string) =>
    query(`SELECT ${columns} FROM max_profit_each(?1) WHERE bought + sold > 0`, tableOf);
  const [trades, energySold] = trading("count(*), total(sold)").rows[0] ?? [];
  // The page names the day of each step, as the chart does.
  const dispatch = trading("step, price, bought, sold, position AS level, cash");
  if (ask.length) {
    dispatch.columns.splice(2, 0, "ask");
    for (const row of dispatch.rows) {
      const quote = ask[Number(row[0])] ?? NaN;
      row.splice(2, 0, Number.isNaN(quote) ? null : quote);
    }
  }
  return { trades: Number(trades), energySold: Number(energySold), dispatch };
}

function solve(
  settings: Settings,
  withDays: boolean,
  report: Report,
): Omit<Analysis, "notes" | "unreadable"> {
  report("Finding the best total");
  const sql = `${select("max_profit_by", settings)};`;
  const total = value(sql) as number | bigint;
  const count = `SELECT count(*) FROM ${source(settings)}`;
  const rows = remembered("rows", count, () => Number(value(count)));
  report("Making the plan");
  return withPlan(select("max_profit_plan", settings), (query) => {
    report("Reading the plan");
    const plan = readPlan(query, settings, withDays);
    if (!plan.price.length) throw refusal("No row has a price. Check the price column.", "price");
    const counts = settings.question === "battery" ? batteryCounts(query, plan) : tradeCounts(plan);
    if (settings.question === "battery")
      plan.minutes = rowLengths(settings, query, plan.price.length);
    return { settings, sql, total, rows, plan, held: buyAndHold(plan, settings), ...counts };
  });
}

function notationFor({ series }: Choices): Notation {
  return remembered("notation", series, () => notationOf(series));
}

/** Bad cells are looked for only once the extension has refused, since that takes a pass. */
export function analyse(choices: Choices, withDays: boolean, report: Report): Analysis {
  const { series, battery, trusted } = choices;
  if (battery && !trusted.includes("price_unit")) askUnit(series, battery.priceUnit, "price_unit");
  if (!series.leaveOut && !isEdited(series.table)) refuseUnevenRows(series.table);
  const notation = notationFor(choices);
  const plain = plainSettings(choices, notation);
  try {
    const settings = battery ? withBattery(plain, battery, notation) : plain;
    const solved = solve(settings, withDays, report);
    const hasZeros = solved.plan.price.includes(0) || solved.plan.ask.includes(0);
    askAboutPrices(series, settings, notation.decimal, trusted, hasZeros);
    const notes = notesOf(series, settings, notation);
    return { ...solved, notes, unreadable: countLeftOut(series, settings) };
  } catch (error) {
    report("Checking the rows");
    try {
      if (!series.leaveOut) refuseBadCells(choices, notation);
    } catch (found) {
      throw withOtherSymbols(inOwnWords(found), plain);
    }
    throw inOwnWords(error, plain);
  }
}

export function total(settings: Settings): number | null {
  return firstAccepted([select("max_profit_by", settings)], (sql) => Number(value(sql))) ?? null;
}

export function tables(choices: Choices, settings: Settings, report: Report): Tables {
  report("Filling the tables");
  const trades = settings.question === "battery" ? null : tradeList(settings);
  return { trades, totals: allTotals(choices, settings, notationFor(choices)) };
}
