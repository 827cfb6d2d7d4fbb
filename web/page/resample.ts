// A battery cycles daily, so a year of its rows would fill the chart. Where rows outnumber pixels
// they are drawn by the period: whole days or weeks, which the daily cycle cannot alias.
import uPlot from "uplot";
import { MINUTES_IN_A_DAY } from "../plan";
import { formatValue } from "./format";

export interface Period {
  minutes: number;
  name: string;
}

const LEAST_PIXELS = 3;
const DAYS_IN = { "a day": 1, "a week": 7, "4 weeks": 28, "13 weeks": 91 };

/** The minutes that have passed before each row, and after the last. */
export function elapsedOf(minutes: Float64Array): Float64Array {
  const elapsed = new Float64Array(minutes.length + 1);
  for (let row = 0; row < minutes.length; row++)
    elapsed[row + 1] = (elapsed[row] as number) + (minutes[row] as number);
  return elapsed;
}

function rowsInView(plot: uPlot, elapsed: Float64Array): [number, number] {
  const { min = 0, max = 0 } = plot.scales.x ?? {};
  return [Math.max(0, Math.floor(min)), Math.min(elapsed.length - 1, Math.floor(max) + 1)];
}

/** The shortest period that the plot can show, or null where that is a row. */
export function periodOf(plot: uPlot, elapsed: Float64Array): Period | null {
  const [first, end] = rowsInView(plot, elapsed);
  const pixels = plot.bbox.width / uPlot.pxRatio;
  if (!(end - first - 1 > pixels)) return null;
  const perPixel = ((elapsed[end] ?? 0) - (elapsed[first] ?? 0)) / pixels;
  if (perPixel <= 60) return { minutes: 60, name: "an hour" };
  const least = Math.ceil((LEAST_PIXELS * perPixel) / MINUTES_IN_A_DAY);
  const [name, days] = Object.entries(DAYS_IN).find(([, length]) => length >= least) ?? [
    `${formatValue(least)} days`,
    least,
  ];
  return { minutes: days * MINUTES_IN_A_DAY, name };
}

export interface Summary {
  /** In the canvas's pixels. */
  left: number;
  right: number;
  mean: number;
  low: number;
  high: number;
}

/** The periods in view that have a value. A row weighs as much as it lasts. */
export function summarise(
  plot: uPlot,
  values: Float64Array,
  elapsed: Float64Array,
  { minutes }: Period,
): Summary[] {
  const { min = 0, max = 0 } = plot.scales.x ?? {};
  const x = (row: number) => plot.valToPos(Math.max(min, Math.min(max, row)), "x", true);
  const periodAt = (row: number) => Math.floor((elapsed[row] as number) / minutes);
  const summaries: Summary[] = [];
  const [start, end] = rowsInView(plot, elapsed);
  let row = start;
  while (row > 0 && periodAt(row - 1) === periodAt(start)) row--;
  while (row < end) {
    const [first, period] = [row, periodAt(row)];
    let [sum, weight, low, high] = [0, 0, Infinity, -Infinity];
    for (; row < values.length && periodAt(row) === period; row++) {
      const value = values[row] as number;
      if (Number.isNaN(value)) continue;
      const length = (elapsed[row + 1] as number) - (elapsed[row] as number);
      sum += value * length;
      weight += length;
      if (value < low) low = value;
      if (value > high) high = value;
    }
    if (weight) summaries.push({ left: x(first), right: x(row), mean: sum / weight, low, high });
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
