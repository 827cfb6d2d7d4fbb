// Turns what the controls say into a call of the extension, and says how the cells are read.
import { type Amount, AMOUNTS, type Choices, type Series } from "../choices";
import { quoted } from "../problem";
import type { Settings } from "../protocol";
import { priceIn, quoteName, type Rows } from "../sql";
import { priceOf } from "./cells";
import { type Reading, unreadableRows } from "./faults";
import { remembered } from "./memory";
import { type Notation, sampleOf } from "./notation";

export function rowsOf(reading: Reading, notation: Notation): Rows {
  const { table, symbols, symbol, leaveOut } = reading.series;
  const checked = [reading.series, reading.question === "return", reading.question === "home"];
  const find = () => unreadableRows(reading, notation);
  return {
    table,
    symbols,
    symbol,
    leftOut: leaveOut ? remembered(`unreadable ${table}`, checked, find) : [],
  };
}

/** The call but for a battery's part. */
export function plainSettings(choices: Choices, notation: Notation): Settings {
  const { question, series, options } = choices;
  const { decimal, dates, day, period } = notation;
  return {
    ...rowsOf(choices, notation),
    question,
    day,
    price: priceIn(series.amounts.price ?? "", series.zeros, decimal),
    ask: series.amounts.ask ? priceIn(series.amounts.ask, series.zeros, decimal) : "",
    // The extension takes one or the other.
    rowOptions: period ? { tiebreak: period } : { file_order: "rowid" },
    options: { ...options, ...(decimal && { decimal }), ...(dates && { dates }) },
  };
}

export function notesOf({ amounts }: Series, rows: Rows, { decimal }: Notation): string[] {
  const numberOf = (cell: string) => priceOf(cell, decimal || ".");
  return Object.entries(amounts).flatMap(([control, column]) => {
    const marked = sampleOf(quoteName(column), rows).find(
      (cell) => /,\d|\.\d{3}(?!\d)/.test(cell) && numberOf(cell) >= 1,
    );
    return marked && numberOf(marked) !== Number(marked)
      ? [`The ${AMOUNTS[control as Amount]} ${quoted(marked)} is read as ${numberOf(marked)}.`]
      : [];
  });
}
