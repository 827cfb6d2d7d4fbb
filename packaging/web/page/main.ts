// Joins the controls to the worker and to the answer. Tasks run one after another.
import type { Days } from "../plan";
import { type Analysis, messageOf, MOST_MEGABYTES, type Settings, type Value } from "../protocol";
import { importCommands } from "../sql";
import { hideAnswer, markStale, showAnswer, showTables } from "./answer";
import {
  clearColumns,
  clearCure,
  form,
  inPercent,
  offerColumns,
  offerSymbols,
  readSettings,
  showCure,
  showQuestion,
  symbolColumn,
} from "./controls";
import { byId, showTable } from "./dom";
import { Cancelled, Engine } from "./engine";
import { formatValue } from "./format";
import { sampleFile } from "./sample";

const TYPING_PAUSE_MS = 200;

const engine = new Engine((stage, fraction) => {
  byId("stage").textContent = `${stage}…`;
  if (fraction === undefined) byId("progress").removeAttribute("value");
  else byId<HTMLProgressElement>("progress").value = fraction;
});

const sample = sampleFile();
let file = sample;
let loaded: File | undefined; // in the worker
let offered: File | undefined; // in the controls
let symbolsFrom: string | undefined;
let read: { series: string; days: Days; firstRow: Value[] } | undefined;
let edited = false; // by the user's own SQL
let queue = Promise.resolve();
let cancels = 0;
let latest = 0; // only the latest refresh is shown

function showProblem(error: unknown): void {
  const message = inPercent(messageOf(error).replace(/^max_profit\w*: /, ""));
  clearCure();
  const control = showCure(message);
  hideAnswer();
  byId("problem").hidden = false;
  byId("problem-text").textContent = control ? `Change “${control}”: ${message}` : message;
  byId("retry").hidden = !(error instanceof Cancelled);
  if (document.activeElement === byId("cancel")) byId("retry").focus();
}

/** A cancel also drops the tasks that were waiting. */
function enqueue(task: () => Promise<void>, onError: (error: unknown) => void): void {
  const cancelsBefore = cancels;
  queue = queue.then(async () => {
    byId("working").hidden = false;
    try {
      if (cancels !== cancelsBefore) throw new Cancelled("Cancelled.");
      await task();
    } catch (error) {
      onError(error);
    }
    byId("working").hidden = true;
  });
}

async function loadFile(): Promise<void> {
  const wanted = file;
  if (loaded === wanted) return;
  loaded = read = undefined;
  edited = false;
  const layout = await engine.ask("load", wanted);
  loaded = wanted;
  if (offered === wanted || file !== wanted) return;
  offered = wanted;
  symbolsFrom = undefined;
  offerColumns(layout);
  const above = layout.skipped > 1 ? `, below ${layout.skipped} rows of titles and headings` : "";
  byId("source").textContent =
    wanted === sample
      ? "Showing made-up prices. Try a battery on POWER."
      : `${wanted.name}: ${formatValue(layout.count)} rows${above}.`;
  byId("import-sql").textContent = importCommands(wanted.name, layout);
  byId("preview-card").hidden = false;
  byId<HTMLDetailsElement>("reading").open = wanted !== sample;
  showTable("preview", layout.preview);
}

async function listSymbols(): Promise<void> {
  const column = symbolColumn();
  if (column === symbolsFrom) return;
  offerSymbols(column ? await engine.ask("symbols", column) : []);
  symbolsFrom = column;
}

/** The days take longer to read than a solve, so they are kept while only the rules change. */
async function askAnalysis(settings: Settings): Promise<Analysis> {
  const { decimal, dates } = settings.options;
  const series = JSON.stringify({ ...settings, question: "", options: [decimal, dates] });
  const known = read?.series === series ? read : undefined;
  const analysis = await engine.ask("analyse", { settings, withDays: !known });
  read = known ?? { series, days: analysis.plan.days, firstRow: analysis.firstRow };
  return { ...analysis, plan: { ...analysis.plan, days: read.days }, firstRow: read.firstRow };
}

function refresh(delay = 0): void {
  const turn = ++latest;
  const analyse = async () => {
    if (turn !== latest) return;
    await loadFile();
    if (turn === latest) await listSymbols();
    if (turn !== latest) return;
    const settings = readSettings();
    const analysis = await askAnalysis(settings);
    if (turn !== latest) return;
    showAnswer(analysis, settings);
    const tables = await engine.ask("tables", settings);
    if (turn === latest) showTables(analysis, tables, settings);
  };
  clearCure();
  byId("problem").hidden = true;
  showQuestion();
  markStale();
  setTimeout(() => enqueue(analyse, (error) => turn === latest && showProblem(error)), delay);
}

function open(chosen: File | undefined): void {
  if (!chosen) return;
  file = chosen;
  hideAnswer();
  clearColumns();
  byId("source").textContent = chosen.name;
  byId("preview-card").hidden = true;
  byId("own-result").replaceChildren();
  refresh();
}

async function download(): Promise<void> {
  await loadFile();
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await engine.ask("planAsCsv", readSettings()));
  link.download = "plan.csv";
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

async function runOwnSql(): Promise<void> {
  byId("own-result").replaceChildren();
  await loadFile();
  const { result, changed } = await engine.ask(
    "runSql",
    byId<HTMLTextAreaElement>("own-sql").value,
  );
  showTable("own-result", result);
  if (!changed) return;
  edited = true;
  symbolsFrom = read = undefined;
  refresh();
}

async function copySql(): Promise<void> {
  try {
    await navigator.clipboard.writeText(byId("sql").textContent ?? "");
    byId("copied").textContent = "Copied.";
  } catch {
    // A browser may refuse, and a page served without TLS has no clipboard.
    getSelection()?.selectAllChildren(byId("sql"));
    byId("copied").textContent = "Selected: copy it yourself.";
  }
}

function cancel(): void {
  cancels++;
  loaded = undefined;
  engine.cancel();
  if (!edited) return;
  symbolsFrom = undefined;
  latest++;
  showProblem(new Cancelled("Cancelled, which undid your changes to the table."));
}

form.addEventListener("input", ({ target }) => {
  const input = target as HTMLInputElement;
  if (input.type !== "file") return refresh(input.type === "number" ? TYPING_PAUSE_MS : 0);
  open(input.files?.[0]);
  input.value = ""; // so that the same file can be chosen again, once mended
});
form.addEventListener("submit", (event) => event.preventDefault());
for (const type of ["dragover", "dragleave", "drop"] as const) {
  document.addEventListener(type, (event) => {
    event.preventDefault();
    document.body.classList.toggle("dragging", type === "dragover");
    if (type === "drop") open(event.dataTransfer?.files[0]);
  });
}
byId("cancel").addEventListener("click", cancel);
byId("retry").addEventListener("click", () => refresh());
byId("download").addEventListener("click", () => enqueue(download, showProblem));
byId("own").addEventListener("submit", (event) => {
  event.preventDefault();
  enqueue(runOwnSql, (error) => showTable("own-result", messageOf(error)));
});
byId("copy").addEventListener("click", copySql);
byId("size-limit").textContent = String(MOST_MEGABYTES);
refresh();
