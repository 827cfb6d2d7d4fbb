// One row of a plan in words.
import { dayAt, type Plan } from "../plan";
import type { Settings } from "../protocol";
import { formatRounded, formatValue, resultFormat } from "./format";

export function describeRow(plan: Plan, settings: Settings, row: number): string {
  const cell = (column: Float64Array, format = formatRounded) => {
    const value = column[row] ?? NaN;
    return Number.isNaN(value) ? "none" : format(value);
  };
  const isBattery = settings.question === "battery";
  const amount = (column: Float64Array) =>
    cell(column) + (isBattery ? ` ${settings.sizeUnit}` : "");
  const action = (verb: string, units: Float64Array) =>
    !units[row] ? "" : isBattery || units[row] !== 1 ? `${verb} ${amount(units)}` : verb;
  const name = { return: "return so far", log: "logarithm so far" }[`${settings.options.measure}`];
  return [
    dayAt(plan, row) + (plan.days.isUtc ? " UTC" : ""),
    `price ${cell(plan.price, formatValue)}`,
    plan.ask.length ? `ask ${cell(plan.ask, formatValue)}` : "",
    action("buy", plan.bought),
    action("sell", plan.sold),
    isBattery
      ? `level ${amount(plan.position)}`
      : ["short", "flat", "long"][(plan.position[row] ?? 0) + 1],
    `${name ?? "equity"} ${cell(plan.equity, resultFormat(settings))}`,
  ]
    .filter(Boolean)
    .join(" · ");
}
