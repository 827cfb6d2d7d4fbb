// Shades the rows on which a plan is long or short, or on which a battery buys or sells. The two
// differ in pattern and in the edge that they mark, not in colour alone.
import type uPlot from "uplot";
import type { Summary } from "./resample";

/** Of the chart's height. */
const BAR_SHARE = 0.08;

export interface Stretch {
  /** It has the rows whose amount has this sign. */
  amounts: Float64Array;
  sign: number;
  /** How far before its point on the chart a row starts. */
  lead: number;
  colour: string;
  /** Hatched, and marked at the top. */
  isDown: boolean;
}

function hatching(context: CanvasRenderingContext2D, colour: string): CanvasPattern | string {
  const size = Math.round(7 * devicePixelRatio);
  const tile = new OffscreenCanvas(size, size);
  const pen = tile.getContext("2d");
  if (!pen) return colour;
  pen.strokeStyle = colour;
  pen.lineWidth = devicePixelRatio;
  pen.moveTo(0, size);
  pen.lineTo(size, 0);
  pen.stroke();
  return context.createPattern(tile, "repeat") ?? colour;
}

function shareOf({ amounts, sign }: Stretch, first: number, end: number): number {
  let held = 0;
  for (let row = first; row < end; row++) if (sign * (amounts[row] ?? 0) > 0) held++;
  return held / (end - first);
}

/** A column of pixels may hold many rows, and is as dark as the share of them in the stretch. */
export function shade(plot: uPlot, stretch: Stretch): void {
  const { ctx: context, bbox: box } = plot;
  const fill = stretch.isDown ? hatching(context, stretch.colour) : stretch.colour;
  const edge = Math.round(3 * devicePixelRatio);
  const [top, left] = [Math.round(box.top), Math.round(box.left)];
  context.save();
  for (let x = left; x < left + box.width; x++) {
    const first = Math.floor(plot.posToVal(x, "x", true) + stretch.lead);
    const end = Math.max(first + 1, Math.floor(plot.posToVal(x + 1, "x", true) + stretch.lead));
    const share = shareOf(stretch, first, end);
    if (!share) continue;
    context.fillStyle = fill;
    context.globalAlpha = share * (stretch.isDown ? 0.55 : 0.16);
    context.fillRect(x, top, 1, box.height);
    context.fillStyle = stretch.colour;
    context.globalAlpha = share;
    context.fillRect(x, stretch.isDown ? top : top + box.height - edge, 1, edge);
  }
  context.restore();
}

/** A bar for each period, from the stretch's own edge, as long as its share of the largest. */
export function drawBars(plot: uPlot, stretch: Stretch, summaries: Summary[]): void {
  const { ctx: context, bbox: box } = plot;
  const most = Math.max(...summaries.map(({ mean }) => mean));
  context.save();
  context.fillStyle = stretch.colour;
  context.globalAlpha = 0.7;
  context.beginPath();
  for (const { left, right, mean } of summaries) {
    const length = (BAR_SHARE * box.height * mean) / most;
    const top = stretch.isDown ? box.top : box.top + box.height - length;
    context.rect(Math.round(left), top, Math.round(right) - Math.round(left), length);
  }
  context.fill();
  context.restore();
}
