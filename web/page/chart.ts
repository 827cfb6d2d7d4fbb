// The price above, and the equity or a battery's level below. Rows are evenly spaced, as the rules
// count them, which also suits days that are plain numbers and the hour that repeats.
import uPlot from "uplot";
import { dayAt, type Plan, shortDayAt } from "../plan";
import type { Settings } from "../protocol";
import { press, setRange } from "./chart_keys";
import { byId, element } from "./dom";
import { formatTick } from "./format";
import { elapsedOf, meanAndRange, type Period, periodOf, summarise } from "./resample";
import { describeRow } from "./readout";
import { stakeAxis, stakeScale } from "./stake_axis";
import { drawBars, shade, type Stretch } from "./stretches";

const HINT = matchMedia("(pointer: coarse)").matches
  ? "Tap the chart to read a row. The buttons zoom."
  : "Point at the chart to read a row. Drag across it to zoom.";
const AXIS_FONT = "12px system-ui, sans-serif";

const holder = byId("chart");
const caption = element("p", "note");
let plots: uPlot[] = [];
let shown: { plan: Plan; settings: Settings } | undefined;

export function colour(name: string): string {
  return getComputedStyle(holder).getPropertyValue(`--${name}`);
}

function stretchesOf(plan: Plan, settings: Settings): Stretch[] {
  // As power, so that a short row does not look idle.
  const hourly = (energy: Float64Array) =>
    energy.map((amount, row) => amount && (60 * amount) / (plan.minutes[row] || 60));
  const [ups, downs, sign] =
    settings.question === "battery"
      ? [hourly(plan.bought), hourly(plan.sold), 1]
      : [plan.position, plan.position, -1];
  // A position lasts from its row to the next, and a battery trades at the row's own price.
  const lead = settings.question === "battery" ? 0.5 : 0;
  return [
    { amounts: ups, sign: 1, lead, colour: colour("up"), isDown: false },
    { amounts: downs, sign, lead, colour: colour("down"), isDown: true },
  ];
}

export function axis(more: uPlot.Axis): uPlot.Axis {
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
  const label = (row: number) => shortDayAt(plan, row).replace(" ", "\n");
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

interface Panel {
  values: Float64Array;
  dashed?: Float64Array;
  axis: uPlot.Axis;
  scale?: uPlot.Scale;
}

function upperPanel({ price, ask }: Plan): Panel {
  if (!ask.length) return { values: price, axis: { label: "Price" } };
  return { values: price, dashed: ask, axis: { label: "price; dashed, ask" } };
}

function lowerPanel({ position, equity }: Plan, settings: Settings): Panel {
  if (settings.question === "battery")
    return { values: position, axis: { label: `Level, ${settings.sizeUnit}` } };
  if (settings.question === "money") return { values: equity, axis: { label: "Equity" } };
  const values =
    settings.options.measure === "log"
      ? equity
      : equity.map((gain) => (gain > -1 ? Math.log1p(gain) : NaN));
  return { values, axis: stakeAxis, scale: stakeScale };
}

function showCaption(plan: Plan, period: Period | null): void {
  const zone = plan.days.isUtc ? "Times are in UTC. " : "";
  caption.textContent = period
    ? `${zone}Each point is the mean of ${period.name}, in a band from its lowest to its highest. The bars compare the energy in and out. Zoom in for single rows.`
    : zone;
}

function rowNumbers(count: number): Uint32Array {
  const rows = new Uint32Array(count);
  for (let row = 0; row < count; row++) rows[row] = row;
  return rows;
}

function addPlot(plan: Plan, settings: Settings, panel: Panel, isLower: boolean): void {
  const { values, dashed } = panel;
  const lines = dashed ? [values, dashed] : [values];
  const stretches = isLower ? [] : stretchesOf(plan, settings);
  const elapsed = elapsedOf(plan.minutes);
  const period = (plot: uPlot) =>
    settings.question === "battery" ? periodOf(plot, elapsed) : null;
  const line = isLower ? "accent" : "ink";
  const paths: uPlot.Series.PathBuilder = (plot, series, ...rest) => {
    const by = period(plot);
    if (by) return meanAndRange(plot, summarise(plot, lines[series - 1] ?? values, elapsed, by));
    return { ...uPlot.paths.linear?.()(plot, series, ...rest), fill: null };
  };
  const mark = (plot: uPlot) => {
    const by = period(plot);
    showCaption(plan, by);
    for (const stretch of stretches)
      if (by) drawBars(plot, stretch, summarise(plot, stretch.amounts, elapsed, by));
      else shade(plot, stretch);
  };
  const options: uPlot.Options = {
    width: holder.clientWidth,
    height: isLower ? 170 : 280,
    padding: [8, holder.clientWidth < 500 ? 8 : 34, 0, 0],
    legend: { show: false },
    cursor: { y: false, sync: { key: "rows" } },
    scales: { x: { time: false }, y: panel.scale ?? {} },
    axes: [
      dayAxis(plan, isLower),
      axis({
        size: settings.question === "return" ? 76 : 58,
        labelSize: 16,
        values: (_, ticks) => ticks.map(formatTick),
        ...panel.axis,
      }),
    ],
    series: [
      {},
      ...lines.map((drawn) => ({
        paths,
        dash: drawn === dashed ? [5, 4] : [],
        stroke: colour(line),
        fill: settings.question === "battery" ? colour(`${line}-band`) : undefined,
        width: plan.price.length > 5000 ? 1 : 1.6,
        points: { show: false },
      })),
    ],
    hooks: {
      drawAxes: [mark],
      setCursor: [
        ({ cursor }) =>
          (byId("readout").textContent =
            cursor.idx == null ? HINT : describeRow(plan, settings, cursor.idx)),
      ],
    },
  };
  // uPlot takes null, not NaN, for a gap.
  const ys = lines.map((drawn) =>
    drawn.includes(NaN)
      ? Array.from(drawn, (value) => (Number.isNaN(value) ? null : value))
      : drawn,
  );
  plots.push(
    new uPlot(
      options,
      [plots[0]?.data[0] ?? rowNumbers(values.length), ...ys] as uPlot.AlignedData,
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
  addPlot(plan, settings, upperPanel(plan), false);
  addPlot(plan, settings, lowerPanel(plan, settings), true);
  holder.append(caption);
  if (min !== undefined && max !== undefined) setRange(plots, min, max);
  byId("key-up").textContent = settings.question === "battery" ? "Charging" : "Long";
  byId("key-down").textContent = settings.question === "battery" ? "Discharging" : "Short";
  byId("readout").textContent = HINT;
}

holder.addEventListener("keydown", (event) => {
  if (!event.ctrlKey && !event.metaKey && !event.altKey && press(plots, event.key))
    event.preventDefault();
});
byId("zoom").addEventListener("click", (event) =>
  press(plots, (event.target as HTMLElement).dataset.key ?? ""),
);
new ResizeObserver(() => {
  const width = holder.clientWidth;
  for (const plot of plots)
    if (width && width !== plot.width) plot.setSize({ width, height: plot.height });
}).observe(holder);
matchMedia("(prefers-color-scheme: dark)").addEventListener(
  "change",
  () => shown && holder.clientWidth && showChart(shown.plan, shown.settings),
);
