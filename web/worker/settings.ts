// Turns what the controls say into a call of the extension, and says how the cells are read.
import { type Amount, AMOUNTS, type Choices } from "../choices";
import { quoted } from "../problem";
import type { Settings } from "../protocol";
import { quoteName } from "../sql";
import { withBattery } from "./battery";
import { priceOf } from "./cells";
import { unreadableRows } from "./faults";
import { remembered } from "./memory";
import { type Notation, sampleOf } from "./notation";

const METER_ROWS = 200;
const FEWEST_READINGS = 24;

/** The call but for a battery's part. */
export function plainSettings(choices: Choices, notation: Notation): Settings {
  const { question, series, options, battery } = choices;
  const { symbols, symbol, amounts, dates } = series;
  const { decimal, day, period } = notation;
  const checked = [series, question === "return", !battery?.home, !battery?.isDaily];
  return {
    question,
    day,
    price: quoteName(amounts.price ?? ""),
    ask: amounts.ask ? quoteName(amounts.ask) : "",
    // The extension takes one or the other.
    rowOptions: period ? { tiebreak: period } : { file_order: "rowid" },
    options: { ...options, ...(decimal && { decimal }), ...(dates && { dates }) },
    symbols,
    symbol,
    suitsAllSymbols: true,
    leftOut: series.leaveOut
      ? remembered("unreadable rows", checked, () => unreadableRows(choices, notation))
      : [],
    eachDate: "",
  };
}

export function fullSettings(plain: Settings, choices: Choices, notation: Notation): Settings {
  return choices.battery ? withBattery(plain, choices.battery, choices.series, notation) : plain;
}

function numberOf(cell: string, { decimal }: Notation): number {
  return priceOf(cell, decimal || ".");
}

/** Two ways of writing a meter's file that read without an error, and give a wrong saving. */
function meterWarnings(control: string, numbers: number[]): string[] {
  const [first = 0, last = 0] = [numbers[0], numbers.at(-1)];
  const neverFalls = numbers.every((number, row) => number >= (numbers[row - 1] ?? number));
  if (numbers.length >= FEWEST_READINGS && neverFalls && first > 0 && last > first)
    return [
      `⚠ The ${control} never falls, as if it were a meter's running total. It must be each row's own amount.`,
    ];
  if (
    control === "solar" &&
    numbers.some((number) => number < 0) &&
    !numbers.some((number) => number > 0)
  )
    return [
      "⚠ The solar is negative, which counts as load. If it is what the panels make, remove its minus signs.",
    ];
  return [];
}

/** Headings are often loose about kW and kWh, so only the size of the unit is compared. */
function unitWarnings(column: string, chosen = ""): string[] {
  const [unit, prefix] = /(?<![a-z])([km]?)Wh?(?![a-z])/i.exec(column) ?? [];
  return unit && !chosen.toLowerCase().startsWith(`${prefix}w`.toLowerCase())
    ? [`⚠ The heading ${quoted(column)} says ${unit}, but the unit chosen is ${chosen}.`]
    : [];
}

export function notesOf(
  { series, battery }: Choices,
  settings: Settings,
  notation: Notation,
): string[] {
  return Object.entries(series.amounts).flatMap(([control, column]) => {
    const isMeter = control === "load" || control === "solar";
    const cells = sampleOf(quoteName(column), settings, isMeter ? METER_ROWS : undefined);
    const marked = cells.find(
      (cell) => /,\d|\.\d{3}(?!\d)/.test(cell) && numberOf(cell, notation) >= 1,
    );
    const example =
      marked &&
      `The ${AMOUNTS[control as Amount]} ${quoted(marked)} is read as ${numberOf(marked, notation)}.`;
    return [
      ...(example && numberOf(marked, notation) !== Number(marked) ? [example] : []),
      ...(isMeter ? unitWarnings(column, battery?.home?.meterUnit) : []),
      ...(isMeter
        ? meterWarnings(
            control,
            cells.map((cell) => numberOf(cell, notation)),
          )
        : []),
    ];
  });
}
