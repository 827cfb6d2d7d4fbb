// Joins the controls to the worker and to the answer.
import { type Home, TABLES } from "../choices";
import { cureOf, messageOf, openChoice } from "../problem";
import { MOST_MEGABYTES, type Settings } from "../protocol";
import { copySql, markStale, showAnswer, showTables } from "./answer";
import { showSizes } from "./battery_charts";
import { clearProblem, showProblem } from "./cures";
import { button, byId, element, save, showTable } from "./dom";
import { Cancelled } from "./engine";
import {
  files,
  followsSpot,
  open,
  openAll,
  openFiles,
  openSample,
  reformat,
  showFiles,
  swap,
} from "./files";
import { control, form, showFields, valueOf } from "./form/controls";
import { addDialogs } from "./form/dialogs";
import { withFieldsChecked } from "./form/numbers";
import { clearAnswer } from "./form/offers";
import { readChoices } from "./form/read";
import { readHome } from "./form/read_home";
import { withdrawTrust } from "./form/trust";
import { showHome, showHomeSizes } from "./home";
import type { OpenFile } from "./open_file";
import { sampleHousehold, samplePrices } from "./samples";
import { cancelTasks, engine, enqueue } from "./tasks";

const TYPING_PAUSE_MS = 200;
/** The controls that change which rows there are, or when. */
const OF_THE_ROWS = ["day", "time", "dates", "price", "symbols", "symbol", "leave_out"];

let shown: Settings | Home | undefined;
let latest = 0; // only the latest refresh is shown

/** The files that the question needs. A new database, for `prices`, has lost the other. */
async function prepared(): Promise<OpenFile[]> {
  const { prices, market } = files;
  await prices?.prepare(() => files.market?.unload());
  if (followsSpot()) await market?.prepare();
  showFiles();
  return [prices, followsSpot() ? market : undefined].filter((file) => file !== undefined);
}

/** The result above the bars is whole without them. */
function withoutBars(error: unknown): void {
  if (!(error instanceof Cancelled)) throw error;
  byId("sizes").replaceChildren(
    element(
      "p",
      "note",
      "Cancelled. ",
      button("Run again", () => refresh()),
    ),
  );
}

/** A sample is on no disk, so its commands run only once it is saved. */
function showCommands(used: OpenFile[]): void {
  byId("import-sql").textContent = used.map((one) => one.shellCommands()).join("\n");
  const samples = used.filter(({ sample }) => sample).map(({ file }) => file);
  byId("save-samples").replaceChildren(
    ...samples.map((file) => button(`Save ${file.name}`, () => save(file, file.name))),
  );
}

async function answerHome(
  used: OpenFile[],
  isLatest: () => boolean,
  pause: Promise<void>,
): Promise<void> {
  if (followsSpot() && !files.market)
    throw openChoice("A spot tariff needs the market’s prices. Choose their file.", "market_file");
  const home = withFieldsChecked(() => readHome(followsSpot()));
  const analysis = await engine.ask("home", home);
  await pause;
  if (!isLatest()) return;
  shown = home;
  showHome(analysis, home, analysis.unreadable);
  for (const file of used) await file.showRows(analysis.leftOut[file.table]);
  if (isLatest()) await showHomeSizes(analysis, home, isLatest).catch(withoutBars);
}

async function answer(isLatest: () => boolean, pause: Promise<void>): Promise<void> {
  const used = await prepared();
  const [file] = used;
  if (!file || !isLatest()) return;
  showCommands(used);
  if (valueOf("question") === "home") return answerHome(used, isLatest, pause);
  const choices = withFieldsChecked(readChoices);
  const analysis = await file.analyse(choices);
  if (!isLatest()) return;
  const { settings } = analysis;
  shown = settings;
  showAnswer(analysis, choices);
  await file.showRows(settings.leftOut);
  const tables = await engine.ask("tables", { choices, settings });
  if (!isLatest()) return;
  showTables(analysis, tables, settings);
  if (choices.battery) await showSizes(analysis, isLatest).catch(withoutBars);
}

function refresh(delay = 0): void {
  const turn = ++latest;
  const isLatest = () => turn === latest;
  const pause = new Promise<void>((wake) => setTimeout(wake, delay));
  const task = async () => {
    try {
      if (isLatest()) await answer(isLatest, pause);
    } catch (error) {
      await pause;
      const cure = cureOf(error);
      for (const file of openFiles())
        if (isLatest() && !(error instanceof Cancelled))
          await file.showRows([], file.table === (cure.table ?? "prices") ? cure : {});
      throw error;
    }
  };
  clearProblem();
  showFields();
  showFiles();
  markStale();
  const start = () => enqueue(task, (error) => isLatest() && showProblem(error));
  // The recipe takes longer than the pause, so it works through it, and only showing waits.
  if (valueOf("question") === "home") start();
  else void pause.then(start);
}

async function download(): Promise<void> {
  await prepared();
  if (!shown) return;
  const csv = "meter" in shown ? engine.ask("homeAsCsv", shown) : engine.ask("planAsCsv", shown);
  save(await csv, "plan.csv");
}

async function runOwnSql(): Promise<void> {
  byId("own-result").replaceChildren();
  // The SQL may be meant to cure a table that cannot be used.
  await files.prices?.load(() => files.market?.unload());
  await files.market?.load();
  const before = { ...files };
  const { result, edits } = await engine.ask("runSql", byId<HTMLTextAreaElement>("own-sql").value);
  showTable("own-result", result);
  if (!edits.length) return;
  for (const { table, contents, isEdited } of edits) before[table]?.follow(contents, isEdited);
  clearAnswer("minutes");
  withdrawTrust();
  refresh();
}

function cancel(): void {
  for (const file of openFiles()) file.unload();
  cancelTasks();
  if (!openFiles().some((file) => file.isEdited)) return;
  latest++;
  byId("edited").hidden = true;
  showProblem(new Cancelled("Cancelled, which undid your changes to the table."));
}

function chosen(name: string): File[] {
  const all = [...(control(name).files ?? [])];
  control(name).value = ""; // so that the same file can be chosen again, once mended
  return all;
}

async function take(all: File[], isMarket: boolean): Promise<void> {
  const [first] = all;
  if (!first) return;
  if (all.length > 1) {
    markStale();
    await openAll(all);
  } else open(isMarket ? "market" : "prices", first);
  refresh();
}

form.addEventListener("input", ({ target }) => {
  if (target === form) return refresh();
  const { name, type } = target as HTMLInputElement;
  if (!name) return;
  if (type === "file") return void take(chosen(name), name === "market_file");
  withdrawTrust(name);
  if (OF_THE_ROWS.includes(name)) clearAnswer("minutes");
  // An answer was about the column chosen then.
  if (name.endsWith("symbols") && !name.includes("blank"))
    clearAnswer(name.replace("symbols", "blank_symbols"));
  if (/^(market_)?price$/.test(name)) clearAnswer(name.replace("price", "zeros"));
  for (const table of TABLES) reformat(table, name);
  refresh(type === "text" ? TYPING_PAUSE_MS : 0);
});
form.addEventListener("submit", (event) => event.preventDefault());
for (const type of ["dragover", "dragleave", "drop"] as const) {
  document.addEventListener(type, (event) => {
    event.preventDefault();
    document.body.classList.toggle("dragging", type === "dragover");
    const isMarket = event.target instanceof Node && byId("market_drop").contains(event.target);
    if (type === "drop") void take([...(event.dataTransfer?.files ?? [])], isMarket);
  });
}
const refreshing = (change: () => void) => () => {
  change();
  refresh();
};
const clicks = {
  "sample-prices": refreshing(() => openSample(samplePrices())),
  "sample-household": refreshing(() => openSample(sampleHousehold())),
  swap: refreshing(swap),
  cancel,
  retry: () => refresh(),
  download: () => enqueue(download, (error) => error instanceof Cancelled || showProblem(error)),
  run: () => enqueue(runOwnSql, (error) => showTable("own-result", messageOf(error))),
  reread() {
    for (const file of openFiles()) file.unload();
    byId("own-result").replaceChildren();
    refresh();
  },
  copy: copySql,
};
for (const [id, click] of Object.entries(clicks)) byId(id).addEventListener("click", click);
byId("size-limit").textContent = String(MOST_MEGABYTES);
addDialogs();
clicks["sample-prices"]();
