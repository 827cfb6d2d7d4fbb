// The open files: the first, and for a home the market's. Whoever changes them then refreshes.
import { type Format, nameIn, type TableName } from "../choices";
import { quoted } from "../problem";
import { hideAnswer } from "./answer";
import { byId } from "./dom";
import { isShown, setControls, showFields, valueOf } from "./form/controls";
import { clearColumns, clearForNewFile } from "./form/offers";
import { withdrawTrust } from "./form/trust";
import { clearGrid } from "./grid";
import { OpenFile } from "./open_file";
import type { Sample } from "./samples";

const UNKNOWN_FORMAT: Format = { encoding: "UTF-8", sheet: null, separator: null, header: null };
const LIKE_A_MARKET = /spot|price|preis|pri[xs]|prijs|precio|prezzo|ahead|\/ ?[km]wh/gi;
const HEAD_BYTES = 1000;

export const files: Partial<Record<TableName, OpenFile>> = {};
let dropNote = "";

export function openFiles(): OpenFile[] {
  return Object.values(files);
}

export function followsSpot(): boolean {
  return isShown("market_unit");
}

/** Says which file is not used, and shows what belongs to those that are. */
export function showFiles(): void {
  const { market } = files;
  const isOwn = market !== undefined && !market.sample;
  const idle =
    isOwn && !followsSpot()
      ? `${quoted(market.file.name)} is used only for a home on a spot tariff.`
      : "";
  byId("dropped").textContent = `${dropNote} ${idle}`.trim();
  byId("market_reading").hidden = !market || !followsSpot();
  byId("swap").hidden =
    !isOwn || valueOf("question") !== "home" || files.prices?.sample !== undefined;
  byId("edited").hidden = !openFiles().some((file) => file.isEdited);
}

function read(table: TableName, file: File, format: Format, sample?: Sample): void {
  files[table]?.close();
  files[table] = new OpenFile(table, file, format, sample);
  hideAnswer();
  clearColumns(table);
  clearGrid(table);
  withdrawTrust();
  byId(nameIn(table, "source")).textContent = sample?.description ?? file.name;
  byId("own-result").replaceChildren();
}

function closeMarket(): void {
  files.market?.close();
  delete files.market;
  clearColumns("market");
  byId("market_source").textContent = "";
}

export function open(table: TableName, file: File, sample?: Sample): void {
  // Made-up prices must not pass for the user's own.
  if (table === "prices" && !sample && files.prices?.sample?.market) {
    setControls({ import_price: "", export_price: "", cost: "" });
    if (files.market?.sample) closeMarket();
  }
  dropNote = "";
  clearForNewFile(table);
  // Two open dialogs would push the question out of sight. A problem opens the one that it marks.
  byId<HTMLDetailsElement>(nameIn(table, "reading")).open = !sample && table === "prices";
  if (table === "market" && !sample && !followsSpot()) setControls({ import_kind: "spot" });
  read(table, file, UNKNOWN_FORMAT, sample);
}

export function openSample(sample: Sample): void {
  setControls(sample.controls);
  open("prices", sample.file, sample);
  if (sample.market) open("market", sample.market.file, sample.market);
  else closeMarket();
}

function openPair(meter: File, market: File): void {
  setControls({ question: "home" });
  showFields();
  open("prices", meter);
  open("market", market);
  dropNote = `${quoted(meter.name)} is taken as the meter’s file, and ${quoted(market.name)} as the market’s.`;
}

/** Two files are a home's. The one whose name and first lines speak more of prices is the market's. */
export async function openAll([first, second, ...others]: File[]): Promise<void> {
  if (!first || !second) return;
  const score = async (file: File) => {
    const head = await file
      .slice(0, HEAD_BYTES)
      .text()
      .catch(() => "");
    return `${file.name} ${head}`.match(LIKE_A_MARKET)?.length ?? 0;
  };
  if ((await score(first)) > (await score(second))) openPair(second, first);
  else openPair(first, second);
  if (others.length)
    dropNote += ` The page reads two files at most, and did not open ${others.map(({ name }) => quoted(name)).join(", ")}.`;
}

export function swap(): void {
  if (files.prices && files.market) openPair(files.market.file, files.prices.file);
}

/** If the control says how that file is split, what follows from it is proposed anew. */
export function reformat(table: TableName, changed: string): void {
  const own = (name: string) => nameIn(table, name);
  const current = files[table];
  if (!current || !Object.keys(UNKNOWN_FORMAT).map(own).includes(changed)) return;
  read(table, current.file, {
    encoding: valueOf(own("encoding")),
    sheet: valueOf(own("sheet")) || null,
    separator: changed === own("encoding") ? current.format.separator : valueOf(own("separator")),
    header: changed === own("header") ? Number(valueOf(own("header"))) : null,
  });
}
