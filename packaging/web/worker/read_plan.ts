// Reads a plan's columns for the chart, with its days in one form.
import type { Analysis, Settings, Value } from "../protocol";
import { quoteName, quoteValue, source } from "../sql";
import { type PlanQuery, readColumns } from "./bulk";
import { DATE_ORDERS, firstAccepted, table } from "./database";

function readFirstRow(settings: Settings, order: string): Value[] {
  const sql = `SELECT day, price, max_profit_day(day, ?2), max_profit_price(price, ?1)
    FROM (SELECT ${quoteName(settings.day)} AS day, ${quoteName(settings.price)} AS price FROM ${source(settings)})
    WHERE max_profit_price(price, ?1) NOT NULL`;
  return table(sql, [settings.options.decimal ?? null, order], 1).rows[0] ?? [];
}

/** The series passed, so the first order that reads all its days is the one that it settled on. */
export function readPlan(
  query: PlanQuery,
  settings: Settings,
  withDays: boolean,
): Pick<Analysis, "plan" | "firstRow"> {
  const columns = (day: string) =>
    query(
      `SELECT ${day}, price, position, equity, bought, sold FROM max_profit_each(?1)`,
      readColumns,
    );
  if (!withDays) return { plan: columns("NULL"), firstRow: [] };
  const read = (order: string) => ({
    plan: columns(`max_profit_day(day, ${quoteValue(order)})`),
    firstRow: readFirstRow(settings, order),
  });
  const given = settings.options.dates;
  return firstAccepted(given ? [String(given)] : DATE_ORDERS, read) ?? read("dmy");
}
