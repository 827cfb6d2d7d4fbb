// Reads a plan's columns for the chart, with its days in one form.
import { dayAt, type Plan } from "../plan";
import type { Settings } from "../protocol";
import { quoteValue, source } from "../sql";
import { type PlanQuery, readColumns } from "./bulk";
import { DATE_ORDERS, firstAccepted, value } from "./database";

/** A time, and then Z, UTC or an offset, which `max_profit_day` applies. */
const ZONED =
  /[T\s-]\d[\d:.]*\s*([AP]M\s*)?(Z|\(?UTC\)?|(?<=:\d\d.*|\d{6})[+-]\d\d(:?\d\d)?)\s*($|-\s)/i;

/** The day, as written, of the file's first or last row with a price. */
function endDay(settings: Settings, direction: "ASC" | "DESC"): string {
  const rows = source(settings, `max_profit_price(${settings.price}, ?) NOT NULL`);
  const sql = `SELECT ${settings.day} FROM ${rows} ORDER BY rowid ${direction} LIMIT 1`;
  return String(value(sql, settings.options.decimal ?? null) ?? "");
}

/** A column and a join for the row's own ask, since a plan does not keep it. */
function askOf(settings: Settings): [string, string] {
  const { ask, day, options, rowOptions } = settings;
  if (!ask) return ["", ""];
  const number = `max_profit_price(${ask}, ${options.decimal ? quoteValue(options.decimal) : "NULL"})`;
  if (!rowOptions.tiebreak)
    return [`, (SELECT ${number} FROM prices WHERE rowid = plan.tiebreak)`, ""];
  const asks = `SELECT ${day} AS ask_day, ${rowOptions.tiebreak} AS period, max(${number}) AS ask FROM ${source(settings)} GROUP BY 1, 2`;
  return [", ask", `LEFT JOIN (${asks}) ON ask_day = plan.day AND period = plan.tiebreak`];
}

/** The series passed, so the first order that reads all its days is the one that it settled on. */
export function readPlan(query: PlanQuery, settings: Settings, withDays: boolean): Plan {
  const [ask, join] = askOf(settings);
  const columns = (day: string) =>
    query(
      `SELECT ${day}, price, position, equity, bought, sold${ask} FROM max_profit_each(?1) AS plan ${join}`,
      readColumns,
    );
  if (!withDays) return columns("NULL");
  const ends = [endDay(settings, "ASC"), endDay(settings, "DESC")];
  const { dates } = settings.options;
  const read = (order: string) => {
    const plan = columns(`max_profit_day(day, ${quoteValue(order)})`);
    const isZoned = (end: string) => (order === "unix" && Number.isFinite(+end)) || ZONED.test(end);
    plan.days.isUtc = dayAt(plan, 0).includes(":") && ends.every(isZoned);
    return plan;
  };
  // The other orders would show 1022024 as a date, which nobody has said that it is.
  const possible = ends.every((end) => Number.isFinite(+end)) ? ["ymd"] : DATE_ORDERS;
  const orders = dates ? [String(dates)] : possible;
  return firstAccepted(orders, read) ?? read("dmy");
}
