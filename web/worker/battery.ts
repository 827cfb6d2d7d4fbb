// A battery's call. Energies are put in the unit of its size, and prices in whole money for that unit.
import { type Battery, type PriceUnit, scaled, type Series, type Tariff } from "../choices";
import { openChoice, refusal } from "../problem";
import type { Settings } from "../protocol";
import { quoteName, quoteValue } from "../sql";
import { dateOrder, localTime, rowMinutes } from "./clock";
import type { Notation } from "./notation";

/** kWh in a unit of energy, or kW in one of power. */
function kilos(unit: string): number {
  return unit.includes("MW") ? 1000 : unit.includes("kW") ? 1 : 0.001;
}

function priceFactor(unit: PriceUnit | null, { sizeUnit }: Battery): number {
  return unit ? scaled(kilos(sizeUnit) / kilos(unit), unit.startsWith("cents") ? 0.01 : 1) : 1;
}

/** Text is read before any arithmetic, since SQLite itself takes '14,95' as 14. */
function converted(column: string, { decimal }: Notation, factor: number, more = ""): string {
  if (factor === 1 && !more) return quoteName(column);
  const number = `max_profit_price(${quoteName(column)}, ${quoteValue(decimal || ".")})`;
  return `${number}${factor === 1 ? "" : ` * ${factor}`}${more}`;
}

function hasDates({ dayKind }: Notation, { options }: Settings): boolean {
  return dayKind === "date" || (dayKind === "number" && options.dates === "unix");
}

function hasClock({ days }: Notation, { options }: Settings): boolean {
  return options.dates === "unix" || days.some((day) => /:|\d[ T]\d{6}|[AP]M/i.test(day));
}

function isNight({ from, to }: Tariff & { kind: "night" }, settings: Settings, notation: Notation) {
  const local = localTime(settings);
  const time = `substr(${local}, ${notation.dayKind === "time" ? 1 : 12}, 5)`;
  return `${time} >= ${quoteValue(from)} ${from < to ? "AND" : "OR"} ${time} < ${quoteValue(to)}`;
}

export function withBattery(
  plain: Settings,
  battery: Battery,
  { amounts }: Series,
  notation: Notation,
): Settings {
  const settings = {
    ...plain,
    options: { ...plain.options },
    rowOptions: { ...plain.rowOptions },
    sizeUnit: battery.sizeUnit,
  };
  const typed = (price: number) => scaled(price, priceFactor(battery.typedUnit, battery));
  const priceColumn = (column = "", more = "") =>
    column && converted(column, notation, priceFactor(battery.columnUnit, battery), more);
  const tariffPrice = (tariff: Tariff, side: "import" | "export") => {
    if (tariff.kind === "fixed") return String(typed(tariff.price));
    if (tariff.kind === "column")
      return priceColumn(
        amounts[`${side}_column`],
        tariff.surcharge ? ` + ${typed(tariff.surcharge)}` : "",
      );
    if (!hasClock(notation, plain))
      throw refusal(
        "A night price needs times of day, and these days have none. Choose the time column, Unix time for the dates, or another kind of price.",
        `${side}_kind`,
        "time",
        "dates",
      );
    return `CASE WHEN ${isNight(tariff, plain, notation)} THEN ${typed(tariff.nightPrice)} ELSE ${typed(tariff.price)} END`;
  };

  if (battery.wear) settings.options.fee = typed(battery.wear);
  if (battery.isDaily) {
    if (!hasDates(notation, plain))
      throw refusal(
        "A limit for each day needs dates, and these days are none.",
        "cycles_per",
        "dates",
      );
    // Each date is solved alone, and half a date of half-hours would then pass for one of hours.
    if (notation.period && !hasClock(notation, plain) && !plain.options.minutes)
      throw openChoice(
        "A limit for each day needs the length of a period. Type how many minutes a row lasts.",
        "minutes",
      );
    settings.eachDate = `substr(${localTime(plain)}, 1, 10)`;
    settings.options.dates = dateOrder(plain);
  }
  const { home } = battery;
  if (!home)
    return { ...settings, price: priceColumn(amounts.price), ask: priceColumn(amounts.ask) };

  const isPower = !home.meterUnit.endsWith("h");
  const hours = isPower ? ` * ${rowMinutes(plain)} / 60.0` : "";
  const factor = scaled(kilos(home.meterUnit), 1 / kilos(battery.sizeUnit));
  for (const name of ["load", "solar"] as const)
    if (amounts[name])
      settings.rowOptions[name] = converted(amounts[name], notation, factor, hours);
  return {
    ...settings,
    price: tariffPrice(home.export, "export"),
    ask: tariffPrice(home.import, "import"),
    suitsAllSymbols: !isPower || "minutes" in plain.options,
  };
}
