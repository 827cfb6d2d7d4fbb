// A battery cycles daily, so a year of its rows would fill the chart. Where rows outnumber pixels
// they are drawn by the period: whole days or weeks, which the daily cycle cannot alias.
import uPlot from "uplot";
import { dayAt, type Plan } from "../plan";
import { formatValue } from "./format";

export interface Period {
  rows: number;
  name: string;
}

const HOUR_MS = 3600e3;
const LEAST_PIXELS = 3;
const DAYS_IN = { "a day": 1, "a week": 7, "4 weeks": 28, "13 weeks": 91 };

/** By the median of the first steps. NaN where days are not times. */
export function rowsPerHour(plan: Plan): number {
  const time = (row: number) => Date.parse(`${dayAt(plan, row).replace(" ", "T")}Z`);
  if (!dayAt(plan, 0).includes(" ")) return NaN;
  const count = Math.min(25, plan.price.length - 1);
  const steps = Array.from({ length: count }, (_, row) => time(row + 1) - time(row));
  return HOUR_MS / (steps.sort((a, b) => a - b)[count >> 1] ?? NaN);
}

/** The shortest period that the plot can show, or null where that is a row. */
export function periodOf(plot: uPlot, perHour: number): Period | null {
  const { min = 0, max = 0 } = plot.scales.x ?? {};
  const perPixel = ((max - min) * uPlot.pxRatio) / plot.bbox.width;
  if (!(perPixel > 1)) return null;
  if (Number.isInteger(perHour) && perHour >= perPixel) return { rows: perHour, name: "an hour" };
  const least = Math.ceil(LEAST_PIXELS * perPixel);
  return (
    Object.entries(DAYS_IN)
      .map(([name, days]) => ({ rows: 24 * days * perHour, name }))
      .find(({ rows }) => Number.isInteger(rows) && rows >= least) ?? {
      rows: least,
      name: `${formatValue(least)} rows`,
    }
  );
}

export interface Summary {
  /** In the canvas's pixels. */
  left: number;
  right: number;
  mean: number;
  low: number;
  high: number;
}

/** The periods in view that have a value. */
export function summarise(plot: uPlot, values: Float64Array, { rows }: Period): Summary[] {
  const { min = 0, max = 0 } = plot.scales.x ?? {};
  const x = (row: number) => plot.valToPos(Math.max(min, Math.min(max, row)), "x", true);
  const summaries: Summary[] = [];
  for (let first = Math.max(0, Math.floor(min / rows) * rows); first <= max; first += rows) {
    let [sum, count, low, high] = [0, 0, Infinity, -Infinity];
    for (let row = first, end = Math.min(values.length, first + rows); row < end; row++) {
      const value = values[row] as number;
      if (Number.isNaN(value)) continue;
      sum += value;
      count++;
      if (value < low) low = value;
      if (value > high) high = value;
    }
    if (count)
      summaries.push({ left: x(first), right: x(first + rows), mean: sum / count, low, high });
  }
  return summaries;
}

/** A line through the means, in a band from the lowest value to the highest. */
export function meanAndRange(plot: uPlot, summaries: Summary[]): uPlot.Series.Paths {
  const y = (value: number) => plot.valToPos(value, "y", true);
  const [stroke, fill] = [new Path2D(), new Path2D()];
  for (const { left, right, mean, low, high } of summaries) {
    stroke.lineTo((left + right) / 2, y(mean));
    fill.rect(Math.round(left), y(high), Math.round(right) - Math.round(left), y(low) - y(high));
  }
  return { stroke, fill };
}
