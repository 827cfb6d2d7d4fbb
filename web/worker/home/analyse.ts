// Runs sql/home_battery.sql on the open files, and reads what the page shows from its tables.
import recipe from "../../../sql/home_battery.sql";
import { type Home, type Row, scaled, SIZES } from "../../choices";
import { refusal } from "../../problem";
import type {
  Amounts,
  Control,
  HomeAnalysis,
  HourOfMonth,
  Report,
  Saving,
  SizeSavings,
} from "../../protocol";
import { db, value } from "../database";
import { csvOf } from "../download";
import { remembered } from "../memory";
import { checked, timeProblem } from "./files";
import { type Files, inputSql } from "./inputs";
import { refuseProblems } from "./problems";
import { askFirst } from "./questions";

const DAYS_IN_A_YEAR = 365.25;

function records<T>(sql: string): T[] {
  const [{ columns = [], values = [] } = {}] = db.exec(sql);
  return values.map(
    (row) => Object.fromEntries(columns.map((name, place) => [name, row[place]])) as T,
  );
}

function filesOf({ meter, market }: Home): Files {
  return { meter: checked(meter), market: market && checked(market) };
}

/** The levels and the price keep their share of the capacity. An empty power is half of it. */
function sized(size: Row, factor: number): Row {
  const row = { ...size };
  for (const name of ["kwh", "cost", "initial", "final"])
    if (typeof size[name] === "number") row[name] = scaled(size[name], factor);
  return { ...row, kw: size.kw ?? Number(row.kwh) / 2 };
}

function run(home: Home, factors: number[]): string {
  const sizes = factors.map((factor) => sized(home.size, factor));
  const sql = `${inputSql(home, filesOf(home), sizes)}\n\n${recipe}`;
  try {
    remembered("recipe", sql, () => void db.exec(sql));
  } catch (error) {
    throw timeProblem(error);
  }
  refuseProblems();
  return sql;
}

function localTime(instant: string): string {
  return `max_profit_local(${instant}, (SELECT home FROM home_clock))`;
}

/** UTC where the recipe does not know the home's clock, and empty for times at face value. */
function zoneShown(): string {
  return String(value("SELECT coalesce(home, iif(is_known, '', 'UTC')) FROM home_clock"));
}

/** `home_savings` is rounded, so the amounts come from `home_runs`. */
function savingsOf(home: Home): SizeSavings[] {
  const runs = records<Amounts & { size: number; control: Control }>(
    `SELECT size, control, saving AS period, coalesce(year_saving, saving * ${DAYS_IN_A_YEAR} / days) AS year
    FROM home_runs JOIN home_bills USING (tariff)`,
  );
  const rows = records<{ kwh: number } & Record<Control, Saving["years"]>>(
    "SELECT kwh, plain_years AS self_consumption, years AS best FROM home_savings ORDER BY kwh",
  );
  return rows.map((row, index) => {
    const saving = (control: Control): Saving => {
      const { period = NaN, year = NaN } =
        runs.find((one) => one.size === index + 1 && one.control === control) ?? {};
      return { period, year, years: home.size.cost ? row[control] : null };
    };
    return { kwh: row.kwh, self_consumption: saving("self_consumption"), best: saving("best") };
  });
}

/** Each plan's rows beside the meter's. The LIMIT keeps SQLite from solving a plan for each row. */
function planRows(): string {
  return `(SELECT control, ${localTime("start")} AS time, start, minutes, used, made, import, export, bill, bought, sold, position, cash
    FROM (SELECT * FROM home_plans LIMIT -1) AS plans CROSS JOIN max_profit_each(plans.plan)
    CROSS JOIN home_priced ON home_priced.tariff = plans.tariff AND start = day LIMIT -1)`;
}

export function analyseHome(home: Home, report: Report): HomeAnalysis {
  report("Checking the files");
  const files = filesOf(home);
  askFirst(home, files);
  report("Working out the savings");
  const sql = run(home, [1]);
  const hours = records<HourOfMonth>(
    `SELECT control, substr(time, 1, 7) AS month, 0 + substr(time, 12, 2) AS hour,
      total(minutes) / 60 AS hours, total(used) AS load, total(made) AS solar, total(bought) AS charged,
      total(sold) AS delivered, total(position * minutes) / 60 AS level,
      total(cash) AS saving
    FROM ${planRows()} GROUP BY control, month, hour`,
  );
  const [savings] = savingsOf(home);
  const [bills] = records<{
    days: number;
    bill: number;
    year: string | null;
    year_bill: number | null;
    first: string;
    last: string;
  }>(
    `SELECT *, ${localTime("first_start")} AS first, ${localTime("last_stop")} AS last
    FROM home_bills, (SELECT min(start) AS first_start, round(max(start + 60 * minutes)) AS last_stop FROM home_priced)`,
  );
  if (!savings || !bills)
    throw refusal("No row of the meter’s file can be used. Check its columns.", "day", "load");
  const { meter, market } = files;
  return {
    sql,
    days: bills.days,
    span: [bills.first.slice(0, 16), bills.last.slice(0, 16)],
    year: bills.year ?? "",
    isUtc: zoneShown() === "UTC",
    bill: {
      period: bills.bill,
      year: bills.year_bill ?? (bills.bill * DAYS_IN_A_YEAR) / bills.days,
    },
    savings,
    hours,
    leftOut: { prices: meter.rows.leftOut, market: market?.rows.leftOut ?? [] },
    unreadable: meter.unreadable + (market?.unreadable ?? 0),
    notes: [...meter.notes, ...(market?.notes ?? [])],
  };
}

export function homeSizes(home: Home, report: Report): SizeSavings[] {
  report("Trying other sizes");
  // The chosen size passed, and the others are the page's own.
  run({ ...home, trusted: [...home.trusted, "battery_size"] }, SIZES);
  return savingsOf(home);
}

export function homeAsCsv(home: Home, report: Report): Blob {
  report("Writing the plan");
  run(home, [1]);
  const ofControl = (control: Control, name: string) =>
    Object.entries({
      bought: "charged (kWh)",
      sold: "delivered (kWh)",
      position: "level (kWh)",
      cash: "saving",
    }).map(
      ([column, heading]) =>
        `round(max(CASE control WHEN '${control}' THEN ${column} END), 9) AS "${name}: ${heading}"`,
    );
  const zone = zoneShown();
  const [used, made] =
    home.meter.format.columns === "load and solar" ? ["Load", "Solar"] : ["Import", "Export"];
  return csvOf(`SELECT time AS "Start${zone ? ` (${zone.replaceAll('"', '""')})` : ""}", minutes AS "Minutes",
      round(used, 9) AS "${used} (kWh)", round(made, 9) AS "${made} (kWh)", round(import, 9) AS "Import price",
      round(export, 9) AS "Export price", round(bill, 9) AS "Bill with no battery",
      ${[...ofControl("self_consumption", "Plain inverter"), ...ofControl("best", "Perfect control")].join()}
    FROM ${planRows()} GROUP BY start ORDER BY start`);
}
