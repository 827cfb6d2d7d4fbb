// Why there is no total, in the page's words.
import { nameIn, type TableName } from "./choices";

export interface Cure {
  /** The names of the controls that may cure it, the likeliest first. */
  controls: string[];
  /** The rows at fault, by their numbers in the file, and the column if one is. */
  rows?: number[];
  column?: string;
  /** A choice is open, and nothing is wrong. */
  isQuestion?: boolean;
  /** The table that has those rows, if it is not `prices`. */
  table?: TableName;
  /** The name under which the user may answer that all is right. */
  doubt?: string;
  /** What is wrong with each typed field. */
  fields?: Record<string, string>;
}

export class Problem extends Error {
  constructor(
    message: string,
    readonly cure: Cure,
  ) {
    super(message);
  }
}

export function refusal(message: string, ...controls: string[]): Problem {
  return new Problem(message, { controls });
}

export function openChoice(message: string, ...controls: string[]): Problem {
  return new Problem(message, { controls, isQuestion: true });
}

export function doubt(name: string, message: string, ...controls: string[]): Problem {
  return new Problem(message, { controls, isQuestion: true, doubt: name });
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function cureOf(error: unknown): Cure {
  return error instanceof Problem ? error.cure : { controls: [] };
}

/** A problem of one file, which names the controls of that file's dialog. */
export function problemIn(table: TableName, error: unknown): unknown {
  if (table === "prices" || !(error instanceof Problem)) return error;
  const controls = error.cure.controls.map((name) => nameIn(table, name));
  return new Problem(`The market’s file: ${error.message}`, { ...error.cure, controls, table });
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

export function quoted(text: string): string {
  return `“${text.length > 60 ? `${text.slice(0, 60)}…` : text}”`;
}
