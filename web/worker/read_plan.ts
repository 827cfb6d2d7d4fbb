// Reads a plan's columns for the chart, with its days in one form.
import { dayAt, type Plan } from "../plan";
import type { Settings } from "../protocol";
import { quoteValue, select, selectDailyPlans, source } from "../sql";
import { type PlanQuery, readColumns, withPlan } from "./bulk";
import { DATE_ORDERS, firstAccepted, value, withStatement } from "./database";

/** A time, and then Z, UTC or an offset, which `max_profit_day` applies. */
const ZONED =
  /[T\s-]\d[\d:.]*\s*([AP]M\s*)?(Z|\(?UTC\)?|(?<=:\d\d.*|\d{6})[+-]\d\d(:?\d\d)?)\s*($|-\s)/i;
/** Such as 2024013112 or 202401311200, which are in the range of Unix times. */
const CALENDAR_DIGITS = /^(19|20)\d\d(0[1-9]|1[0-2])[0-3]\d[0-2]\d([0-5]\d)?$/;
/** In seconds, from 1973 to 2099. */
const UNIX_RANGE = [1e8, 4102444800] as const;

/** The day, as written, of the file's first or last row with a price. */
function endDay(settings: Settings, direction: "ASC" | "DESC"): string {
  const rows = source(settings, `max_profit_price(${settings.price}, ?) NOT NULL`);
  const sql = `SELECT ${settings.day} FROM ${rows} ORDER BY rowid ${direction} LIMIT 1`;
  return String(value(sql, settings.options.decimal ?? null) ?? "");
}

/** Numbers sort the same either way, so this decides only how they are shown. */
function areUnixTimes(days: string[]): boolean {
  const inRange = (day: string) =>
    [1, 1e3, 1e6, 1e9].some((unit) => +day / unit >= UNIX_RANGE[0] && +day / unit < UNIX_RANGE[1]);
  return days.every(inRange) && !days.every((day) => CALENDAR_DIGITS.test(day));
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

/** Where each date is solved alone, their plans stand in for the one plan. */
export function withPlanOf<T>(settings: Settings, use: (query: PlanQuery) => T): T {
  if (!settings.eachDate) return withPlan(select("max_profit_plan", settings), use);
  const plans = () => `(${selectDailyPlans(settings)})`;
  return use((sql, read) =>
    withStatement(sql.replace(/(?<=FROM )max_profit_each\(\?1\)/, plans), read),
  );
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
  return firstAccepted(areUnixTimes(ends) ? ["unix", ...orders] : orders, read) ?? read("dmy");
}
