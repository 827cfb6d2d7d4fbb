// Reads the form, and throws the first choice that is open.
import {
  type Amount,
  type Battery,
  type Choices,
  nameIn,
  type PriceUnit,
  type Question,
  scaled,
  type Series,
  type SizeUnit,
  type TableName,
} from "../../choices";
import { openChoice } from "../../problem";
import { control, isShown, valueOf } from "./controls";
import {
  ABOVE_ZERO,
  ANY,
  FROM_ZERO,
  optionalNumber,
  refuse,
  requiredNumber,
  type Rule,
  wholeFrom,
} from "./numbers";
import { trustedDoubts } from "./trust";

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
  minutes: ABOVE_ZERO,
};
/** The first of each pair cannot be above the second. */
const BOUNDS = [
  ["min_hold", "max_hold", "the longest hold"],
  ["initial", "capacity", "the capacity"],
  ["final", "capacity", "the capacity"],
  ["initial", "kwh", "the capacity"],
  ["final", "kwh", "the capacity"],
] as const;

const COMMISSION: Rule = (percent) => Math.abs(percent) >= 100 && "must be between -100% and 100%";
const ROUND_TRIP: Rule = (percent) =>
  percent > 0 && percent <= 1
    ? `is in percent. For ${scaled(percent, 100)}%, type ${scaled(percent, 100)}`
    : (percent <= 0 || percent > 100) && "must be above 1% and at most 100%";

export function chosen<T extends string>(name: string, question: string): T {
  if (isShown(name) && !valueOf(name)) throw openChoice(question, name);
  return valueOf(name) as T;
}

/** `roles` are the controls whose columns are read, if they show and name one. */
export function readSeries(table: TableName, roles: readonly Amount[]): Series {
  const own = (name: string) => valueOf(nameIn(table, name));
  const whose = table === "market" ? "market’s " : "";
  const day = chosen(nameIn(table, "day"), `Choose the column that holds the ${whose}day.`);
  const hint = whose ? "" : " For a meter's file, ask about a battery in a home instead.";
  chosen(nameIn(table, "price"), `Choose the column that holds the ${whose}price.${hint}`);
  return {
    table,
    day,
    time: own("time"),
    amounts: Object.fromEntries(roles.filter(own).map((name) => [name, own(name)])),
    needed: [],
    symbols: own("symbols"),
    symbol: isShown(nameIn(table, "symbol")) ? own("symbol") : null,
    decimal: own("decimal"),
    dates: own("dates"),
    zeros: own("zeros"),
    leaveOut: control(nameIn(table, "leave_out")).checked,
  };
}

function readBattery(): Battery {
  return {
    priceUnit: chosen<PriceUnit>("price_unit", "Choose the unit of the file's prices."),
    sizeUnit: chosen<SizeUnit>("size_unit", "Choose the unit of the battery's sizes."),
    wear: optionalNumber("wear", FROM_ZERO) ?? 0,
    cyclesADay: optionalNumber("cycles_a_day", FROM_ZERO) ?? null,
  };
}

/** Those that show. */
export function readOptions(): Choices["options"] {
  const options: Choices["options"] = {};
  for (const name of ["capacity", "power", "kwh"].filter(isShown))
    options[name] = requiredNumber(name, ABOVE_ZERO);
  if (isShown("efficiency"))
    options.efficiency = scaled(requiredNumber("efficiency", ROUND_TRIP), 0.01);
  for (const name of WORDS.filter(valueOf)) options[name] = valueOf(name);
  for (const [name, rule] of Object.entries(NUMBERS)) {
    const number = optionalNumber(name, rule);
    if (number !== undefined) options[name] = number;
  }
  const commission = optionalNumber("commission", COMMISSION);
  if (commission !== undefined) options.commission = scaled(commission, 0.01);
  for (const [lower, upper, bound] of BOUNDS)
    if (Number(options[lower]) > Number(options[upper])) refuse(lower, `cannot be above ${bound}`);
  return options;
}

export function readChoices(): Choices {
  const question = valueOf("question") as Question;
  const series = readSeries("prices", ["price", "ask"]);
  const battery = question === "battery" ? readBattery() : null;
  return { question, series, battery, options: readOptions(), trusted: trustedDoubts() };
}
