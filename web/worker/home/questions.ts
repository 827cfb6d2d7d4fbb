// What to ask before the recipe runs, since it sees no heading and no column that was not chosen.
import { type Home, REGISTERS } from "../../choices";
import { doubt, openChoice, problemIn, quoted } from "../../problem";
import { symbolIn } from "../../sql";
import { columnsOf, table } from "../database";
import { askAboutPrices, askSymbols, askUnit } from "../doubts";
import { ASK_ZONE } from "./files";
import type { Files } from "./inputs";

/** What tells one register from another of its kind, as in Import T1 and Import T2. */
const RATE =
  /\d+|(?<![a-z])([hn]t|h[pc]|day|night|(off.?)?peak|shoulder|high|low|normaal|dal)(?![a-z])/gi;

function askRegisters(home: Home): void {
  const all = home.meter.direction
    ? table(`SELECT DISTINCT ${symbolIn(home.meter.direction.column)} FROM prices`).rows.map(String)
    : columnsOf("prices");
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

export function askFirst(home: Home, { meter, market }: Files): void {
  const isOpen = (name: string) => !home.trusted.includes(name);
  if (isOpen("registers")) askRegisters(home);
  // With a row for each direction, other columns take turns along with it.
  if (isOpen("turns") && !home.meter.direction) askSymbols(home.meter.series, meter.rows);
  if (isOpen("meter_unit"))
    askUnit(home.meter.series, String(home.meter.format.unit), "meter_unit");
  if (home.market && isOpen("market_unit"))
    askUnit(home.market.series, String(home.market.format.unit), "market_unit");
  try {
    if (home.market && market)
      askAboutPrices(
        home.market.series,
        market.rows,
        String(market.format.decimal ?? ""),
        home.trusted,
      );
  } catch (error) {
    throw problemIn("market", error);
  }
  // The recipe would take such times at face value, though they may be UTC.
  const ask = openChoice(`This tariff depends on the time of day. ${ASK_ZONE}`, "zone");
  if (!meter.hasZone && (market || home.tariffs.length > 1)) throw ask;
  if (market && !market.hasZone) throw problemIn("market", ask);
}
