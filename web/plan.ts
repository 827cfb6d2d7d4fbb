// A plan as the worker hands it to the page. Typed arrays pass between them without a copy.

/** More than any text of `max_profit_day`, such as 2024-01-31 23:59:59.123456789. */
export const DAY_BYTES = 30;

export const MINUTES_IN_A_DAY = 1440;

export interface Days {
  /** ASCII, each padded with zeros to DAY_BYTES. */
  text: Uint8Array;
  isUtc: boolean;
}

/** By column, with NaN for NULL. */
export interface Plan {
  days: Days;
  price: Float64Array;
  position: Float64Array;
  equity: Float64Array;
  bought: Float64Array;
  sold: Float64Array;
  /** Empty without an ask. */
  ask: Float64Array;
  /** How long each row lasts. Empty but for a battery. */
  minutes: Float64Array;
}

export function daysIn(minutes: Plan["minutes"]): number {
  return minutes.reduce((sum, one) => sum + one, 0) / MINUTES_IN_A_DAY;
}

export function dayAt({ days }: Plan, row: number): string {
  if (!Number.isInteger(row) || row < 0) return "";
  const padded = days.text.subarray(row * DAY_BYTES, (row + 1) * DAY_BYTES);
  return String.fromCharCode(...padded.filter(Boolean));
}

export function buffersOf({ days, ...columns }: Plan): ArrayBufferLike[] {
  return [days.text, ...Object.values(columns)].map((column) => column.buffer);
}

/** Without its seconds, if they are 0. */
export function shortDayAt(plan: Plan, row: number): string {
  return dayAt(plan, row).replace(/(:\d\d):00$/, "$1");
}
