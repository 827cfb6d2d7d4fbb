// A battery's amount by month, and against its capacity, as bars.
import { scaled, SIZES } from "../choices";
import type { Plan } from "../plan";
import type { Analysis, Settings } from "../protocol";
import { byId, element } from "./dom";
import { formatMoney, formatValue } from "./format";
import { amountsByMonth } from "./months";
import { engine } from "./tasks";

export interface Bar {
  label: string;
  /** One, or a plain inverter's and perfect control's. Each may have a remark. */
  amounts: number[];
  remarks?: string[];
  isCurrent?: boolean;
}

export function showBars(
  id: "months" | "sizes",
  title: string,
  bars: Bar[],
  headings: string[] = [],
): void {
  const all = bars.flatMap(({ amounts }) => amounts);
  const least = all.reduce((a, b) => Math.min(a, b), 0);
  const range = all.reduce((a, b) => Math.max(a, b), 0) - least || 1;
  const rows = bars.map(({ label, amounts, remarks = [], isCurrent }) => {
    const drawn = amounts.map((amount, place) => {
      const bar = element("div", `bar${amount < 0 ? " loss" : ""}${place ? " second" : ""}`);
      bar.style.marginLeft = `${(100 * (Math.min(0, amount) - least)) / range}%`;
      bar.style.width = `${(100 * Math.abs(amount)) / range}%`;
      return bar;
    });
    const numbers = amounts.map((amount, place) => {
      const number = element("td", "number", formatMoney(amount));
      if (remarks[place]) number.append(element("small", "", remarks[place]));
      number.title = String(amount);
      return number;
    });
    const row = element(
      "tr",
      "",
      element("th", "", label),
      element("td", "track", ...drawn),
      ...numbers,
    );
    if (isCurrent) row.setAttribute("aria-current", "true");
    return row;
  });
  const head = element(
    "tr",
    "",
    element("td", ""),
    element("td", ""),
    ...headings.map((name, place) =>
      element("th", place ? "number names-bar second" : "number names-bar", name),
    ),
  );
  const parts = [
    ...(headings.length ? [element("thead", "", head)] : []),
    element("tbody", "", ...rows),
  ];
  byId(`${id}-title`).textContent = title;
  byId(id).replaceChildren(...(bars.length ? [element("table", "", ...parts)] : []));
  if (id === "months") byId("months-card").hidden = !bars.length;
}

const SIZES_TITLE = "Earnings by capacity, at the same power";

export function showMonths(plan: Plan): void {
  const bars = amountsByMonth(plan).map(([label, amount]) => ({ label, amounts: [amount] }));
  showBars("months", `Earnings by month${plan.days.isUtc ? " (UTC)" : ""}`, bars);
  showBars("sizes", SIZES_TITLE, []);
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
  const bars: Bar[] = [];
  for (const factor of SIZES) {
    const other = resized(settings, factor);
    const amount = factor === 1 ? Number(total) : await engine.ask("total", other);
    if (!isLatest()) return;
    if (amount !== null)
      bars.push({ label: label(other), amounts: [amount], isCurrent: factor === 1 });
  }
  showBars("sizes", SIZES_TITLE, bars);
}
