// Turns a CSV file into the table `prices`, with every cell as text.
import Papa from "papaparse";
import { type Layout, MOST_MEGABYTES, type Report } from "../protocol";
import { createTable } from "../sql";
import { runOnCells } from "./bulk";
import { db, openDatabase, table, withStatement } from "./database";
import { filledCells, proposeLayout, raggedRow } from "./layout";

/** The data must start within this many rows. */
const TOP_ROWS = 200;
const BATCH_CELLS = 500;
const MOST_COLUMNS = 999;
/** Papa Parse's fast mode splits the whole text first, which is slower on a large file. */
const STREAMING = { fastMode: false };

async function textOf(file: Blob): Promise<string> {
  if (file.size > MOST_MEGABYTES * 1e6)
    throw new Error(
      `The file has ${Math.ceil(file.size / 1e6)} MB, and the limit is ${MOST_MEGABYTES} MB. Leave out some columns, or use the extension in the sqlite3 shell.`,
    );
  const text = await file.text();
  if (text.includes("\0"))
    throw new Error("The file is binary, or is not UTF-8. Save it as CSV in UTF-8.");
  if (!text.trim()) throw new Error("The file is empty. Choose a CSV file with days and prices.");
  return text;
}

/** From lines that are past any title. The comma is last, as it also comes inside cells. */
function separatorOf(text: string): string {
  const lines = text.split(/[\r\n]+/, TOP_ROWS).filter((line) => line.trim());
  const delimitersToGuess = [";", "\t", "|", ","];
  const guess = (count: number) =>
    Papa.parse(lines.slice(-count).join("\n"), { delimitersToGuess });
  const { errors, meta } = guess(10);
  // In a short file, ten lines reach the title.
  return errors.length ? guess(2).meta.delimiter : meta.delimiter;
}

function insertSql(rows: number, width: number): string {
  return `INSERT INTO prices VALUES ${Array(rows)
    .fill(`(${Array(width).fill("?").join()})`)
    .join()}`;
}

/** Rows go in by the batch, since each statement is several costly calls into the module. */
function insertRows(
  text: string,
  delimiter: string,
  skipped: number,
  width: number,
  report: Report,
): number {
  let row = 0;
  let count = 0;
  const cells: (string | null)[] = [];
  const batchRows = Math.ceil(BATCH_CELLS / width);
  withStatement(insertSql(batchRows, width), (insert) => {
    Papa.parse<string[]>(text, {
      delimiter,
      ...STREAMING,
      step({ data, errors, meta }) {
        if (++row <= skipped) return;
        if (errors.length)
          throw new Error(
            `The quotes are broken in row ${row}. Close them, and double any within a cell.`,
          );
        if (data.length !== width) {
          if (data.length > 1 && filledCells(data)) throw raggedRow(row, skipped + 1);
          if (!filledCells(data)) return;
        }
        for (let place = 0; place < width; place++) cells.push(data[place] ?? null);
        if (cells.length === batchRows * width) runOnCells(insert, cells.splice(0));
        if (++count % 20000 === 0) report("Reading the file", meta.cursor / text.length);
      },
    });
  });
  if (cells.length) db.run(insertSql(cells.length / width, width), cells);
  return count;
}

export async function load(file: Blob, report: Report): Promise<Layout> {
  report("Reading the file");
  await openDatabase();
  const text = await textOf(file);
  const separator = separatorOf(text);
  const top = Papa.parse<string[]>(text, {
    delimiter: separator,
    preview: TOP_ROWS,
    ...STREAMING,
  }).data;
  if (top.some((row) => row.length > MOST_COLUMNS))
    throw new Error(
      `The file has over ${MOST_COLUMNS} columns. Keep those of the day, the price and the symbol.`,
    );
  const { skipped, columns, day, price, symbols } = proposeLayout(top);
  db.run(`${createTable(columns)} BEGIN`);
  const count = insertRows(text, separator, skipped, columns.length, report);
  db.run("COMMIT");
  const preview = { ...table("SELECT * FROM prices", [], 6), cut: false };
  const name = (place: number) => columns[place] ?? "";
  return {
    separator,
    skipped,
    count,
    preview,
    day: name(day),
    price: name(price),
    symbols: name(symbols),
  };
}
