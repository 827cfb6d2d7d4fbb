// The call for a battery that trades. Prices are put in whole money for the unit of its size.
import { type Battery, scaled } from "../choices";
import { daysIn } from "../plan";
import type { Settings } from "../protocol";
import { numberIn, select } from "../sql";
import { withPlan } from "./bulk";
import { tableOf } from "./database";
import type { Notation } from "./notation";
import { rowLengths } from "./row_lengths";

function priceFactor({ sizeUnit, priceUnit }: Battery): number {
  const kwh = (unit: string) => (unit.endsWith("MWh") ? 1000 : 1);
  return scaled(kwh(sizeUnit) / kwh(priceUnit), priceUnit.startsWith("cents") ? 0.01 : 1);
}

/** `max_profit_times` also lists copies and rows with no price. A plan with no rules drops those. */
function daysCovered(settings: Settings, { decimal, dates }: Notation): number {
  const options = { ...(decimal && { decimal }), ...(dates && { dates }) };
  return withPlan(select("max_profit_plan", { ...settings, options }), (query) => {
    const count = Number(query("SELECT count(*) FROM max_profit_each(?1)", tableOf).rows[0]);
    return daysIn(rowLengths(settings, query, count));
  });
}

export function withBattery(plain: Settings, battery: Battery, notation: Notation): Settings {
  const factor = priceFactor(battery);
  // Text is read before any arithmetic, since SQLite itself takes '14,95' as 14.
  const converted = (column: string) =>
    column && factor !== 1 ? `${numberIn(column, notation.decimal)} * ${factor}` : column;
  const settings = {
    ...plain,
    price: converted(plain.price),
    ask: converted(plain.ask),
    options: { ...plain.options },
    sizeUnit: battery.sizeUnit,
  };
  if (battery.wear) settings.options.fee = scaled(battery.wear, factor);
  if (battery.cyclesADay !== null)
    settings.options.max_cycles = scaled(battery.cyclesADay, daysCovered(settings, notation));
  return settings;
}
