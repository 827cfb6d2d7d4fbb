// Says what a result rests on: its columns, its rows and its units.
import { type Amount, AMOUNTS, type Battery, type Choices } from "../choices";
import { dayAt } from "../plan";
import { counted, quoted } from "../problem";
import type { Analysis } from "../protocol";

function columnsUsed({ series }: Choices): string {
  const amounts = Object.entries(series.amounts).map(
    ([name, column]) => `${AMOUNTS[name as Amount]} from ${quoted(column)}`,
  );
  const days = [series.day, series.time].filter(Boolean).map(quoted).join(" and ");
  const symbol =
    series.symbol === null ? "" : `, where ${quoted(series.symbols)} is ${quoted(series.symbol)}`;
  return `It takes the ${amounts.join(" and the ")}, by ${days}${symbol}.`;
}

function rowsUsed({ plan, rows }: Analysis, unreadable: number): string[] {
  const used = plan.price.length;
  const [first, last] = [0, used - 1].map((row) => dayAt(plan, row).replace(/(:\d\d):00$/, "$1"));
  return [
    `${counted(used, "row")}, from ${first} to ${last}${plan.days.isUtc ? " UTC" : ""}.`,
    rows > used
      ? `Skipped: ${counted(rows - used, "row")} with no price, or repeating another.`
      : "",
    unreadable ? `Left out: ${counted(unreadable, "unreadable row")}.` : "",
  ];
}

function batteryTerms({ sizeUnit, columnUnit, home, isDaily }: Battery): string[] {
  return [
    home ? `The meter is read in ${home.meterUnit}.` : "",
    columnUnit ? `The file's prices are read as ${columnUnit}.` : "",
    `Amounts are in whole units of money, and the prices below are per ${sizeUnit}.`,
    home ? "There, the price is what exports earn, and the ask is what imports cost." : "",
    isDaily ? "Each day starts and ends at the levels given." : "",
    "It knows every row in advance, so a real battery gets less.",
  ];
}

export function basisOf(analysis: Analysis, choices: Choices, unreadable: number): string {
  return [
    columnsUsed(choices),
    ...rowsUsed(analysis, unreadable),
    ...analysis.notes,
    ...(choices.battery ? batteryTerms(choices.battery) : []),
  ]
    .filter(Boolean)
    .join(" ");
}
