// Shows an analysis, and makes sure that one which is out of date does not look current.
import type { Choices } from "../choices";
import type { Analysis, Settings, Tables } from "../protocol";
import { basisOf } from "./basis";
import { showMonths } from "./battery_charts";
import { showChart } from "./chart";
import { withPlanDays } from "./days";
import { byId, element, showTable } from "./dom";
import { formatRounded, formatValue, resultFormat } from "./format";
import { yearsCovered } from "./period";
import { termsOf } from "./terms";

const answer = byId("answer");
const tableCards = [byId("details-card"), byId("totals-card")];

function setStale(parts: HTMLElement[], isStale: boolean): void {
  for (const part of parts) {
    part.inert = isStale;
    part.ariaBusy = isStale ? "true" : null;
  }
}

function figure(id: string, name: string, text: string, value: number | bigint): HTMLElement {
  const number = element("dd", "", text);
  number.id = id;
  number.title = String(value);
  return element("div", "", element("dt", "", name), number);
}

function tradeFigures({ held, trades, settings }: Analysis): HTMLElement[] {
  const format = resultFormat(settings);
  return [
    ...(held === null ? [] : [figure("held", "Buy and hold, before costs", format(held), held)]),
    figure("trades", "Trades", formatValue(trades), trades),
  ];
}

function batteryFigures({ total, energySold, settings }: Analysis, years: number): HTMLElement[] {
  const { capacity } = settings.options;
  const rounded = (id: string, name: string, value: number) =>
    figure(id, name, formatRounded(value), value);
  return [
    rounded("period", "Days covered", 365 * years),
    ...(years ? [rounded("year", "For a year, at that rate", Number(total) / years)] : []),
    rounded("cycles", "Full cycles", Number(energySold) / Number(capacity)),
    rounded("energy", `${settings.sizeUnit} delivered`, Number(energySold)),
  ];
}

function nameOfTotal({ question, options, battery }: Choices): string {
  if (battery) return battery.home ? "Best saving" : "Best earnings";
  if (question === "money") return "Best profit on one unit";
  return options.measure === "log" ? "Logarithm of the best stake" : "Best return";
}

/** The tables stay marked as stale until `showTables`. */
export function showAnswer(analysis: Analysis, choices: Choices, unreadable: number): void {
  const { total, plan, settings, minutes } = analysis;
  const { battery } = choices;
  const [name, amount] = [nameOfTotal(choices), resultFormat(settings)(total)];
  const years = battery ? yearsCovered(plan, minutes, "tiebreak" in settings.rowOptions) : 0;
  answer.hidden = false;
  setStale([answer], false);
  setStale(tableCards, true);
  byId("figures").replaceChildren(
    figure("total", name, amount, total),
    ...(battery ? batteryFigures(analysis, years) : tradeFigures(analysis)),
  );
  byId("glance").replaceChildren(name, element("b", "", amount));
  byId("basis").textContent = basisOf(analysis, choices, unreadable, years);
  showChart(plan, settings);
  byId("battery-charts").hidden = !battery;
  if (battery) showMonths(plan, battery.home ? "Saving" : "Earnings");
  byId("sql").textContent = analysis.sql;
  byId("copied").textContent = "";
}

export function showTables(
  { dispatch, plan, trades }: Analysis,
  tables: Tables,
  settings: Settings,
): void {
  const terms = termsOf(settings);
  const formats = new Map(
    ["profit", "total", terms.bought, terms.sold, "level", "cash"].map((name) => [
      name,
      resultFormat(settings),
    ]),
  );
  const details = tables.trades ?? dispatch;
  if (details) {
    const columns = details.columns.map((name) => terms[name as keyof typeof terms] ?? name);
    showTable("details", withPlanDays({ ...details, columns, count: trades }, plan), formats);
  }
  byId("details-title").textContent = dispatch ? "The dispatch" : "The trades";
  byId("totals-card").hidden = tables.totals === null;
  if (tables.totals !== null) showTable("totals", tables.totals, formats);
  setStale(tableCards, false);
}

export function markStale(): void {
  setStale([answer], true);
}

export function hideAnswer(): void {
  answer.hidden = true;
  byId("glance").replaceChildren();
}

export async function copySql(): Promise<void> {
  try {
    await navigator.clipboard.writeText(byId("sql").textContent ?? "");
    byId("copied").textContent = "Copied.";
  } catch {
    // A browser may refuse, and a page served without TLS has no clipboard.
    getSelection()?.selectAllChildren(byId("sql"));
    byId("copied").textContent = "Selected: copy it yourself.";
  }
}
