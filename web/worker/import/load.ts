// Turns a CSV file into a table, with every cell as text.
import Papa from "papaparse";
import type { Format, TableName } from "../../choices";
import { refusal } from "../../problem";
import { type Layout, type Reason, type Report } from "../../protocol";
import { createTable, quoteName } from "../../sql";
import { runOnCells } from "../bulk";
import { isFilled } from "../cells";
import { db, openDatabase, withStatement } from "../database";
import { describeTable } from "./columns";
import { setAside, tableRows } from "./grid";
import {
  hasData,
  isClosingLine,
  proposeHeader,
  proposeSeparator,
  type Shape,
  shapeOf,
  TOP_ROWS,
} from "./rows";
import { readText } from "./text";

const BATCH_CELLS = 500;
const MOST_COLUMNS = 999;

/** A title such as "Best" prices is no CSV, and would swallow the rows below it. */
function withTitlesQuoted(text: string, delimiter: string): string {
  const parse = (part: string) => Papa.parse<string[]>(part, { delimiter, newline: "\n" });
  const lines = text.split("\n", TOP_ROWS);
  const first = lines.findIndex(
    (line) => !parse(line).errors.length && hasData(parse(line).data[0] ?? []),
  );
  const above = lines.slice(0, Math.max(0, first));
  if (!parse(above.join("\n")).errors.length) return text;
  const mended = above.map((line) => (parse(line).errors.length ? Papa.unparse([[line]]) : line));
  return mended.join("\n") + text.slice(above.join("\n").length);
}

/** Hands over the first `most` rows, or all for 0, with the share of the text that is done. */
function split(
  text: string,
  delimiter: string,
  most: number,
  take: (cells: string[], row: number, done: number) => void,
): void {
  let row = 0;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: "\n",
    preview: most,
    fastMode: false, // it would split the whole text first, which is slower on a large file
    step({ data, errors, meta }) {
      row++;
      if (errors.length)
        throw delimiter === proposeSeparator(text)
          ? refusal(
              `The quotes are broken in row ${row}. Close them in the file, and double any within a cell.`,
              "file",
            )
          : refusal(`The quotes are broken in row ${row}. Check the separator.`, "separator");
      take(data, row, meta.cursor / text.length);
    },
  });
}

function insertSql(table: TableName, rows: number, width: number): string {
  return `INSERT INTO ${table} VALUES ${Array(rows)
    .fill(`(${Array(width).fill("?").join()})`)
    .join()}`;
}

function reasonToSetAside(cells: string[], row: number, header: number, shape: Shape) {
  if (row === header) return "header";
  if (!cells.some(isFilled)) return "empty row";
  if (row <= shape.above) return "title";
  return shape.isEven(cells) ? undefined : "uneven row";
}

/**
 * Rows go in by the batch, since each statement is several costly calls into the module. A row
 * that is set aside goes in as NULLs at first, so that rowids are the file's row numbers.
 */
function insertRows(
  table: TableName,
  text: string,
  separator: string,
  header: number,
  shape: Shape,
  report: Report,
) {
  const width = shape.columns.length;
  const batchRows = Math.ceil(BATCH_CELLS / width);
  const batch: (string | null)[] = [];
  let rows = 0;
  withStatement(insertSql(table, batchRows, width), (insert) =>
    split(text, separator, 0, (cells, row, done) => {
      const reason = reasonToSetAside(cells, row, header, shape);
      if (reason) setAside[table].set(row, { row, cells, reason });
      for (let place = 0; place < width; place++)
        batch.push(reason ? null : (cells[place] ?? null));
      if (batch.length === batchRows * width) runOnCells(insert, batch.splice(0));
      if (row % 20000 === 0) report("Reading the file", done);
      rows = row;
    }),
  );
  if (batch.length) db.run(insertSql(table, batch.length / width, width), batch);
  const last = [...setAside[table].keys()].at(-1) ?? 0;
  db.run(`DELETE FROM ${table} WHERE rowid <= ? AND ${quoteName(shape.columns[0] ?? "")} IS NULL`, [
    last,
  ]);
  return rows;
}

function setClosingLinesAside(table: TableName, rows: number, above: number): void {
  const [{ cells: first = [] } = {}] = tableRows(table, "LIMIT 1");
  for (let row = rows; row > Math.max(above, rows - TOP_ROWS); row--) {
    if (setAside[table].get(row)?.reason === "empty row") continue;
    const { cells = [] } =
      setAside[table].get(row) ?? tableRows(table, `WHERE rowid = ${row}`)[0] ?? {};
    if (!isClosingLine(cells, first)) return;
    setAside[table].set(row, { row, cells, reason: "closing line" });
    db.run(`DELETE FROM ${table} WHERE rowid = ?`, [row]);
  }
}

function leftOutRows(table: TableName): Layout["leftOut"] {
  const rows: Record<Reason, number[]> = {
    header: [],
    title: [],
    "empty row": [],
    "closing line": [],
    "uneven row": [],
  };
  for (const { row, reason } of setAside[table].values()) rows[reason].push(row);
  return rows;
}

function shellObstacle(written: string, encoding: string, separator: string): string {
  if (encoding !== "UTF-8") return `it reads UTF-8, and the file is in ${encoding}`;
  if (/\r(?!\n)/.test(written)) return "it needs lines that end in LF or CR LF";
  if (new RegExp(`"[^\\S\r\n${separator}]+([\r\n${separator}]|$)`).test(written))
    return "it reads spaces after a closing quote differently";
  if (written.includes("\r") && written.match(/"[^"]*"/g)?.some((cell) => cell.includes("\r")))
    return "it reads line ends inside a cell differently";
  return "";
}

export async function load(
  table: TableName,
  file: Blob,
  format: Format,
  report: Report,
): Promise<Layout> {
  report("Reading the file");
  setAside[table].clear();
  if (table === "prices") await openDatabase();
  else db.run(`DROP TABLE IF EXISTS ${table}`);
  const { text: written, sheets, sheet } = await readText(file, format);
  const lines = written.replace(/\r\r?\n|\r/g, "\n").replace(/\n$/, "");
  const separator = sheet ? "," : (format.separator ?? proposeSeparator(lines));
  const text = withTitlesQuoted(lines, separator);
  const top: string[][] = [];
  split(text, separator, TOP_ROWS, (cells) => top.push(cells));
  if (top.some((row) => row.length > MOST_COLUMNS))
    throw refusal(`The file has over ${MOST_COLUMNS} columns. Keep only those that you need.`);
  const header = format.header ?? proposeHeader(top);
  const shape = shapeOf(top, header);
  db.run(`${createTable(table, shape.columns)} SAVEPOINT load`);
  try {
    setClosingLinesAside(
      table,
      insertRows(table, text, separator, header, shape, report),
      shape.above,
    );
  } finally {
    db.run("RELEASE load");
  }
  return {
    ...describeTable(table),
    sheets,
    sheet,
    separator,
    header,
    lastHeader: top.length,
    leftOut: leftOutRows(table),
    shellObstacle: sheet
      ? "it reads no workbooks"
      : text !== lines
        ? "it misreads the quotes in the title"
        : shellObstacle(written, format.encoding, separator),
  };
}
