// A home's answer: the two savings beside the bill, and the bars.
import type { Home } from "../choices";
import { counted } from "../problem";
import { type Amounts, type Control, CONTROLS, type HomeAnalysis, type Saving } from "../protocol";
import { figure, showFrame } from "./answer";
import { showAverageDay } from "./average_day";
import { showBars } from "./battery_charts";
import { element } from "./dom";
import { trustedFacts } from "./form/trust";
import { formatValue, moneyIn } from "./format";
import { engine } from "./tasks";

const BOTH = Object.keys(CONTROLS) as Control[];
const HEADINGS = Object.values(CONTROLS);

function payback({ years }: Saving): string {
  if (typeof years === "number") return `pays back in ${years.toFixed(1)} years`;
  return years === null
    ? ""
    : years === "never"
      ? "never pays back"
      : "payback needs a year of readings";
}

function basisOf(
  { span, year, isUtc, notes }: HomeAnalysis,
  { size }: Home,
  unreadable: number,
): string {
  const power = size.kw ?? Number(size.kwh) / 2;
  return [
    "A plain inverter stores spare solar, and delivers it when the home needs it. Perfect control knows every price and reading in advance, so no real battery saves more.",
    `The readings run from ${span.join(" to ")}${isUtc ? " UTC" : ""}.`,
    year
      ? `The year is ${year}.`
      : "That is less than a year: the amounts for a year are only scaled up, and know nothing of the other seasons.",
    `The battery has ${size.kwh} kWh and ${power} kW. The bill leaves out standing charges.`,
    unreadable ? `Left out: ${counted(unreadable, "unreadable row")}.` : "",
    ...notes,
    ...trustedFacts(),
  ]
    .filter(Boolean)
    .join(" ");
}

function sizesTitle({ year }: HomeAnalysis, { size }: Home): string {
  const terms = [
    size.kw === null ? "" : "at the same power",
    size.cost && year ? "at the same price per kWh" : "",
  ].filter(Boolean);
  return [`Saving a year${year ? "" : ", scaled up,"} by capacity`, ...terms].join(", ");
}

export function showHome(analysis: HomeAnalysis, home: Home, unreadable: number): void {
  const { savings, bill, days, year, hours, sql, isUtc } = analysis;
  const money = moneyIn(home.market?.series.amounts.price);
  const period = `in ${counted(Number(days.toFixed(1)), "day")}`;
  const column = (id: string, name: string, amounts: Amounts, years = "") => {
    const made = figure(id, `${name}, ${period}`, money(amounts.period), amounts.period);
    const yearly = element(
      "dd",
      "aside",
      `${money(amounts.year)} a year${year ? "" : ", scaled up"}`,
    );
    Object.assign(yearly, { id: `${id}-year`, title: String(amounts.year) });
    made.append(yearly, ...(years ? [element("dd", "aside", years)] : []));
    return made;
  };
  const figures = [
    column(
      "plain",
      "A plain inverter saves",
      savings.self_consumption,
      payback(savings.self_consumption),
    ),
    column("total", "Perfect control could save", savings.best, payback(savings.best)),
    column("bill", "The bill with no battery", bill),
  ];
  showFrame({ kind: "home", figures, basis: basisOf(analysis, home, unreadable), sql });
  showAverageDay(analysis, home.meter.format.columns === "load and solar");
  const saved = (label: string, control: Control) =>
    hours
      .filter((one) => one.month === label && one.control === control)
      .reduce((sum, { saving }) => sum + saving, 0);
  const months = [...new Set(hours.map(({ month }) => month))];
  const bars = months.map((label) => ({
    label,
    amounts: BOTH.map((control) => saved(label, control)),
  }));
  showBars("months", `Saving by month${isUtc ? " (UTC)" : ""}`, bars, HEADINGS);
  showBars("sizes", sizesTitle(analysis, home), []);
}

export async function showHomeSizes(
  analysis: HomeAnalysis,
  home: Home,
  isLatest: () => boolean,
): Promise<void> {
  const sizes = await engine.ask("homeSizes", home);
  if (!isLatest()) return;
  const remark = (saving: Saving) =>
    analysis.year ? payback(saving).replace("pays back in ", "") : "";
  const bars = sizes.map((size) => ({
    label: `${formatValue(size.kwh)} kWh`,
    amounts: BOTH.map((control) => size[control].year),
    remarks: BOTH.map((control) => remark(size[control])),
    isCurrent: size.kwh === analysis.savings.kwh,
  }));
  const title =
    sizesTitle(analysis, home) + (analysis.year && home.size.cost ? ", and years to pay back" : "");
  showBars("sizes", title, bars, HEADINGS);
}
