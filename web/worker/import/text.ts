// A file's bytes as text, or what the file is instead.
import type { Format } from "../../choices";
import { openChoice, refusal } from "../../problem";
import { MOST_MEGABYTES } from "../../protocol";
import { isFilled } from "../cells";
import { readSheet, type Sheets } from "./workbook";

const HEAD_BYTES = 200;
const ZIP = "PK\x03\x04";
/** By their first bytes. */
const OTHER_KINDS: [RegExp, string][] = [
  [/^%PDF/, "a PDF"],
  [/^\xd0\xcf.\xe0/, "an old .xls workbook, or one with a password"],
  [/^(\x89PNG|\xff\xd8\xff|GIF8[79]a)/, "a picture"],
  [/^(.\x8b\p{Cc}|7z\xbc\xaf|Rar!\p{Cc})/u, "a packed archive"],
  [/^SQLite format 3/, "a SQLite database"],
  [/^(\xef\xbb\xbf)?\s*<(!doctype|html|table|\?xml)/i, "HTML or XML"],
  [/^(\xef\xbb\xbf)?\s*(\{\s*"|\[\s*[[{])/, "JSON"],
];
const USUAL_ENCODINGS = {
  "UTF-8": "UTF-8",
  "Windows-1252": "Windows-1252 (Excel’s CSV)",
  "UTF-16LE": "UTF-16 (Excel’s Unicode text)",
  "UTF-16BE": "big-endian UTF-16",
};

async function bytesOf(file: Blob): Promise<Uint8Array> {
  if (file.size > MOST_MEGABYTES * 1e6)
    throw refusal(
      `The file has ${Math.ceil(file.size / 1e6)} MB, and the limit is ${MOST_MEGABYTES} MB. Leave out some columns, or use the extension in the sqlite3 shell.`,
    );
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    throw refusal("The file has changed or moved since it was chosen. Choose it again.", "file");
  }
}

function decode(bytes: Uint8Array, encoding: string): string {
  const others = Object.entries(USUAL_ENCODINGS).filter(([name]) => name !== encoding);
  const undecodable = openChoice(
    `The file is not text in ${encoding}. Choose its encoding: ${others.map(([, words]) => words).join(", ")}, or another in the list.`,
    "encoding",
  );
  let text;
  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw undecodable;
  }
  if (text.includes("\0")) throw undecodable;
  return text;
}

export async function readText(file: Blob, format: Format): Promise<Sheets & { text: string }> {
  const bytes = await bytesOf(file);
  const head = String.fromCharCode(...bytes.subarray(0, HEAD_BYTES));
  const [, kind] = OTHER_KINDS.find(([start]) => start.test(head)) ?? [];
  if (kind) throw refusal(`The file is ${kind}, and not CSV. Export it as CSV or .xlsx.`, "file");
  const read = head.startsWith(ZIP)
    ? await readSheet(bytes, format.sheet)
    : { sheets: [], sheet: "", text: decode(bytes, format.encoding) };
  if (!isFilled(read.text))
    throw refusal("The file is empty. Choose a CSV file with days and prices.", "file");
  return read;
}
