// SQL for what a battery needs of a row's time: its date, its time of day, and how long it lasts.
import { refusal } from "../problem";
import type { Settings } from "../protocol";
import { quoteValue, select, source } from "../sql";
import { DATE_ORDERS, firstAccepted, table, value } from "./database";
import { remembered } from "./memory";
import type { Notation } from "./notation";

const MOST_ROW_LENGTHS = 100;
const OFFSET = /:\d\d(\.\d+)?\s*(Z|[+-]\d\d:?\d\d)\s*$/;

/** The call with its days, and nothing else of the file. */
function daysAlone(settings: Settings, options: Settings["options"] = {}): Settings {
  const { dates } = settings.options;
  const { tiebreak } = settings.rowOptions;
  return {
    ...settings,
    price: "-1",
    ask: "",
    options: dates ? { dates, ...options } : options,
    rowOptions: tiebreak ? { tiebreak } : { file_order: "rowid" },
  };
}

/** The order that the whole series settles on, which one row or one date may not show. */
export function dateOrder(settings: Settings): string {
  if (settings.options.dates) return String(settings.options.dates);
  const series = select("max_profit_by", daysAlone(settings));
  return remembered("date order", series, () => {
    value(series);
    const readsAll = (order: string) => {
      value(`SELECT count(max_profit_day(${settings.day}, ?)) FROM ${source(settings)}`, order);
      return order;
    };
    return firstAccepted(DATE_ORDERS, readsAll) ?? "dmy";
  });
}

/** YYYY-MM-DD HH:MM:SS by the file's own clock: tariffs and dates do not follow UTC. */
export function localTime(settings: Settings, { days }: Notation): string {
  const { day } = settings;
  const cut = (offset: string, length: number) =>
    `WHEN ${day} GLOB '*:*[+-]${offset}' THEN substr(${day}, 1, length(${day}) - ${length})`;
  const local = days.some((cell) => OFFSET.test(cell))
    ? `CASE ${cut("??:??", 6)} ${cut("[0-9][0-9][0-9][0-9]", 5)} ELSE ${day} END`
    : day;
  return `max_profit_day(${local}, ${quoteValue(dateOrder(settings))})`;
}

/**
 * How many minutes a row lasts, as the extension reads it. Below zero, a battery with losses
 * charges or discharges all the time, so at a power of 60 it moves one unit a minute.
 */
export function rowMinutes(settings: Settings): string {
  if (settings.options.minutes) return String(settings.options.minutes);
  const probe = daysAlone(settings, { capacity: 1e6, power: 60, efficiency: 0.5 });
  const plan = select("max_profit_plan", probe);
  const changes = remembered("row lengths", plan, () =>
    table(
      `SELECT day, minutes FROM (SELECT day, minutes, lag(minutes) OVER (ORDER BY step) AS previous
        FROM (SELECT step, day, round(bought + sold, 6) AS minutes FROM max_profit_each((${plan}))))
      WHERE minutes IS NOT previous`,
      [],
      MOST_ROW_LENGTHS,
    ),
  );
  if (changes.cut)
    throw refusal(
      "The rows change their length too often to turn power into energy.",
      "meter_unit",
    );
  const [[, first] = [], ...later] = changes.rows;
  if (!later.length) return String(first ?? 0);
  const read = (day: string) => `max_profit_day(${day}, ${quoteValue(dateOrder(settings))})`;
  const cases = later
    .reverse()
    .map(
      ([day, minutes]) =>
        `WHEN ${read(settings.day)} >= ${read(quoteValue(String(day)))} THEN ${minutes}`,
    );
  return `CASE ${cases.join(" ")} ELSE ${first} END`;
}
