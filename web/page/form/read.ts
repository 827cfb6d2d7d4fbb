// Reads the form, and throws the first choice that is open or wrong.
import {
  type Amount,
  AMOUNTS,
  type Battery,
  type Choices,
  type Home,
  type MeterUnit,
  type PriceUnit,
  type Question,
  scaled,
  type Series,
  type SizeUnit,
  type Tariff,
} from "../../choices";
import { openChoice, refusal } from "../../problem";
import { control, isShown, valueOf } from "./controls";
import {
  ABOVE_ZERO,
  ANY,
  FROM_ZERO,
  optionalNumber,
  requiredNumber,
  type Rule,
  timeOfDay,
  wholeFrom,
} from "./numbers";

const WORDS = ["side", "measure", "charge_from", "discharge_to"];
const NUMBERS: Record<string, Rule> = {
  fee: ANY,
  max_trades: wholeFrom(0),
  cooldown: wholeFrom(0),
  min_hold: wholeFrom(0),
  max_hold: wholeFrom(1),
  discharge_power: ABOVE_ZERO,
  initial: FROM_ZERO,
  final: FROM_ZERO,
  import_limit: FROM_ZERO,
  export_limit: FROM_ZERO,
  max_cycles: FROM_ZERO,
  minutes: ABOVE_ZERO,
};
/** The first of each pair cannot be above the second. */
const BOUNDS = [
  ["min_hold", "max_hold", "The shortest hold cannot be above the longest."],
  ["initial", "capacity", "The level at the start cannot be above the capacity."],
  ["final", "capacity", "The level at the end cannot be above the capacity."],
] as const;

const COMMISSION: Rule = (percent) => Math.abs(percent) >= 100 && "must be between -100% and 100%";
const ROUND_TRIP: Rule = (percent) =>
  percent > 0 && percent <= 1
    ? `is in percent. For ${scaled(percent, 100)}%, type ${scaled(percent, 100)}`
    : (percent <= 0 || percent > 100) && "must be above 1% and at most 100%";

function chosen<T extends string>(name: string, question: string): T {
  if (isShown(name) && !valueOf(name)) throw openChoice(question, name);
  return valueOf(name) as T;
}

function readSeries(): Series {
  const day = chosen("day", "Choose the column that holds the day.");
  chosen(
    "price",
    "Choose the column that holds the price. For a meter's file, ask about a battery in a home instead.",
  );
  const amounts = (Object.keys(AMOUNTS) as Amount[]).filter(valueOf);
  return {
    day,
    time: valueOf("time"),
    amounts: Object.fromEntries(amounts.map((name) => [name, valueOf(name)])),
    symbols: valueOf("symbols"),
    symbol: isShown("symbol") ? valueOf("symbol") : null,
    decimal: valueOf("decimal"),
    dates: valueOf("dates"),
    leaveOut: control("leave_out").checked,
  };
}

function readTariff(side: "import" | "export", question: string): Tariff {
  const kind = chosen<Tariff["kind"]>(`${side}_kind`, question);
  if (kind === "fixed") return { kind, price: requiredNumber(`${side}_price`, ANY) };
  if (kind === "column") {
    chosen(`${side}_column`, `Choose the column that holds the ${side} price.`);
    return { kind, surcharge: optionalNumber(`${side}_surcharge`, ANY) ?? 0 };
  }
  const price = requiredNumber(`${side}_day`, ANY);
  const nightPrice = requiredNumber(`${side}_night`, ANY);
  const [from, to] = [timeOfDay("night_from"), timeOfDay("night_to")];
  if (from === to) throw refusal("The night cannot end when it starts.", "night_to");
  return { kind, price, nightPrice, from, to };
}

function readHome(): Home {
  if (!valueOf("load") && !valueOf("solar"))
    throw openChoice(
      "Choose the column of the home's load, and that of its solar if it has any.",
      "load",
      "solar",
    );
  if (valueOf("load") === valueOf("solar"))
    throw refusal(
      "The load and the solar are one column. Choose a net column as the load alone.",
      "solar",
    );
  return {
    meterUnit: chosen<MeterUnit>("meter_unit", "Choose the unit of the load and the solar."),
    import: readTariff("import", "Choose what imports cost."),
    export: readTariff(
      "export",
      "Choose what exports earn. If nothing, that is a fixed price of 0.",
    ),
  };
}

function readBattery(): Battery {
  const home = valueOf("question") === "home" ? readHome() : null;
  const wear = optionalNumber("wear", FROM_ZERO) ?? 0;
  const isTyped = (tariff: Tariff) => tariff.kind !== "column" || tariff.surcharge !== 0;
  const tariffUnit =
    home && (wear || [home.import, home.export].some(isTyped))
      ? chosen<PriceUnit>("tariff_unit", "Choose the unit of the prices that you typed.")
      : null;
  const columnUnit =
    chosen<PriceUnit>("price_unit", "Choose the unit of the file's prices.") || null;
  return {
    sizeUnit: chosen<SizeUnit>("size_unit", "Choose the unit of the battery's sizes."),
    columnUnit,
    typedUnit: home ? tariffUnit : columnUnit,
    wear,
    isDaily: valueOf("cycles_per") === "day" && valueOf("max_cycles").trim() !== "",
    home,
  };
}

function readOptions(isBattery: boolean): Choices["options"] {
  const options: Choices["options"] = {};
  if (isBattery) {
    options.capacity = requiredNumber("capacity", ABOVE_ZERO);
    options.power = requiredNumber("power", ABOVE_ZERO);
    options.efficiency = scaled(requiredNumber("efficiency", ROUND_TRIP), 0.01);
  }
  for (const name of WORDS.filter(valueOf)) options[name] = valueOf(name);
  for (const [name, rule] of Object.entries(NUMBERS)) {
    const number = optionalNumber(name, rule);
    if (number !== undefined) options[name] = number;
  }
  const commission = optionalNumber("commission", COMMISSION);
  if (commission !== undefined) options.commission = scaled(commission, 0.01);
  for (const [lower, upper, message] of BOUNDS)
    if (Number(options[lower]) > Number(options[upper])) throw refusal(message, lower, upper);
  return options;
}

export function readChoices(): Choices {
  const question = valueOf("question").replace("home", "battery") as Question;
  const series = readSeries();
  const battery = question === "battery" ? readBattery() : null;
  return { question, series, battery, options: readOptions(battery !== null) };
}
