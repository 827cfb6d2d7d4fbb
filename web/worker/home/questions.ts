// What to ask before the recipe runs, since it sees no heading and no column that was not chosen.
import { type Home, type HomeFile, REGISTERS } from "../../choices";
import { openChoice, Problem, problemIn, quoted } from "../../problem";
import { symbolIn } from "../../sql";
import { table } from "../database";
import { ASK_ZONE } from "./files";
import type { Files } from "./inputs";

/** What tells one register from another of its kind, as in Import T1 and Import T2. */
const RATE =
  /\d+|(?<![a-z])([hn]t|h[pc]|day|night|(off.?)?peak|shoulder|high|low|normaal|dal)(?![a-z])/gi;

function doubt(name: string, message: string, ...controls: string[]): Problem {
  return new Problem(message, { controls, isQuestion: true, doubt: name });
}

function askRegisters(home: Home): void {
  const all = home.meter.direction
    ? table(`SELECT DISTINCT ${symbolIn(home.meter.direction.column)} FROM prices`).rows.map(String)
    : table("SELECT * FROM prices", [], 0).columns;
  const unused = all.filter((name) => ![...home.used, ...home.made].includes(name));
  for (const side of ["used", "made"] as const) {
    const [first = ""] = home[side];
    const twin = unused.find((name) => first && name.replace(RATE, "") === first.replace(RATE, ""));
    if (twin && !/^(column_)?$/.test(twin.replace(RATE, "")))
      throw doubt(
        "registers",
        `${quoted(twin)} looks like another register of ${quoted(first)}. If it is, add it.`,
        ...REGISTERS[side].slice(home[side].length),
      );
  }
}

function askUnit({ series, format }: HomeFile, control: string): void {
  const chosen = String(format.unit);
  for (const heading of Object.values(series.amounts)) {
    const [unit] = /(?<![a-z])[km]?Wh?(?![a-z])/i.exec(heading) ?? [];
    if (unit && unit.toLowerCase() !== chosen.replace("c/", "").toLowerCase())
      throw doubt(
        control,
        `The heading ${quoted(heading)} says ${unit}, but the unit chosen is ${chosen}.`,
        control,
      );
  }
}

export function askFirst(home: Home, { meter, market }: Files): void {
  const isOpen = (name: string) => !home.trusted.includes(name);
  if (isOpen("registers")) askRegisters(home);
  if (isOpen("meter_unit")) askUnit(home.meter, "meter_unit");
  if (home.market && isOpen("market_unit")) askUnit(home.market, "market_unit");
  // The recipe would take such times at face value, though they may be UTC.
  const ask = openChoice(`This tariff depends on the time of day. ${ASK_ZONE}`, "zone");
  if (!meter.hasZone && (market || home.tariffs.length > 1)) throw ask;
  if (market && !market.hasZone) throw problemIn("market", ask);
}
