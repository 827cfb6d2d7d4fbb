// The whole plan as a CSV file for a spreadsheet.
import Papa from "papaparse";
import type { Report, Settings, Value } from "../protocol";
import { quoteValue, select } from "../sql";
import { exactRow, withStatement } from "./database";

export function planAsCsv(settings: Settings, report: Report): Blob {
  report("Writing the plan");
  const symbol = settings.symbols ? `${quoteValue(settings.symbol ?? "")} AS symbol, ` : "";
  return withStatement(
    `SELECT ${symbol}* FROM max_profit_each((${select("max_profit_plan", settings)}))`,
    (plan) => {
      // A spreadsheet would run text that starts like a formula, so that gets an apostrophe.
      const line = (row: Value[]) =>
        `${Papa.unparse([row], { escapeFormulae: /^(\s*[=+\-@]|[\t\r])/ })}\r\n`;
      const lines = [line(plan.getColumnNames())];
      while (plan.step()) lines.push(line(exactRow(plan)));
      return new Blob([lines.join("")], { type: "text/csv" });
    },
  );
}
