// A row's day, named once for the chart and the tables.
import { dayAt, type Plan } from "../plan";
import type { Table } from "../protocol";

/** Each trade buys once and sells once, so the nth unit belongs to the nth trade. */
function rowsOfUnits(units: Float64Array, count: number): number[] {
  const rows: number[] = [];
  for (let row = 0; row < units.length && rows.length < count; row++)
    for (let unit = 0; unit < (units[row] ?? 0); unit++) rows.push(row);
  return rows;
}

/** Puts the plan's days in the columns `step`, `buy_day` and `sell_day`, and words the headings. */
export function withPlanDays(table: Table, plan: Plan): Table {
  const steps = table.columns.map((name, place) => {
    if (name === "step") return table.rows.map((row) => Number(row[place]));
    if (name === "buy_day") return rowsOfUnits(plan.bought, table.rows.length);
    return name === "sell_day" ? rowsOfUnits(plan.sold, table.rows.length) : undefined;
  });
  const zone = plan.days.isUtc ? " (UTC)" : "";
  return {
    ...table,
    columns: table.columns.map(
      (name, place) =>
        name.replace("step", "day").replaceAll("_", " ") + (steps[place] ? zone : ""),
    ),
    rows: table.rows.map((cells, row) =>
      cells.map((cell, place) => (steps[place] ? dayAt(plan, steps[place][row] ?? -1) : cell)),
    ),
  };
}
