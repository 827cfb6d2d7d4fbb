// A home's average day, of all its days or of one month, as a chart and as a table.
import uPlot from "uplot";
import { CONTROLS, type HomeAnalysis } from "../protocol";
import { axis, colour } from "./chart";
import { byId, showTable } from "./dom";
import { formatTick } from "./format";

const HOURS = Array.from({ length: 24 }, (_, hour) => hour);
const MEASURES = ["load", "solar", "charged", "delivered", "level"] as const;
const HEIGHT = 300;

const holder = byId("day-chart");
const monthChoice = byId<HTMLSelectElement>("day-month");
const controlChoice = byId<HTMLSelectElement>("day-control");
let plot: uPlot | undefined;
let shown: { analysis: HomeAnalysis; names: string[] } | undefined;

function clock(hour: number): string {
  return `${String(hour).padStart(2, "0")}:00`;
}

/** For each measure, the mean of each hour: in kW, and for the level in kWh. */
function meansOf({ hours }: HomeAnalysis): (number | null)[][] {
  const chosen = hours.filter(
    ({ month, control }) =>
      control === controlChoice.value && [month, ""].includes(monthChoice.value),
  );
  return MEASURES.map((measure) =>
    HOURS.map((hour) => {
      const sum = (key: typeof measure | "hours") =>
        chosen.reduce((all, one) => all + (one.hour === hour ? one[key] : 0), 0);
      return sum("hours") ? sum(measure) / sum("hours") : null;
    }),
  );
}

function draw(): void {
  if (!shown || !holder.clientWidth) return;
  const { analysis, names } = shown;
  const means = meansOf(analysis);
  const hour = analysis.isUtc ? "Hour (UTC)" : "Hour";
  const bars = (name: string, align: -1 | 1) => ({
    fill: colour(name),
    stroke: colour(name),
    width: 0,
    paths: uPlot.paths.bars?.({ size: [0.35], align }),
  });
  const looks: uPlot.Series[] = [
    { stroke: colour("ink"), width: 2 },
    { stroke: colour("ink"), width: 2, dash: [5, 4] },
    bars("up", -1),
    bars("down", 1),
    { stroke: colour("accent"), fill: colour("accent-band"), width: 1.5, scale: "level" },
  ];
  const decimals = (value: unknown) => (typeof value === "number" ? value.toFixed(2) : "");
  const side = (more: uPlot.Axis) =>
    axis({ size: 40, labelSize: 16, values: (_, ticks) => ticks.map(formatTick), ...more });
  plot?.destroy();
  plot = new uPlot(
    {
      width: holder.clientWidth,
      height: HEIGHT,
      legend: { markers: { dash: (_, series) => (looks[series - 1]?.dash ? "dashed" : "solid") } },
      cursor: { y: false, drag: { x: false } },
      scales: {
        x: { time: false, range: [-0.5, 23.5] },
        y: { range: (_, __, most) => [0, 1.05 * most || 1] },
        level: { range: [0, analysis.savings.kwh] },
      },
      axes: [
        axis({ size: 30, incrs: [1, 2, 3, 6, 12], values: (_, ticks) => ticks.map(clock) }),
        side({ label: "kW" }),
        side({ label: "Level, kWh", scale: "level", side: 1, grid: { show: false } }),
      ],
      series: [
        { label: hour, value: (_, value) => (value === null ? "" : clock(value)) },
        ...looks.map((look, place): uPlot.Series => ({
          ...look,
          label: names[place],
          points: { show: false },
          value: (_, value) => decimals(value),
        })),
      ],
    },
    [HOURS, ...means],
    holder,
  );
  const rows = HOURS.map((one) => [clock(one), ...means.map((mean) => mean[one] ?? null)]);
  byId("details-title").textContent = "That average day, by the hour";
  showTable(
    "details",
    { columns: [hour, ...names], rows, cut: false },
    new Map(names.map((name) => [name, decimals])),
  );
}

export function showAverageDay(analysis: HomeAnalysis, hasLoad: boolean): void {
  const months = [...new Set(analysis.hours.map(({ month }) => month))];
  const before = monthChoice.value;
  monthChoice.replaceChildren(
    new Option("All days", ""),
    ...months.map((month) => new Option(month)),
  );
  monthChoice.value = months.includes(before) ? before : "";
  const meter = hasLoad ? ["Load", "Solar"] : ["Import", "Export"];
  shown = {
    analysis,
    names: [...[...meter, "Charging", "Delivery"].map((name) => `${name}, kW`), "Level, kWh"],
  };
  draw();
}

controlChoice.append(...Object.entries(CONTROLS).map(([value, name]) => new Option(name, value)));
for (const choice of [monthChoice, controlChoice]) choice.addEventListener("input", draw);
new ResizeObserver(() => {
  if (holder.clientWidth) plot?.setSize({ width: holder.clientWidth, height: HEIGHT });
}).observe(holder);
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", draw);
