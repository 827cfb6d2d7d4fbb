// Why there is no total, in the page's words.

export interface Cure {
  /** The names of the controls that may cure it, the likeliest first. */
  controls: string[];
  /** The rows at fault, by their numbers in the file, and the column if one is. */
  rows?: number[];
  column?: string;
  /** A choice is open, and nothing is wrong. */
  isQuestion?: boolean;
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

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function cureOf(error: unknown): Cure {
  return error instanceof Problem ? error.cure : { controls: [] };
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

export function quoted(text: string): string {
  return `“${text.length > 60 ? `${text.slice(0, 60)}…` : text}”`;
}
