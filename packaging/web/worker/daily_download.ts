// The plans of all dates as one CSV file. Its only text is days, so none can pass for a formula.
import Papa from "papaparse";
import type { Report, Settings } from "../protocol";
import { selectDailyPlans } from "../sql";
import { table } from "./database";

export function dailyPlansAsCsv(settings: Settings, report: Report): Blob {
  report("Writing the plan");
  const { columns, rows } = table(selectDailyPlans(settings), [], Infinity);
  return new Blob([`\uFEFF${Papa.unparse([columns, ...rows])}\r\n`], { type: "text/csv" });
}
