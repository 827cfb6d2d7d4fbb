// The stake on a log scale. Its values are natural logarithms, since a stake can pass any number.
import type uPlot from "uplot";
import { formatValue } from "./format";

const MOST_STEPS = 5;
/** About 0.2%. A narrower axis would need longer labels. */
const LEAST_SPAN = 0.002;

/** The least of 1, 2 or 5 times a power of ten that is at least `size`. */
function roundStep(size: number): number {
  const power = 10 ** Math.floor(Math.log10(size));
  return power * ([1, 2, 5].find((digit) => digit * power >= size) ?? 10);
}

function multiples(step: number, least: number, most: number): number[] {
  const first = Math.ceil(least / step);
  return Array.from({ length: Math.floor(most / step) - first + 1 }, (_, i) => (first + i) * step);
}

/** Round stakes between two powers of ten, given and returned as their exponents. */
function exponentsBetween(least: number, most: number): number[] {
  const span = most - least;
  if (span > 2) return multiples(Math.max(1, roundStep(span / MOST_STEPS)), least, most);
  const base = Math.floor(least);
  const [low, high] = [10 ** (least - base), 10 ** (most - base)];
  // Even steps crowd at the top of a log scale, so they serve only a short one.
  const stakes =
    span < 0.7
      ? multiples(roundStep((high - low) / (MOST_STEPS + 1)), low, high)
      : [1, 2, 5, 10, 20, 50, 100, 200, 500].filter((stake) => low <= stake && stake <= high);
  return stakes.map((stake) => base + Math.log10(stake));
}

function label(log: number): string {
  const exponent = Math.floor(log / Math.LN10 + 1e-9);
  const rounded = (value: number) => Number(value.toPrecision(6));
  return exponent >= -3 && exponent < 6
    ? `×${formatValue(rounded(Math.exp(log)))}`
    : `×${rounded(Math.exp(log - exponent * Math.LN10))}e${exponent}`;
}

export const stakeScale: uPlot.Scale = {
  range(_, least, most) {
    const margin = Math.max((most - least) * 0.05, (LEAST_SPAN - (most - least)) / 2);
    return [least - margin, most + margin];
  },
};

export const stakeAxis: uPlot.Axis = {
  label: "Stake, log scale",
  splits: (_, __, least, most) =>
    exponentsBetween(least / Math.LN10, most / Math.LN10).map((exponent) => exponent * Math.LN10),
  values: (_, logs) => logs.map(label),
};
