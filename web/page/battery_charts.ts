// A battery's amount by month, and against its capacity, as bars.
import { scaled } from "../choices";
import type { Plan } from "../plan";
import type { Analysis, Settings } from "../protocol";
import { byId, element } from "./dom";
import { formatRounded, formatValue } from "./format";
import { amountsByMonth } from "./period";
import { engine } from "./tasks";

/** Multiples of the chosen capacity. */
const SIZES = [0.25, 0.5, 1, 1.5, 2, 3];
const CENTS = new Intl.NumberFormat("en", { minimumFractionDigits: 2, maximumFractionDigits: 2 });

function showBars(id: string, bars: [string, number][], current?: string): void {
  const amounts = bars.map(([, amount]) => amount);
  const least = amounts.reduce((a, b) => Math.min(a, b), 0);
  const range = amounts.reduce((a, b) => Math.max(a, b), 0) - least || 1;
  const format = range < 1 || range >= 1e15 ? formatRounded : CENTS.format;
  const rows = bars.map(([label, amount]) => {
    const bar = element("div", amount < 0 ? "bar loss" : "bar");
    bar.style.marginLeft = `${(100 * (Math.min(0, amount) - least)) / range}%`;
    bar.style.width = `${(100 * Math.abs(amount)) / range}%`;
    const number = element("td", "number", format(amount));
    number.title = String(amount);
    const row = element("tr", "", element("th", "", label), element("td", "track", bar), number);
    if (label === current) row.setAttribute("aria-current", "true");
    return row;
  });
  byId(id).replaceChildren(element("table", "", element("tbody", "", ...rows)));
}

export function showMonths(plan: Plan, amount: string): void {
  const months = amountsByMonth(plan);
  byId("months-card").hidden = months.length === 0;
  byId("months-title").textContent = `${amount} by month${plan.days.isUtc ? " (UTC)" : ""}`;
  byId("sizes-title").textContent = `${amount} by capacity, at the same power`;
  byId("sizes").replaceChildren();
  showBars("months", months);
}

/** The levels at the start and the end keep their share of the capacity. */
function resized(settings: Settings, factor: number): Settings {
  const options = { ...settings.options };
  for (const name of ["capacity", "initial", "final"])
    if (name in options) options[name] = scaled(Number(options[name]), factor);
  return { ...settings, options };
}

/** Each size is a request of its own, so that a change of the controls waits for one at most. */
export async function showSizes(
  { settings, total }: Analysis,
  isLatest: () => boolean,
): Promise<void> {
  const label = ({ options }: Settings) =>
    `${formatValue(options.capacity ?? 0)} ${settings.sizeUnit}`;
  const bars: [string, number][] = [];
  for (const factor of SIZES) {
    const other = resized(settings, factor);
    const amount = factor === 1 ? Number(total) : await engine.ask("total", other);
    if (!isLatest()) return;
    if (amount !== null) bars.push([label(other), amount]);
  }
  showBars("sizes", bars, label(settings));
}
