// Reads a plan's columns for the chart, with its days in one form.
import { dayAt } from "../plan";
import type { Analysis, Settings } from "../protocol";
import { quoteName, quoteValue, source } from "../sql";
import { type PlanQuery, readColumns } from "./bulk";
import { DATE_ORDERS, firstAccepted, table } from "./database";

/** A time, and then Z, UTC or an offset, which `max_profit_day` applies. */
const ZONED =
  /[T\s-]\d[\d:.]*\s*([AP]M\s*)?(Z|\(?UTC\)?|(?<=:\d\d.*|\d{6})[+-]\d\d(:?\d\d)?)\s*($|-\s)/i;
/** Such as 2024013112 or 202401311200, which are in the range of Unix times. */
const CALENDAR_DIGITS = /^(19|20)\d\d(0[1-9]|1[0-2])[0-3]\d[0-2]\d([0-5]\d)?$/;
/** In seconds, from 1973 to 2099. */
const UNIX_RANGE = [1e8, 4102444800] as const;

/** The day and the price, as written, of the file's first or last row with a price. */
function endRow(settings: Settings, direction: "ASC" | "DESC"): string[] {
  const sql = `SELECT day, price
    FROM (SELECT rowid AS place, ${quoteName(settings.day)} AS day, ${quoteName(settings.price)} AS price FROM ${source(settings)})
    WHERE max_profit_price(price, ?) NOT NULL ORDER BY place ${direction} LIMIT 1`;
  return (table(sql, [settings.options.decimal ?? null]).rows[0] ?? []).map(String);
}

/** Numbers sort the same either way, so this decides only how they are shown. */
function areUnixTimes(days: string[]): boolean {
  const inRange = (day: string) =>
    [1, 1e3, 1e6, 1e9].some((unit) => +day / unit >= UNIX_RANGE[0] && +day / unit < UNIX_RANGE[1]);
  return days.every(inRange) && !days.every((day) => CALENDAR_DIGITS.test(day));
}

/** The row's own cell, since a plan does not keep the ask. Its tiebreak is the rowid or minus that. */
function askColumn({ ask, options }: Settings): string {
  if (!ask) return "";
  const decimal = options.decimal ? quoteValue(options.decimal) : "NULL";
  return `, (SELECT max_profit_price(${quoteName(ask)}, ${decimal}) FROM prices WHERE rowid = abs(plan.tiebreak))`;
}

/** The series passed, so the first order that reads all its days is the one that it settled on. */
export function readPlan(
  query: PlanQuery,
  settings: Settings,
  withDays: boolean,
): Pick<Analysis, "plan" | "firstRow"> {
  const columns = (day: string) =>
    query(
      `SELECT ${day}, price, position, equity, bought, sold${askColumn(settings)} FROM max_profit_each(?1) AS plan`,
      readColumns,
    );
  if (!withDays) return { plan: columns("NULL"), firstRow: [] };
  const [day = "", price = ""] = endRow(settings, "ASC");
  const ends = [day, endRow(settings, "DESC")[0] ?? ""];
  const { dates, decimal = null } = settings.options;
  const read = (order: string) => {
    const plan = columns(`max_profit_day(day, ${quoteValue(order)})`);
    const isZoned = (end: string) => (order === "unix" && Number.isFinite(+end)) || ZONED.test(end);
    plan.days.isUtc = dayAt(plan, 0).includes(":") && ends.every(isZoned);
    const sql = "SELECT ?1, ?2, max_profit_day(?1, ?3), max_profit_price(?2, ?4)";
    return { plan, firstRow: table(sql, [day, price, order, decimal]).rows[0] ?? [] };
  };
  const orders = dates ? [String(dates)] : DATE_ORDERS;
  return firstAccepted(areUnixTimes(ends) ? ["unix", ...orders] : orders, read) ?? read("dmy");
}
