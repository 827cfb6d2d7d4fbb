// The time that a battery's plan covers, and its amount in each month.
import { DAY_BYTES, dayAt, type Plan } from "../plan";

const MINUTES_IN_A_YEAR = 365 * 24 * 60;
const [ZERO, DASH, COLON] = [48, 45, 58];

/** Reads digits in place, since a million strings would stall the page. 0 beyond the text. */
function digits({ days }: Plan, row: number, from: number, count: number): number {
  let number = 0;
  for (let at = row * DAY_BYTES + from; count--; at++)
    number = 10 * number + (days.text[at] || ZERO) - ZERO;
  return number;
}

function hasDates({ days }: Plan): boolean {
  return days.text[4] === DASH && days.text[7] === DASH;
}

/** Gives a row's time in minutes. The calendar is slow, so it is asked once for each date. */
function clockOf(plan: Plan): (row: number) => number {
  const at = hasDates(plan) ? 11 : 0;
  let [date, midnight] = [0, 0];
  return (row) => {
    const year = digits(plan, row, 0, 4);
    const month = digits(plan, row, 5, 2);
    const day = digits(plan, row, 8, 2);
    if (at && date !== 1e4 * year + 100 * month + day) {
      date = 1e4 * year + 100 * month + day;
      midnight = Date.UTC(year, month - 1, day) / 60000;
    }
    const minutes = 60 * digits(plan, row, at, 2) + digits(plan, row, at + 3, 2);
    return midnight + minutes + digits(plan, row, at + 6, 2) / 60;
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

/** `minutes` is the user's, and counts only where the rows have no times of their own. */
export function yearsCovered(plan: Plan, minutes: number, hasPeriods: boolean): number {
  const hasTimes = !hasPeriods && (hasDates(plan) || plan.days.text[2] === COLON);
  const covered = (hasTimes && minutesBetweenRows(plan)) || minutes * plan.price.length;
  return covered / MINUTES_IN_A_YEAR;
}

/** Empty without dates. The cash so far is the equity, less the worth of the level. */
export function amountsByMonth(plan: Plan): [string, number][] {
  const months = new Map<string, number>();
  const last = plan.price.length - 1;
  const monthOf = (row: number) => 12 * digits(plan, row, 0, 4) + digits(plan, row, 5, 2);
  for (let row = 0, before = 0; hasDates(plan) && row <= last; row++) {
    if (row < last && monthOf(row) === monthOf(row + 1)) continue;
    const cash = (plan.equity[row] ?? NaN) - (plan.position[row] ?? NaN) * (plan.price[row] ?? NaN);
    if (Number.isNaN(cash)) continue;
    months.set(dayAt(plan, row).slice(0, 7), cash - before);
    before = cash;
  }
  return [...months];
}
