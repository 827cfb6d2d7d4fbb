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

function minuteOf(plan: Plan, row: number): number {
  const field = (from: number, count = 2) => digits(plan, row, from, count);
  if (!hasDates(plan)) return 60 * field(0) + field(3) + field(6) / 60;
  return Date.UTC(field(0, 4), field(5) - 1, field(8), field(11), field(14), field(17)) / 60000;
}

/** Holes do not count: a row lasts the shorter of the gaps beside it. */
function minutesBetweenRows(plan: Plan): number {
  let [covered, length, before] = [0, 0, Infinity];
  for (let row = 1, start = minuteOf(plan, 0); row < plan.price.length; row++) {
    const end = minuteOf(plan, row);
    const gap = end > start ? end - start : before;
    if (Math.min(gap, before) < Infinity) length = Math.min(gap, before);
    covered += length;
    [before, start] = [gap, end];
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
