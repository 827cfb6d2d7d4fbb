// Puts the extension's errors in the page's words. Bad cells and bad typing never get this far.
import { messageOf, openChoice, Problem, refusal } from "../problem";
import type { Settings } from "../protocol";
import { quoteValue, source } from "../sql";
import { DATE_ORDERS, firstAccepted, table } from "./database";

type Wording = [RegExp, (...found: string[]) => Problem];

const ASK_MINUTES = "Type how many minutes a row lasts.";

const WORDINGS: Wording[] = [
  [
    /^cannot tell day from (\w+) in '(.*?)'/,
    (other, day) =>
      openChoice(
        `Choose the order of the dates: “${day}” could start with its day or its ${other}.`,
        "dates",
      ),
  ],
  [
    /look like Unix times/,
    () =>
      openChoice(
        "The days look like Unix times in several units. If they are, choose Unix time for the dates.",
        "dates",
      ),
  ],
  [
    /^two-digit years/,
    () =>
      refusal(
        "Years of two digits make the days span over 90 years. Check the order of the dates, or write the years in full.",
        "dates",
      ),
  ],
  [
    /not a date in the order|^no one order/,
    () => refusal("The days do not fit one order of day and month.", "dates"),
  ],
  [
    /^'minutes' is (\S+) .* are (\S+) minutes apart/,
    (given, apart) =>
      refusal(`The rows are ${apart} minutes apart, so they cannot last ${given}.`, "minutes"),
  ],
  [
    /^by 'minutes', the (\d+) rows .* last (\S+) hours/,
    (rows, hours) =>
      refusal(
        `The ${rows} rows of one date would last ${hours} hours. Shorten the rows, or choose the symbol column.`,
        "minutes",
        "symbols",
      ),
  ],
  [
    /^several rows share day/,
    () => openChoice(`Periods do not say how long they are. ${ASK_MINUTES}`, "minutes"),
  ],
  [
    /plain number.*Unix times/,
    () =>
      openChoice(
        `The days are plain numbers. ${ASK_MINUTES} If they are Unix times, choose that for the dates instead.`,
        "minutes",
        "dates",
      ),
  ],
  [
    /is a plain number, so/,
    () => openChoice(`The days are plain numbers. ${ASK_MINUTES}`, "minutes"),
  ],
  [
    /^(the rows (?:from|last) .*?)(?:, so|;)/,
    (fault) =>
      openChoice(`T${fault.slice(1).replace(/day '(.*?)'/, "$1")}. ${ASK_MINUTES}`, "minutes"),
  ],
  [
    /is out of reach/,
    () =>
      refusal(
        "The battery cannot get from its level at the start to that at the end. Bring the two closer, or loosen a limit.",
        "final",
      ),
  ],
  [
    /too large for a REAL/,
    () => refusal("The return is too large for a percentage. Show it as a logarithm.", "measure"),
  ],
  [
    /^rows times max_trades/,
    () => refusal("That many trades take too long on these rows. Allow fewer.", "max_trades"),
  ],
  [
    /^overflow/,
    () =>
      refusal(
        "The amounts are too large, or too far apart in size, for an exact total. Check the units and the sizes.",
      ),
  ],
  [/^option '(\w+)'/, (option) => refusal("The marked field cannot have this value.", option)],
  [
    /^no such column: rowid/,
    () =>
      refusal("A view in place of the table must select rowid. Mend it, or read the file again."),
  ],
];

function sharedDay(day: string, settings: Settings): Problem {
  const rowsUnder = (order: string) => {
    const read = `max_profit_day(${settings.day}, ${quoteValue(order)})`;
    const matches = `? IN (${settings.day}, '' || ${read}, ${read} || ' 00:00:00')`;
    return table(`SELECT rowid FROM ${source(settings, matches)}`, [day]).rows.map(Number);
  };
  const { dates } = settings.options;
  const rows = firstAccepted(dates ? [String(dates)] : DATE_ORDERS, rowsUnder) ?? [];
  const which = rows.length === 2 ? `Rows ${rows.join(" and ")}` : "Several rows";
  return new Problem(
    `${which} share the day ${day}, but differ. Choose the column that tells them apart: the symbol, or the time or period. If there is none, mend the file.`,
    { controls: ["symbols", "time"], rows, isQuestion: true },
  );
}

export function inOwnWords(error: unknown, settings?: Settings): Problem {
  if (error instanceof Problem) return error;
  const message = messageOf(error).replace(/^max_profit\w*: /, "");
  const shared =
    /^(?:day (?=.* has two )|times come twice from )'?(.*?)'? (?:has two|and again)/.exec(message);
  if (shared?.[1] && settings) return sharedDay(shared[1], settings);
  for (const [pattern, word] of WORDINGS) {
    const found = pattern.exec(message);
    if (found) return word(...found.slice(1));
  }
  // What follows a semicolon is advice for SQL.
  return refusal(`The rows cannot be used: ${message.split(";")[0]}.`);
}
