// How long each row of a battery's plan lasts, as `max_profit_times` says.
import type { Settings } from "../protocol";
import { quoteValue, select, source } from "../sql";
import { longText, type PlanQuery } from "./bulk";
import { DATE_ORDERS, firstAccepted, table, tableOf } from "./database";
import { badRows } from "./faults";
import { remembered } from "./memory";

function selectTimes(settings: Settings): string {
  const { dates } = settings.options;
  return select("max_profit_times", {
    ...settings,
    price: "rowid",
    ask: "",
    options: dates ? { dates } : {},
  });
}

/** A row with no price may have a day that cannot be read, and that must not cost the total. */
function withoutBadDays(settings: Settings): Settings {
  const orders = settings.options.dates ? [settings.options.dates] : DATE_ORDERS;
  const [fewest = []] = orders
    .map((order) =>
      badRows(`typeof(max_profit_day(${settings.day}, ${quoteValue(order)})) = ''`, settings),
    )
    .sort((a, b) => a.length - b.length);
  return { ...settings, leftOut: [...settings.leftOut, ...fewest] };
}

/** The one length of all rows, or else each row's by its rowid. */
function findLengths(settings: Settings): number | Map<number, number> {
  const read = (rows: Settings) => longText(selectTimes(rows));
  const times = firstAccepted([settings], read) ?? read(withoutBadDays(settings));
  // Searching the text is many times faster than parsing it.
  const [, first = "0"] = /"minutes":([\d.]+)[,}]/.exec(times) ?? [];
  if (!new RegExp(`"minutes":(?!${first}[,}])`).test(times)) return Number(first);
  const rows = JSON.parse(times) as { id: number; minutes: number | null }[];
  return new Map(rows.map(({ id, minutes }) => [id, minutes ?? 0]));
}

/** Under `file_order`, a plan's tiebreak is the rowid. */
function rowidsOf(settings: Settings, query: PlanQuery): number[] {
  const all = (sql: string) => query(sql, (rows) => tableOf(rows, Infinity)).rows;
  const period = settings.rowOptions.tiebreak;
  if (!period) return all("SELECT tiebreak FROM max_profit_each(?1)").map(Number);
  const { rows } = table(
    `SELECT rowid, ${settings.day}, ${period} FROM ${source(settings)}`,
    [],
    Infinity,
  );
  const rowids = new Map(rows.map(([rowid, ...time]) => [time.join("\0"), Number(rowid)]));
  return all("SELECT day, tiebreak FROM max_profit_each(?1)").map(
    (time) => rowids.get(time.join("\0")) ?? 0,
  );
}

export function rowLengths(settings: Settings, query: PlanQuery, count: number): Float64Array {
  const lengths =
    Number(settings.options.minutes) ||
    remembered("row lengths", selectTimes(settings), () => findLengths(settings));
  if (typeof lengths === "number") return new Float64Array(count).fill(lengths);
  return Float64Array.from(rowidsOf(settings, query), (rowid) => lengths.get(rowid) ?? 0);
}
