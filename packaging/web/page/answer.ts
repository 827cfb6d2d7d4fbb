// Shows an analysis, and makes sure that one which is out of date does not look current.
import type { Analysis, Settings, Tables } from "../protocol";
import { showChart } from "./chart";
import { withPlanDays } from "./days";
import { byId, element, showTable } from "./dom";
import { formatRounded, formatValue, resultFormat } from "./format";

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

function showFigures({ total, held, trades, energySold }: Analysis, settings: Settings): void {
  const format = resultFormat(settings);
  const names = {
    money: "Best profit on one unit",
    return: "Best return",
    battery: "Best earnings",
  };
  const name =
    settings.options.measure === "log" ? "Logarithm of the best stake" : names[settings.question];
  byId("figures").replaceChildren(
    figure("total", name, format(total), total),
    ...(held === null ? [] : [figure("held", "Buy and hold, before costs", format(held), held)]),
    ...(energySold === null
      ? []
      : [figure("energy", "MWh sold", formatRounded(energySold), energySold)]),
    figure(
      "trades",
      settings.question === "battery" ? "Rows with a trade" : "Trades",
      formatValue(trades),
      trades,
    ),
  );
}

/** The tables stay marked as stale until `showTables`. */
export function showAnswer(analysis: Analysis, settings: Settings): void {
  answer.hidden = false;
  setStale([answer], false);
  setStale(tableCards, true);
  showFigures(analysis, settings);
  showChart(analysis.plan, settings);
  byId("sql").textContent = analysis.sql;
  byId("copied").textContent = "";
  const [day, price, readDay, readPrice] = analysis.firstRow.map(String);
  if (day)
    byId("first-row").textContent =
      `The first row's “${day}” and “${price}” are read as ${readDay} and ${readPrice}.`;
}

export function showTables(
  { dispatch, plan, trades }: Analysis,
  tables: Tables,
  settings: Settings,
): void {
  const formats = new Map(
    ["profit", "total", "bought", "sold", "level", "cash"].map((name) => [
      name,
      resultFormat(settings),
    ]),
  );
  const details = tables.trades ?? dispatch;
  if (details) showTable("details", { ...withPlanDays(details, plan), count: trades }, formats);
  byId("details-title").textContent = dispatch ? "The dispatch" : "The trades";
  byId("totals-card").hidden = tables.totals === null;
  if (tables.totals !== null) showTable("totals", tables.totals, formats);
  setStale(tableCards, false);
}

export function markStale(): void {
  setStale([answer], true);
  byId("first-row").textContent = "";
}

export function hideAnswer(): void {
  answer.hidden = true;
}
