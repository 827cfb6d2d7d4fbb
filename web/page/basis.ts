// Says what a result rests on: its columns, its rows and its units.
import { type Amount, AMOUNTS, type Battery, type Choices, scaled } from "../choices";
import { shortDayAt } from "../plan";
import { counted, quoted } from "../problem";
import type { Analysis } from "../protocol";
import { trustedFacts } from "./form/trust";

const FEWEST_YEARS_WITH_ALL_SEASONS = 0.9;

function columnsUsed({ series }: Choices): string {
  const amounts = Object.entries(series.amounts).map(
    ([name, column]) => `${AMOUNTS[name as Amount]} from ${quoted(column)}`,
  );
  const days = [series.day, series.time].filter(Boolean).map(quoted).join(" and ");
  const symbol =
    series.symbol === null ? "" : `, where ${quoted(series.symbols)} is ${quoted(series.symbol)}`;
  return `It takes the ${amounts.join(" and the ")}, by ${days}${symbol}.`;
}

function rowsUsed({ plan, rows, unreadable }: Analysis): string[] {
  const used = plan.price.length;
  const [first, last] = [0, used - 1].map((row) => shortDayAt(plan, row));
  return [
    `${counted(used, "row")}, from ${first} to ${last}${plan.days.isUtc ? " UTC" : ""}.`,
    rows > used
      ? `Skipped: ${counted(rows - used, "row")} with no price, or repeating another.`
      : "",
    unreadable ? `Left out: ${counted(unreadable, "unreadable row")}.` : "",
  ];
}

function batteryTerms(
  { sizeUnit }: Battery,
  { capacity, power, efficiency }: Choices["options"],
  years: number,
): string[] {
  return [
    `The battery has ${capacity} ${sizeUnit}, ${power} ${sizeUnit.slice(0, -1)} and a round trip of ${scaled(Number(efficiency), 100)}%.`,
    `Amounts are not in cents, and the prices below are per ${sizeUnit}.`,
    years && years < FEWEST_YEARS_WITH_ALL_SEASONS
      ? "The amount for a year knows nothing of the other seasons."
      : "",
    "It knows every row in advance, so a real battery gets less.",
  ];
}

export function basisOf(analysis: Analysis, choices: Choices, years: number): string {
  const { battery, options } = choices;
  return [
    columnsUsed(choices),
    ...rowsUsed(analysis),
    ...analysis.notes,
    choices.series.zeros === "missing" ? "A price of 0 counts as none." : "",
    ...trustedFacts(),
    ...(battery ? batteryTerms(battery, options, years) : []),
  ]
    .filter(Boolean)
    .join(" ");
}
