// SQL for what a battery needs of a row's time: its date, its time of day, and how long it lasts.
import { refusal } from "../problem";
import type { Settings } from "../protocol";
import { quoteValue, select, source } from "../sql";
import { DATE_ORDERS, firstAccepted, table, value } from "./database";
import { remembered } from "./memory";

const MOST_ROW_LENGTHS = 100;

/** The call with its days, and nothing else of the file. */
function daysAlone(settings: Settings, price: string): Settings {
  const { dates } = settings.options;
  const { tiebreak } = settings.rowOptions;
  return {
    ...settings,
    price,
    ask: "",
    options: dates ? { dates } : {},
    rowOptions: tiebreak ? { tiebreak } : { file_order: "rowid" },
  };
}

/** The order that the whole series settles on, which one row or one date may not show. */
export function dateOrder(settings: Settings): string {
  if (settings.options.dates) return String(settings.options.dates);
  const series = select("max_profit_by", daysAlone(settings, "0"));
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
export function localTime(settings: Settings): string {
  return `max_profit_local(${settings.day}, NULL, ${quoteValue(dateOrder(settings))})`;
}

/** How many minutes the row on `day` lasts, as the extension reads it. */
export function rowMinutes(settings: Settings, day = settings.day): string {
  if (settings.options.minutes) return String(settings.options.minutes);
  const times = select("max_profit_times", daysAlone(settings, "rowid"));
  const changes = remembered("row lengths", times, () =>
    table(
      `SELECT id, minutes FROM (SELECT id, minutes, lag(minutes) OVER (ORDER BY key) AS previous
        FROM (SELECT key, value ->> 'id' AS id, value ->> 'minutes' AS minutes FROM json_each((${times}))))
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
  const read = (text: string) => `max_profit_day(${text}, ${quoteValue(dateOrder(settings))})`;
  const cases = later.reverse().map(([id, minutes]) => {
    const from = value(`SELECT ${settings.day} FROM prices WHERE rowid = ?`, Number(id));
    return `WHEN ${read(day)} >= ${read(quoteValue(String(from)))} THEN ${minutes}`;
  });
  return `CASE ${cases.join(" ")} ELSE ${first} END`;
}
