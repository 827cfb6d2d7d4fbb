// Leads from each of the recipe's problems to the controls that cure it.
import { Problem } from "../../problem";
import { table } from "../database";
import { ASK_ZONE } from "./files";

interface Advice {
  /** In place of the recipe's own, where that speaks of its tables. */
  fact?: string;
  advice: string;
  /** A name that starts with a dot is in the dialog of the file at fault. */
  controls: string[];
  /** A doubt can be answered with "it is right", and an error is more than an open choice. */
  kind?: "doubt" | "error";
}

const PRICES = ["import_price", "import_day", "import_night", "import_surcharge"];

/** A cause comes before what follows from it: running totals also look too large. */
const ADVICE: Record<string, Advice> = {
  unit: {
    fact: "running totals are energy, and not power",
    advice: "Choose kWh or Wh.",
    controls: ["meter_unit", "readings"],
  },
  readings: {
    fact: "a net column cannot restart each day",
    advice: "Check what the readings are.",
    controls: ["readings", "columns"],
  },
  empty: {
    fact: "there are too few readings",
    advice: "Check the columns, or choose a longer file.",
    controls: ["day", "time", "file"],
    kind: "error",
  },
  no_time: {
    advice: "Mend the file, or leave such rows out.",
    controls: [".leave_out"],
    kind: "error",
  },
  blank: {
    advice:
      "If an empty solar or export cell means 0, as at night, say so. Otherwise mend the file.",
    controls: ["blanks", "load", "solar"],
  },
  duplicate: {
    advice: "Choose the column that tells them apart, or the zone if the clocks went back then.",
    controls: ["direction", ".symbols", ".time", ".zone"],
  },
  zone: { advice: ASK_ZONE, controls: [".zone"] },
  dates: { advice: "Check the day column and its dates.", controls: [".day", ".dates"] },
  to_local: {
    fact: "night hours follow the home’s clock, which the file does not give",
    advice: "Choose the home’s zone.",
    controls: ["home_zone"],
  },
  no_price: {
    advice:
      "Check that the market’s file covers the meter’s days, and the zone and the stamps of each.",
    controls: ["market_file", "market_zone", "zone", "stamps", "market_stamps"],
    kind: "error",
  },
  rises: { advice: "If they are running totals, say so.", controls: ["readings"], kind: "doubt" },
  falls: {
    advice: "Check what the readings are, or mend the row.",
    controls: ["readings"],
    kind: "doubt",
  },
  midnight: {
    advice:
      "The bill and the savings lack that time. Choose a file with running totals, or with finer rows.",
    controls: ["readings", "file"],
    kind: "doubt",
  },
  long_rows: {
    advice:
      "A real battery would save more. Choose the time column, or a file with readings of an hour or less.",
    controls: ["time", "file"],
    kind: "doubt",
  },
  meter_size: {
    advice:
      "Check the unit, and that solar is not negative. If one reading is wild, delete the two hours around it from the file.",
    controls: ["meter_unit", "readings", "solar", "file"],
    kind: "doubt",
  },
  nights: {
    advice: "The saving needs the nights too. Keep those rows.",
    controls: ["leave_out", "blanks", "file"],
    kind: "doubt",
  },
  night_sun: {
    advice: "Check that the columns are not swapped, and the zone.",
    controls: ["solar", "load", "zone"],
    kind: "doubt",
  },
  other_columns: {
    fact: "the two columns do not overlap as that kind of pair would",
    advice: "Check what the file counts.",
    controls: ["columns"],
    kind: "doubt",
  },
  shifted: {
    advice: "Say whether a time marks the start or the end of its row.",
    controls: ["stamps"],
    kind: "doubt",
  },
  two_zones: {
    fact: "the home’s zone is not that of the meter’s file",
    advice: "Check both zones.",
    controls: ["zone", "home_zone"],
    kind: "doubt",
  },
  clock_change: {
    advice: "If the file keeps UTC or winter time all year, choose that as its zone.",
    controls: [".zone"],
    kind: "doubt",
  },
  spot_size: {
    advice: "Check the market’s unit, and that your prices are not in cents.",
    controls: ["market_unit", ...PRICES],
    kind: "doubt",
  },
  tariff_size: { advice: "Type 0.30 for 30 cents.", controls: PRICES, kind: "doubt" },
  cost: {
    advice: "Type the battery’s price in full, and 0.30 for a tariff of 30 cents.",
    controls: ["cost", ...PRICES],
    kind: "doubt",
  },
  fee: { advice: "Type 0.05 for 5 cents.", controls: ["wear"], kind: "doubt" },
  battery_size: {
    fact: "a size or a limit is too large for a home’s battery",
    advice: "Give the capacity in kWh, powers and grid limits in kW, and only standby in W.",
    controls: ["kwh", "kw", "standby", "discharge_power", "import_limit", "export_limit"],
    kind: "doubt",
  },
  spilled: {
    fact: "the bill counts exports at negative prices or over the limit, and the savings assume that those stop",
    advice: "Check the export price and limit.",
    controls: ["export_kind", "export_price", "export_limit"],
    kind: "doubt",
  },
  size: {
    advice: "Check the battery’s sizes.",
    controls: ["kwh", "kw", "efficiency"],
    kind: "error",
  },
};

const OPENINGS: Record<string, string> = { meter: "The meter’s file", spot: "The market’s file" };

/** Throws the first of the recipe's problems. */
export function refuseProblems(): void {
  const rank = ([name]: unknown[]) => Object.keys(ADVICE).indexOf(String(name));
  const { rows } = table("SELECT name, source, line, problem FROM home_problems");
  const [found] = rows.sort((a, b) => rank(a) - rank(b));
  if (!found) return;
  const [name = "", source = "", line = "", problem = ""] = found.map((cell) => String(cell ?? ""));
  const known = ADVICE[name];
  // What follows a semicolon is advice for SQL.
  const fact = known?.fact ?? problem.split(";")[0] ?? "";
  const file = OPENINGS[source];
  const row = file && line && name !== "zone" ? Number(line) : 0;
  const opening = file
    ? `${file}${row ? `, row ${row}` : ""}: ${fact}`
    : fact.replace(/^./, (first) => first.toUpperCase());
  const isMarket = source === "spot";
  const controls = (known?.controls ?? ["file"])
    .filter((control) => !isMarket || /^(\.|market_)/.test(control))
    .map((control) => control.replace(".", isMarket ? "market_" : ""));
  throw new Problem(`${opening}. ${known?.advice ?? ""}`.trim(), {
    controls,
    rows: row ? [row] : [],
    table: isMarket ? "market" : "prices",
    isQuestion: known && known.kind !== "error",
    doubt: known?.kind === "doubt" ? name : undefined,
  });
}
