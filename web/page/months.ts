// A battery's amount in each month.
import { DAY_BYTES, dayAt, type Plan } from "../plan";

const DASH = 45;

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
