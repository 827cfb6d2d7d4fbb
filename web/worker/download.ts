// The whole plan as a CSV file for a spreadsheet.
import Papa from "papaparse";
import type { Report, Settings, Value } from "../protocol";
import { quoteValue, select } from "../sql";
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

export function csvOf(sql: string): Blob {
  return withStatement(sql, (rows) => {
    const lines = [line(rows.getColumnNames())];
    while (rows.step()) lines.push(line(exactRow(rows)));
    return new Blob([BYTE_ORDER_MARK, lines.join("")], { type: "text/csv" });
  });
}

export function planAsCsv(settings: Settings, report: Report): Blob {
  report("Writing the plan");
  const symbol = settings.symbols ? `${quoteValue(settings.symbol ?? "")} AS symbol, ` : "";
  return csvOf(`SELECT ${symbol}* FROM max_profit_each((${select("max_profit_plan", settings)}))`);
}
