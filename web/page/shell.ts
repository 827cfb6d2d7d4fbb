// The commands that make the page's table in the sqlite3 shell, with the same rowids.
import type { TableName } from "../choices";
import type { Layout } from "../protocol";
import { createTable } from "../sql";

const MOST_LISTED_ROWS = 5000;

/** One argument of a dot-command, in which a backslash and three octal digits are a byte. */
function quoteArgument(text: string): string {
  const octal = (character: string) => `\\${character.charCodeAt(0).toString(8).padStart(3, "0")}`;
  return `"${text.replace(/[^ -\u{10FFFF}]|["\\]/gu, octal)}"`;
}

export function shellCommands(
  table: TableName,
  fileName: string,
  layout: Layout,
  isEdited: boolean,
  edits: string[],
): string {
  const leftOut = Object.values(layout.leftOut).flat();
  const obstacle = isEdited
    ? "your SQL has changed it"
    : leftOut.length > MOST_LISTED_ROWS
      ? "too many rows are left out to list. Delete them from the file"
      : layout.shellObstacle;
  if (obstacle) return `-- The shell cannot make this table from the file: ${obstacle}.`;
  return [
    ...(table === "prices" ? [".load ./build/max_profit"] : []),
    createTable(table, layout.columns),
    ".mode csv",
    `.separator ${quoteArgument(layout.separator)}`,
    // Without the ./, a name that starts with | would be run as a command.
    `.import ${quoteArgument(`./${fileName}`)} ${table}`,
    ...(leftOut.length
      ? [`DELETE FROM ${table} WHERE rowid IN (${leftOut.sort((a, b) => a - b).join(", ")});`]
      : []),
    ...edits,
  ].join("\n");
}
