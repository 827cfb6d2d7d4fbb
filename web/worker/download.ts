// The whole plan as a CSV file for a spreadsheet.
import Papa from "papaparse";
import type { Report, Settings, Value } from "../protocol";
import { quoteValue, select, selectDailyPlans } from "../sql";
import { exactRow, withStatement } from "./database";

/** Without it, Excel reads the file in the system's own code page. */
const BYTE_ORDER_MARK = "\uFEFF";

const AS_TEXT: Papa.UnparseConfig = {
  // A spreadsheet would run text that starts like a formula, so that gets an apostrophe.
  escapeFormulae: /^(\s*[=+\-@]|[\t\r])/,
  // One that splits at these instead could otherwise find a formula within the text.
  quotes: (cell) => typeof cell === "string" && /[;\t]/.test(cell),
};

function line(row: Value[]): string {
  return `${Papa.unparse([row], AS_TEXT)}\r\n`;
}

export function planAsCsv(settings: Settings, report: Report): Blob {
  report("Writing the plan");
  const symbol = settings.symbols ? `${quoteValue(settings.symbol ?? "")} AS symbol, ` : "";
  const rows = settings.eachDate
    ? `(${selectDailyPlans(settings)})`
    : `max_profit_each((${select("max_profit_plan", settings)}))`;
  return withStatement(`SELECT ${symbol}* FROM ${rows}`, (plan) => {
    const lines = [line(plan.getColumnNames())];
    while (plan.step()) lines.push(line(exactRow(plan)));
    return new Blob([BYTE_ORDER_MARK, lines.join("")], { type: "text/csv" });
  });
}
