// Joins the controls to the worker and to the answer.
import type { Format } from "../choices";
import { cureOf, messageOf } from "../problem";
import { MOST_MEGABYTES, type Settings } from "../protocol";
import { copySql, hideAnswer, markStale, showAnswer, showTables } from "./answer";
import { showSizes } from "./battery_charts";
import { clearProblem, showProblem } from "./cures";
import { byId, showTable } from "./dom";
import { Cancelled } from "./engine";
import { control, form, setControls, showFields, valueOf } from "./form/controls";
import { clearColumns, clearForNewFile } from "./form/offers";
import { readChoices } from "./form/read";
import { clearGrid } from "./grid";
import { OpenFile } from "./open_file";
import { type Sample, sampleHousehold, samplePrices } from "./samples";
import { cancelTasks, engine, enqueue } from "./tasks";

const TYPING_PAUSE_MS = 200;
const UNKNOWN_FORMAT: Format = { encoding: "UTF-8", separator: null, header: null };

let current: OpenFile;
let shown: Settings | undefined;
let latest = 0; // only the latest refresh is shown

async function answer(file: OpenFile, isLatest: () => boolean): Promise<void> {
  await file.load();
  if (!isLatest()) return;
  file.refuseUnusableTable();
  await file.listSymbols();
  if (!isLatest()) return;
  const choices = readChoices();
  const analysis = await file.analyse(choices);
  if (!isLatest()) return;
  const { settings } = analysis;
  shown = settings;
  showAnswer(analysis, choices, file.unreadableRows(settings.leftOut).length);
  await file.showRows(settings.leftOut);
  const tables = await engine.ask("tables", settings);
  if (!isLatest()) return;
  showTables(analysis, tables, settings);
  if (choices.battery) await showSizes(analysis, isLatest);
}

function refresh(delay = 0): void {
  const turn = ++latest;
  const isLatest = () => turn === latest;
  const task = async () => {
    try {
      if (isLatest()) await answer(current, isLatest);
    } catch (error) {
      if (isLatest() && !(error instanceof Cancelled)) await current.showRows([], cureOf(error));
      throw error;
    }
  };
  clearProblem();
  showFields();
  markStale();
  setTimeout(() => enqueue(task, (error) => isLatest() && showProblem(error)), delay);
}

function read(file: File, format: Format, sample?: Sample): void {
  current?.close();
  current = new OpenFile(file, format, sample);
  hideAnswer();
  clearColumns();
  clearGrid();
  byId("source").textContent = file.name;
  byId("edited").hidden = true;
  byId("own-result").replaceChildren();
  refresh();
}

function open(file: File | undefined, sample?: Sample): void {
  if (!file) return;
  clearForNewFile();
  byId<HTMLDetailsElement>("reading").open = !sample;
  read(file, UNKNOWN_FORMAT, sample);
}

function openSample(sample: Sample): void {
  setControls(sample.controls);
  open(sample.file, sample);
}

/** What follows from a changed control is proposed anew. */
function reformat(changed: string): void {
  read(current.file, {
    encoding: valueOf("encoding"),
    separator: changed === "encoding" ? current.format.separator : valueOf("separator"),
    header: changed === "header" ? Number(valueOf("header")) : null,
  });
}

async function download(): Promise<void> {
  await current.load();
  if (!shown) return;
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await engine.ask("planAsCsv", shown));
  link.download = "plan.csv";
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

async function runOwnSql(): Promise<void> {
  const file = current;
  byId("own-result").replaceChildren();
  await file.load();
  const sql = byId<HTMLTextAreaElement>("own-sql").value;
  const { result, contents, isEdited } = await engine.ask("runSql", sql);
  showTable("own-result", result);
  if (!contents) return;
  file.follow(contents, isEdited);
  refresh();
}

function cancel(): void {
  current.unload();
  cancelTasks();
  if (!current.isEdited) return;
  latest++;
  byId("edited").hidden = true;
  showProblem(new Cancelled("Cancelled, which undid your changes to the table."));
}

form.addEventListener("input", ({ target }) => {
  const { name, type } = target as HTMLInputElement;
  if (name in UNKNOWN_FORMAT) return reformat(name);
  if (name && type !== "file") return refresh(type === "text" ? TYPING_PAUSE_MS : 0);
  if (!name) return;
  open(control("file").files?.[0]);
  control("file").value = ""; // so that the same file can be chosen again, once mended
});
form.addEventListener("submit", (event) => event.preventDefault());
for (const type of ["dragover", "dragleave", "drop"] as const) {
  document.addEventListener(type, (event) => {
    event.preventDefault();
    document.body.classList.toggle("dragging", type === "dragover");
    if (type === "drop") open(event.dataTransfer?.files[0]);
  });
}
const clicks = {
  "sample-prices": () => openSample(samplePrices()),
  "sample-household": () => openSample(sampleHousehold()),
  cancel,
  retry: () => refresh(),
  download: () => enqueue(download, (error) => error instanceof Cancelled || showProblem(error)),
  run: () => enqueue(runOwnSql, (error) => showTable("own-result", messageOf(error))),
  reread() {
    current.unload();
    byId("own-result").replaceChildren();
    refresh();
  },
  copy: copySql,
};
for (const [id, click] of Object.entries(clicks)) byId(id).addEventListener("click", click);
byId("size-limit").textContent = String(MOST_MEGABYTES);
openSample(samplePrices());
