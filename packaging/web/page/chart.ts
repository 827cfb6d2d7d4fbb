// The price above, and the equity or a battery's level below. Rows are evenly spaced, as the rules
// count them, which also suits days that are plain numbers and the hour that repeats.
import uPlot from "uplot";
import { dayAt, type Plan } from "../plan";
import type { Settings } from "../protocol";
import { byId } from "./dom";
import { formatRounded, formatTick, formatValue, resultFormat } from "./format";
import { shade, type Stretch } from "./stretches";

const HINT = matchMedia("(pointer: coarse)").matches
  ? "Tap the chart to read a row. The buttons zoom."
  : "Point at the chart to read a row. Drag across it to zoom.";
const AXIS_FONT = "12px system-ui, sans-serif";

const holder = byId("chart");
let plots: uPlot[] = [];
let shown: { plan: Plan; settings: Settings } | undefined;

function colour(name: string): string {
  return getComputedStyle(holder).getPropertyValue(`--${name}`);
}

function describeRow(plan: Plan, settings: Settings, row: number): string {
  const cell = (column: Float64Array, format = formatRounded) => {
    const value = column[row] ?? NaN;
    return Number.isNaN(value) ? "none" : format(value);
  };
  const holding =
    settings.question === "battery"
      ? [`bought ${cell(plan.bought)}`, `sold ${cell(plan.sold)}`, `level ${cell(plan.position)}`]
      : [["short", "flat", "long"][(plan.position[row] ?? 0) + 1]];
  const name = { return: "return so far", log: "logarithm so far" }[`${settings.options.measure}`];
  const equity = `${name ?? "equity"} ${cell(plan.equity, resultFormat(settings))}`;
  return [dayAt(plan, row), `price ${cell(plan.price, formatValue)}`, ...holding, equity].join(
    " · ",
  );
}

function stretchesOf(plan: Plan, settings: Settings): Stretch[] {
  const [ups, downs, sign] =
    settings.question === "battery"
      ? [plan.bought, plan.sold, 1]
      : [plan.position, plan.position, -1];
  // A position lasts from its row to the next, and a battery trades at the row's own price.
  const lead = settings.question === "battery" ? 0.5 : 0;
  return [
    { amounts: ups, sign: 1, lead, colour: colour("up"), isDown: false },
    { amounts: downs, sign, lead, colour: colour("down"), isDown: true },
  ];
}

function axis(more: uPlot.Axis): uPlot.Axis {
  const line = { stroke: colour("line"), width: 1 };
  return {
    stroke: colour("faint"),
    font: AXIS_FONT,
    labelFont: AXIS_FONT,
    grid: line,
    ticks: { show: false },
    ...more,
  };
}

function dayAxis(plan: Plan, labelled: boolean): uPlot.Axis {
  const label = (row: number) =>
    dayAt(plan, row)
      .replace(/(\d:\d\d):00$/, "$1")
      .replace(" ", "\n");
  const wholeSteps = [1, 10, 100, 1e3, 1e4, 1e5, 1e6].flatMap((size) => [size, 2 * size, 5 * size]);
  const size = !labelled ? 6 : dayAt(plan, 0).includes(" ") ? 48 : 30;
  return axis({
    size,
    gap: 10, // clear of the lowest value's label
    space: 96,
    incrs: wholeSteps,
    values: (_, rows) => rows.map((row) => (labelled ? label(row) : "")),
  });
}

/** The values are logarithms, since a stake can pass any number. */
function stakeAxis(): uPlot.Axis {
  const label = (log: number) =>
    log > 30
      ? `×1e${Math.round(log / Math.LN10)}`
      : `×${formatTick(Number(Math.exp(log).toPrecision(3)))}`;
  return {
    label: "Stake, log scale",
    incrs: [
      0.001,
      0.01,
      0.05,
      0.1,
      0.2,
      Math.LN2,
      ...[1, 2, 5, 10, 20, 50, 100, 1e3, 1e4, 1e5].map((tens) => tens * Math.LN10),
    ],
    splits: (_, __, least, most, step) =>
      Array.from(
        { length: Math.floor(most / step) - Math.ceil(least / step) + 1 },
        (_, i) => (Math.ceil(least / step) + i) * step,
      ),
    values: (_, logs) => logs.map(label),
  };
}

function lowerPanel(plan: Plan, settings: Settings): [Float64Array, uPlot.Axis] {
  if (settings.question === "battery") return [plan.position, { label: "Level, MWh" }];
  if (settings.question === "money") return [plan.equity, { label: "Equity" }];
  const logs =
    settings.options.measure === "log"
      ? plan.equity
      : plan.equity.map((gain) => (gain > -1 ? Math.log1p(gain) : NaN));
  return [logs, stakeAxis()];
}

function setRange(min: number, max: number): void {
  for (const plot of plots)
    if (plot.scales.x?.min !== min || plot.scales.x.max !== max) plot.setScale("x", { min, max });
}

function rowNumbers(count: number): Uint32Array {
  const rows = new Uint32Array(count);
  for (let row = 0; row < count; row++) rows[row] = row;
  return rows;
}

function addPlot(
  plan: Plan,
  settings: Settings,
  values: Float64Array,
  valueAxis: uPlot.Axis,
  isLower: boolean,
): void {
  const stretches = isLower ? [] : stretchesOf(plan, settings);
  const options: uPlot.Options = {
    width: holder.clientWidth,
    height: isLower ? 170 : 280,
    padding: [8, holder.clientWidth < 500 ? 8 : 34, 0, 0],
    legend: { show: false },
    cursor: { y: false, sync: { key: "rows" } },
    scales: { x: { time: false } },
    axes: [
      dayAxis(plan, isLower),
      axis({ size: 58, labelSize: 16, values: (_, ticks) => ticks.map(formatTick), ...valueAxis }),
    ],
    series: [
      {},
      {
        stroke: colour(isLower ? "accent" : "ink"),
        width: plan.price.length > 5000 ? 1 : 1.6,
        points: { show: false },
      },
    ],
    hooks: {
      drawAxes: [(plot) => stretches.forEach((stretch) => shade(plot, stretch))],
      setCursor: [
        ({ cursor }) =>
          (byId("readout").textContent =
            cursor.idx == null ? HINT : describeRow(plan, settings, cursor.idx)),
      ],
    },
  };
  // uPlot takes null, not NaN, for a gap.
  const ys = values.includes(NaN)
    ? Array.from(values, (value) => (Number.isNaN(value) ? null : value))
    : values;
  plots.push(
    new uPlot(
      options,
      [plots[0]?.data[0] ?? rowNumbers(values.length), ys] as uPlot.AlignedData,
      holder,
    ),
  );
}

function extentOf(plan: Plan): string {
  return [plan.price.length, dayAt(plan, 0), dayAt(plan, plan.price.length - 1)].join();
}

export function showChart(plan: Plan, settings: Settings): void {
  // The same rows under other rules keep their zoom.
  const { min, max }: uPlot.Scale =
    shown && extentOf(shown.plan) === extentOf(plan) ? (plots[0]?.scales.x ?? {}) : {};
  for (const plot of plots) plot.destroy();
  plots = [];
  shown = { plan, settings };
  addPlot(plan, settings, plan.price, { label: "Price" }, false);
  addPlot(plan, settings, ...lowerPanel(plan, settings), true);
  if (min !== undefined && max !== undefined) setRange(min, max);
  byId("key-up").textContent = settings.question === "battery" ? "Charging" : "Long";
  byId("key-down").textContent = settings.question === "battery" ? "Selling" : "Short";
  byId("readout").textContent = HINT;
}

/** Returns whether the key means something here. */
function press(key: string): boolean {
  const plot = plots[0];
  if (!plot || !shown) return false;
  const last = shown.plan.price.length - 1;
  const { min = 0, max = last } = plot.scales.x ?? {};
  const view = (middle: number, wanted: number) => {
    const width = Math.min(last, Math.max(4, wanted));
    const start = Math.max(0, Math.min(last - width, middle - width / 2));
    if (last > 0) setRange(start, start + width);
  };
  const step = (by: number) => {
    const row = Math.max(
      Math.ceil(min),
      Math.min(Math.floor(max), (plot.cursor.idx ?? Math.ceil(min) - by) + by),
    );
    for (const each of plots) each.setCursor({ left: each.valToPos(row, "x"), top: 1 });
  };
  const [middle, width] = [(min + max) / 2, max - min];
  const actions: Record<string, () => void> = {
    "+": () => view(middle, width / 2),
    "-": () => view(middle, width * 2),
    "0": () => view(middle, last),
    PageUp: () => view(middle - width / 2, width),
    PageDown: () => view(middle + width / 2, width),
    ArrowLeft: () => step(-1),
    ArrowRight: () => step(1),
  };
  actions[key]?.();
  return key in actions;
}

holder.addEventListener("keydown", (event) => {
  if (!event.ctrlKey && !event.metaKey && !event.altKey && press(event.key)) event.preventDefault();
});
byId("zoom").addEventListener("click", (event) =>
  press((event.target as HTMLElement).dataset.key ?? ""),
);
new ResizeObserver(() => {
  const width = holder.clientWidth;
  for (const plot of plots)
    if (width && width !== plot.width) plot.setSize({ width, height: plot.height });
}).observe(holder);
matchMedia("(prefers-color-scheme: dark)").addEventListener(
  "change",
  () => shown && showChart(shown.plan, shown.settings),
);
