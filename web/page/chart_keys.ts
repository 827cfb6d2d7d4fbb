// Zooming, moving and reading by the keyboard, or by the buttons that stand for its keys.
import type uPlot from "uplot";

const LEAST_WIDTH = 4;

export function setRange(plots: uPlot[], min: number, max: number): void {
  // A batch applies the scale at once, so that a cursor can then be placed on it.
  for (const plot of plots) plot.batch(() => plot.setScale("x", { min, max }));
}

/** Returns whether the key means something here. */
export function press(plots: uPlot[], key: string): boolean {
  const plot = plots[0];
  if (!plot) return false;
  const last = plot.data[0].length - 1;
  const { min = 0, max = last } = plot.scales.x ?? {};
  const [middle, width] = [(min + max) / 2, max - min];
  const reading = plot.cursor.idx ?? null;
  const clamp = (value: number, least: number, most: number) =>
    Math.max(least, Math.min(most, value));
  const view = (centre: number, wanted: number, row = reading) => {
    const span = Math.min(last, Math.max(LEAST_WIDTH, wanted));
    const start = clamp(centre - span / 2, 0, last - span);
    if (last > 0 && (start !== min || span !== width)) setRange(plots, start, start + span);
    if (row === null) return;
    const inView = clamp(row, Math.ceil(start), Math.floor(start + span));
    for (const each of plots) each.setCursor({ left: each.valToPos(inView, "x"), top: 1 });
  };
  const step = (by: number) => {
    const row = reading === null ? Math.ceil(min) : reading + by;
    view(row < min || row > max ? row : middle, width, row);
  };
  const actions: Record<string, () => void> = {
    "+": () => view(reading ?? middle, width / 2),
    "-": () => view(reading ?? middle, width * 2),
    "0": () => view(middle, last),
    PageUp: () => view(middle - width / 2, width),
    PageDown: () => view(middle + width / 2, width),
    ArrowLeft: () => step(-1),
    ArrowRight: () => step(1),
  };
  actions[key]?.();
  return key in actions;
}
