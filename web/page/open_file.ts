// A file as the page has it open: how it is split, and what the worker holds of it.
import type { Choices, Format } from "../choices";
import type { Days } from "../plan";
import { counted, type Cure, openChoice, refusal } from "../problem";
import type { Analysis, Contents, Layout } from "../protocol";
import { byId } from "./dom";
import { control, setControls, showFields, valueOf } from "./form/controls";
import { offerColumns, offerLayout, offerSymbols } from "./form/offers";
import { showGrid, showLeftOut } from "./grid";
import type { Sample } from "./samples";
import { shellCommands } from "./shell";
import { engine } from "./tasks";

/** Another format is another OpenFile. One that is closed leaves the page alone. */
export class OpenFile {
  isEdited = false;
  private isClosed = false;
  private isLoaded = false;
  private layout?: Layout;
  private contents?: Contents;
  private symbolsFrom?: string;
  private known?: { series: string; days: Days };

  constructor(
    readonly file: File,
    readonly format: Format,
    private readonly sample?: Sample,
  ) {}

  close(): void {
    this.isClosed = true;
  }

  /** The next task reads the file again. */
  unload(): void {
    this.isLoaded = false;
  }

  async load(): Promise<void> {
    if (this.isLoaded) return;
    const layout = await engine.ask("load", { file: this.file, format: this.format });
    if (this.isClosed) return;
    const isFirst = !this.layout;
    this.isLoaded = true;
    this.layout = layout;
    if (isFirst) offerLayout(layout);
    if (isFirst || this.isEdited) this.follow(layout, false);
    if (isFirst && this.sample) setControls(this.sample.controls);
    showFields();
  }

  /** Brings the page in line with a table that is new, or that the user's SQL has changed. */
  follow(contents: Contents, isEdited: boolean): void {
    if (this.isClosed || !this.layout) return;
    this.contents = contents;
    this.isEdited = isEdited;
    this.symbolsFrom = this.known = undefined;
    offerColumns(contents);
    const rows = counted(contents.count, "row");
    byId("source").textContent = isEdited
      ? `${this.file.name}, as your SQL changed it: ${rows}.`
      : (this.sample?.description ?? `${this.file.name}: ${rows}.`);
    byId("edited").hidden = !isEdited;
    byId("import-sql").textContent = shellCommands(this.file.name, this.layout, isEdited);
  }

  refuseUnusableTable(): void {
    const { columns = [], count = 0 } = this.contents ?? {};
    if (this.isEdited && !count)
      throw refusal("Your SQL left no rows in the table prices. Fill it, or read the file again.");
    if (columns.length < 2)
      throw openChoice(
        "The rows have one cell each. Choose the separator between the cells.",
        "separator",
      );
    if (!count && !this.layout?.leftOut["uneven row"].length)
      throw refusal("No row below the header has a day or a number.", "header", "separator");
  }

  async listSymbols(): Promise<void> {
    const column = valueOf("symbols");
    if (column === this.symbolsFrom) return;
    const symbols = column ? await engine.ask("symbols", column) : [];
    if (this.isClosed) return;
    offerSymbols(symbols);
    this.symbolsFrom = column;
  }

  /** The days take longer to read than a solve, so they are kept while only the rules change. */
  async analyse(choices: Choices): Promise<Analysis> {
    const { question, series: cells, battery } = choices;
    // Which rows are unreadable depends on the question, and each date alone may order them anew.
    const series = JSON.stringify([cells, cells.leaveOut && question, !battery?.isDaily]);
    const known = this.known?.series === series ? this.known : undefined;
    const analysis = await engine.ask("analyse", { choices, withDays: !known });
    this.known = known ?? { series, days: analysis.plan.days };
    return { ...analysis, plan: { ...analysis.plan, days: this.known.days } };
  }

  /** The rows that are left out for their cells, or for their number of cells. */
  unreadableRows(badCells: number[]): number[] {
    const isLeftOut = !this.isEdited && control("leave_out").checked;
    return [...((isLeftOut && this.layout?.leftOut["uneven row"]) || []), ...badCells];
  }

  async showRows(badCells: number[], { rows = [], column }: Partial<Cure> = {}): Promise<void> {
    if (!this.isLoaded) return;
    const unreadable = this.unreadableRows(badCells);
    const grid = await engine.ask("grid", [...rows, ...unreadable]);
    if (this.isClosed) return;
    const marks = { faults: new Set(rows), column, unreadable: new Set(unreadable) };
    showGrid(grid, this.contents?.columns ?? [], marks);
    const leftOut = this.isEdited ? {} : this.layout?.leftOut;
    showLeftOut({ ...leftOut, "uneven row": [], "unreadable row": unreadable });
  }
}
