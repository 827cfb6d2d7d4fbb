// A file as the page has it open: how it is split, and what the worker holds of it.
import { type Choices, type Format, nameIn, type TableName } from "../choices";
import type { Days } from "../plan";
import { counted, type Cure, openChoice, problemIn, quoted, refusal } from "../problem";
import type { Analysis, Contents, Layout } from "../protocol";
import { fillDown } from "../sql";
import { byId } from "./dom";
import { control, setControls, showFields, valueOf } from "./form/controls";
import { offerColumns, offerLayout, offerRegisters, offerSymbols } from "./form/offers";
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
  /** The column whose blanks have taken the symbol above. */
  private filled = "";
  private symbolsFrom?: string;
  private registersFrom?: string;
  private known?: { series: string; days: Days };

  constructor(
    readonly table: TableName,
    readonly file: File,
    readonly format: Format,
    readonly sample?: Sample,
  ) {}

  close(): void {
    this.isClosed = true;
  }

  /** The next task reads the file again. */
  unload(): void {
    this.isLoaded = false;
  }

  async load(onLoad?: () => void): Promise<void> {
    if (this.isLoaded) return;
    onLoad?.();
    const layout = await engine.ask("load", {
      table: this.table,
      file: this.file,
      format: this.format,
    });
    if (this.isClosed) return;
    const isFirst = !this.layout;
    this.isLoaded = true;
    this.filled = "";
    this.symbolsFrom = undefined;
    this.layout = layout;
    if (isFirst) offerLayout(this.table, layout);
    if (isFirst || this.isEdited) this.follow(layout, false);
    if (isFirst && this.sample) setControls(this.sample.controls);
    showFields();
  }

  /** Brings the page in line with a table that is new, or that the user's SQL has changed. */
  follow(contents: Contents, isEdited: boolean): void {
    if (this.isClosed || !this.layout) return;
    this.contents = contents;
    this.isEdited = isEdited;
    this.symbolsFrom = this.registersFrom = this.known = undefined;
    offerColumns(this.table, contents);
    const sheet = this.layout.sheet && `, sheet ${quoted(this.layout.sheet)}`;
    const rows = counted(contents.count, "row");
    byId(nameIn(this.table, "source")).textContent = isEdited
      ? `${this.file.name}, as your SQL changed it: ${rows}.`
      : (this.sample?.description ?? `${this.file.name}${sheet}: ${rows}.`);
  }

  shellCommands(): string {
    const edits = this.filled ? [fillDown(this.table, this.filled)] : [];
    return this.layout
      ? shellCommands(this.table, this.file.name, this.layout, this.isEdited, edits)
      : "";
  }

  /** Makes sure of a usable table, and fills the controls that list its values. */
  async prepare(onLoad?: () => void): Promise<void> {
    try {
      if (this.filled && this.filled !== this.columnToFill()) this.unload();
      await this.load(onLoad);
      if (this.isClosed) return;
      this.refuseUnusableTable();
      await this.listSymbols();
      if (this.table === "prices") await this.listRegisters();
    } catch (error) {
      throw problemIn(this.table, error);
    }
  }

  private refuseUnusableTable(): void {
    const { columns = [], count = 0 } = this.contents ?? {};
    if (this.isEdited && !count)
      throw refusal(
        `Your SQL left no rows in the table ${this.table}. Fill it, or read the file again.`,
      );
    if (columns.length < 2)
      throw openChoice(
        `The rows have one cell each. Choose ${this.layout?.sheet ? "another sheet" : "the separator between the cells"}.`,
        "separator",
        "sheet",
      );
    if (!count && !this.layout?.leftOut["uneven row"].length)
      throw refusal(
        "No row below the header has a day or a number.",
        "header",
        "separator",
        "sheet",
      );
  }

  private columnToFill(): string {
    const own = (name: string) => valueOf(nameIn(this.table, name));
    return own("blank_symbols") === "above" ? own("symbols") : "";
  }

  private async listSymbols(): Promise<void> {
    const { table } = this;
    const column = valueOf(nameIn(table, "symbols"));
    const blanks = valueOf(nameIn(table, "blank_symbols"));
    if (`${blanks} ${column}` === this.symbolsFrom) return;
    if (this.columnToFill()) {
      this.filled = column;
      await engine.ask("fillDown", { table, column });
    }
    this.known = this.symbolsFrom = undefined;
    const asked = { table, column, control: "symbols", mayBeBlank: blanks !== "" };
    const symbols = column ? await engine.ask("symbols", asked) : [];
    if (this.isClosed) return;
    offerSymbols(table, symbols);
    this.symbolsFrom = `${blanks} ${column}`;
  }

  private async listRegisters(): Promise<void> {
    const column = valueOf("direction");
    if (valueOf("question") !== "home" || column === this.registersFrom) return;
    const asked = { table: this.table, column, control: "direction", mayBeBlank: true };
    const registers = column ? await engine.ask("symbols", asked) : this.contents?.columns;
    if (this.isClosed) return;
    offerRegisters(registers ?? []);
    showFields();
    this.registersFrom = column;
  }

  /** The days take longer to read than a solve, so they are kept while only the rules change. */
  async analyse(choices: Choices): Promise<Analysis> {
    const { question, series: cells } = choices;
    // Which rows are unreadable depends on the question.
    const series = JSON.stringify([cells, cells.leaveOut && question]);
    const known = this.known?.series === series ? this.known : undefined;
    const analysis = await engine.ask("analyse", { choices, withDays: !known });
    this.known = known ?? { series, days: analysis.plan.days };
    return { ...analysis, plan: { ...analysis.plan, days: this.known.days } };
  }

  /** The rows that are left out for their cells, or for their number of cells. */
  private unreadableRows(badCells: number[]): number[] {
    const isLeftOut = !this.isEdited && control(nameIn(this.table, "leave_out")).checked;
    return [...((isLeftOut && this.layout?.leftOut["uneven row"]) || []), ...badCells];
  }

  async showRows(badCells: number[], { rows = [], column }: Partial<Cure> = {}): Promise<void> {
    if (!this.isLoaded) return;
    const unreadable = this.unreadableRows(badCells);
    const grid = await engine.ask("grid", { table: this.table, around: [...rows, ...unreadable] });
    if (this.isClosed) return;
    const marks = { faults: new Set(rows), column, unreadable: new Set(unreadable) };
    showGrid(this.table, grid, this.contents?.columns ?? [], marks);
    const leftOut = this.isEdited ? {} : this.layout?.leftOut;
    showLeftOut(this.table, { ...leftOut, "uneven row": [], "unreadable row": unreadable });
  }
}
