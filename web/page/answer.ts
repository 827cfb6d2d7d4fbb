// Shows an analysis, and makes sure that one which is out of date does not look current.
import type { Choices } from "../choices";
import { daysIn } from "../plan";
import type { Analysis, Settings, Tables } from "../protocol";
import { basisOf } from "./basis";
import { showMonths } from "./battery_charts";
import { showChart } from "./chart";
import { withPlanDays } from "./days";
import { byId, element, showTable } from "./dom";
import { formatRounded, formatValue, moneyIn, resultFormat } from "./format";
import { changedSettings } from "./form/changed";

const answer = byId("answer");
const tableCards = [byId("details-card"), byId("totals-card")];

function setStale(parts: HTMLElement[], isStale: boolean): void {
  for (const part of parts) {
    part.inert = isStale;
    part.ariaBusy = isStale ? "true" : null;
  }
}

export function figure(
  id: string,
  name: string,
  text: string,
  value: number | bigint,
): HTMLElement {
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

function batteryFigures(
  { total, energySold, settings }: Analysis,
  years: number,
  money: (value: number) => string,
): HTMLElement[] {
  const { capacity } = settings.options;
  const rounded = (id: string, name: string, value: number) =>
    figure(id, name, formatRounded(value), value);
  return [
    rounded("period", "Days covered", 365 * years),
    ...(years
      ? [
          figure(
            "year",
            "For a year, at that rate",
            money(Number(total) / years),
            Number(total) / years,
          ),
        ]
      : []),
    rounded("cycles", "Full cycles", Number(energySold) / Number(capacity)),
    rounded("energy", `${settings.sizeUnit} delivered`, Number(energySold)),
  ];
}

function nameOfTotal({ question, options, battery }: Choices): string {
  if (battery) return "Best earnings";
  if (question === "money") return "Best profit on one unit";
  return options.measure === "log" ? "Logarithm of the best stake" : "Best return";
}

interface Frame {
  kind: "trades" | "battery" | "home";
  figures: HTMLElement[];
  basis: string;
  sql: string;
}

/** What every answer has. The tables stay marked as stale until they are filled. */
export function showFrame({ kind, figures, basis, sql }: Frame): void {
  answer.hidden = false;
  setStale([answer], false);
  setStale(tableCards, kind !== "home");
  byId("figures").replaceChildren(...figures);
  const [name, amount] = Array.from(figures[0]?.children ?? [], (part) => part.textContent ?? "");
  byId("glance").replaceChildren(name ?? "", element("b", "", amount ?? ""));
  byId("basis").textContent = basis;
  byId("settings").textContent = kind === "trades" ? "" : changedSettings(kind === "home");
  byId("row-view").hidden = kind === "home";
  byId("day-view").hidden = kind !== "home";
  byId("battery-charts").hidden = kind === "trades";
  if (kind === "home") byId("totals-card").hidden = true;
  byId("sql").textContent = sql;
  byId("copied").textContent = "";
}

export function showAnswer(analysis: Analysis, choices: Choices): void {
  const { total, plan, settings, sql } = analysis;
  const { battery, series } = choices;
  const format = battery ? moneyIn(series.amounts.price) : resultFormat(settings);
  const years = daysIn(plan.minutes) / 365;
  showFrame({
    kind: battery ? "battery" : "trades",
    figures: [
      figure("total", nameOfTotal(choices), format(total), total),
      ...(battery ? batteryFigures(analysis, years, format) : tradeFigures(analysis)),
    ],
    basis: basisOf(analysis, choices, years),
    sql,
  });
  showChart(plan, settings);
  if (battery) showMonths(plan);
}

export function showTables(
  { dispatch, plan, trades }: Analysis,
  tables: Tables,
  settings: Settings,
): void {
  const formats = new Map([
    ...["profit", "total", "cash"].map((name) => [name, resultFormat(settings)] as const),
    ...["bought", "sold", "level"].map((name) => [name, formatRounded] as const),
  ]);
  const details = tables.trades ?? dispatch;
  if (details) showTable("details", withPlanDays({ ...details, count: trades }, plan), formats);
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
