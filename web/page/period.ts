// The time that a battery's plan covers, and its amount in each month.
import { DAY_BYTES, dayAt, type Plan } from "../plan";

const MINUTES_IN_A_YEAR = 365 * 24 * 60;
const [DASH, COLON] = [45, 58];

/** Reads two digits in place, since a million strings would stall the page. 0 beyond the text. */
function pairAt(text: Uint8Array, at: number): number {
  return 10 * ((text[at] ?? 0) & 15) + ((text[at + 1] ?? 0) & 15);
}

/** Counted from the year 0. */
function monthAt(text: Uint8Array, at: number): number {
  return 12 * (100 * pairAt(text, at) + pairAt(text, at + 2)) + pairAt(text, at + 5) - 1;
}

function hasDates({ days }: Plan): boolean {
  return days.text[4] === DASH && days.text[7] === DASH;
}

/** Gives a row's time in minutes. The calendar is slow, so it is asked once for each date. */
function clockOf(plan: Plan): (row: number) => number {
  const { text } = plan.days;
  const dateBytes = hasDates(plan) ? 11 : 0;
  let [date, midnight] = [0, 0];
  return (row) => {
    const at = row * DAY_BYTES;
    const month = monthAt(text, at);
    const day = pairAt(text, at + 8);
    if (dateBytes && date !== 32 * month + day) {
      date = 32 * month + day;
      midnight = Date.UTC(Math.floor(month / 12), month % 12, day) / 60000;
    }
    const time = at + dateBytes;
    return (
      midnight + 60 * pairAt(text, time) + pairAt(text, time + 3) + pairAt(text, time + 6) / 60
    );
  };
}

/** Holes do not count: a row lasts the shorter of the gaps beside it. */
function minutesBetweenRows(plan: Plan): number {
  const minuteOf = clockOf(plan);
  let [covered, length, before] = [0, 0, Infinity];
  for (let row = 1, start = minuteOf(0); row < plan.price.length; row++) {
    const end = minuteOf(row);
    const gap = end > start ? end - start : before;
    if (Math.min(gap, before) < Infinity) length = Math.min(gap, before);
    covered += length;
    before = gap;
    start = end;
  }
  return covered + length;
}

/** `minutes` counts only where the rows have no times of their own. */
export function yearsCovered(plan: Plan, minutes: number, hasPeriods: boolean): number {
  const hasTimes = !hasPeriods && (hasDates(plan) || plan.days.text[2] === COLON);
  const covered = (hasTimes && minutesBetweenRows(plan)) || minutes * plan.price.length;
  return covered / MINUTES_IN_A_YEAR;
}

/** Empty without dates. The cash so far is the equity, less the worth of the level. */
export function amountsByMonth(plan: Plan): [string, number][] {
  const months = new Map<string, number>();
  const last = plan.price.length - 1;
  const monthOf = (row: number) => monthAt(plan.days.text, row * DAY_BYTES);
  for (let row = 0, before = 0; hasDates(plan) && row <= last; row++) {
    // The rows are in order, so a month's last row can be found in strides.
    for (let stride = 4096; stride; stride >>= 1)
      while (row + stride <= last && monthOf(row + stride) === monthOf(row)) row += stride;
    const cash = (plan.equity[row] ?? NaN) - (plan.position[row] ?? NaN) * (plan.price[row] ?? NaN);
    if (Number.isNaN(cash)) continue;
    months.set(dayAt(plan, row).slice(0, 7), cash - before);
    before = cash;
  }
  return [...months];
}
