// Turns a sheet of an .xlsx workbook into CSV, so that it is then read like any other file.
import { unzipSync } from "fflate";
import Papa from "papaparse";
import readWorkbook, { type SheetData } from "read-excel-file/universal";
import { Problem, refusal } from "../../problem";
import { MOST_MEGABYTES } from "../../protocol";

const DAY_MS = 86400000;
/** A time with no date lies on the workbook's day 0, in 1899 or 1904. */
const DAYS_ZERO = /^(1899-12-3.|1904-01-01) /;

export interface Sheets {
  /** Those that hold anything. A CSV file has none. */
  sheets: string[];
  sheet: string;
}

function refuseLarge(bytes: Uint8Array): void {
  let size = 0;
  unzipSync(bytes, {
    filter({ originalSize }) {
      size += originalSize;
      return false;
    },
  });
  if (size > MOST_MEGABYTES * 1e6)
    throw refusal(
      `The workbook unpacks to ${Math.ceil(size / 1e6)} MB, and the limit is ${MOST_MEGABYTES} MB. Save the sheet as CSV, which is smaller.`,
      "file",
    );
}

/** A workbook keeps a fraction of a day, which may fall just short of its second. */
function millisecondsOf(date: Date): number {
  const second = Math.round(date.getTime() / 1000) * 1000;
  return Math.abs(second - date.getTime()) <= 1 ? second : date.getTime();
}

function csvOf(rows: SheetData): string {
  const timed = new Set<number>();
  for (const row of rows)
    row.forEach((cell, place) => {
      if (cell instanceof Date && millisecondsOf(cell) % DAY_MS) timed.add(place);
    });
  const written = (cell: SheetData[0][0], place: number) => {
    // As 1.1250, a number cannot be taken for 1125.
    if (typeof cell === "number")
      return String(Number(cell.toPrecision(15))).replace(/\.\d{3}$/, "$&0");
    if (!(cell instanceof Date)) return cell;
    const time = new Date(millisecondsOf(cell)).toISOString().replace("T", " ");
    return timed.has(place)
      ? time.replace(/(\.000)?Z/, "").replace(DAYS_ZERO, "")
      : time.slice(0, 10);
  };
  return Papa.unparse(rows.map((row) => row.map(written)));
}

/** With no sheet named, it takes the longest, since the others are mostly notes. */
export async function readSheet(
  bytes: Uint8Array,
  wanted: string | null,
): Promise<Sheets & { text: string }> {
  try {
    refuseLarge(bytes);
    const all = (await readWorkbook(new Blob([bytes]))).filter(({ data }) => data.length);
    const [longest] = [...all].sort((a, b) => b.data.length - a.data.length);
    const { sheet = "", data = [] } = all.find((one) => one.sheet === wanted) ?? longest ?? {};
    return { sheets: all.map((one) => one.sheet), sheet, text: csvOf(data) };
  } catch (error) {
    if (error instanceof Problem) throw error;
    throw refusal(
      "The file is a ZIP archive, but no .xlsx workbook that can be read. Unpack it, or save it as CSV or .xlsx.",
      "file",
    );
  }
}
