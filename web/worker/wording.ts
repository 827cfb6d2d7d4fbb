// Puts the extension's errors in the page's words. Bad cells and bad typing never get this far.
import { messageOf, openChoice, Problem, refusal } from "../problem";
import type { Settings } from "../protocol";
import { quoteValue, source } from "../sql";
import { DATE_ORDERS, firstAccepted, table } from "./database";

type Wording = [RegExp, (...found: string[]) => Problem];

const ASK_MINUTES = "Type how many minutes a row lasts.";
const ASK_OFFSETS = "give every time its offset, such as +01:00";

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
    /^day (\d+) and the others could be dates/,
    (day) =>
      openChoice(
        `Choose the order of the dates: “${day}” could be one, and as dates the rows come in another order. If the days are only numbers, count them from 1 in the file.`,
        "dates",
      ),
  ],
  [
    /^day (\d+) is a number, which 'dates' does not read/,
    (day) =>
      refusal(
        `The day “${day}” is a number, which no order of dates reads. If it is a date, write it with slashes in the file, and any time with colons. If it is only a number, set the dates to Automatic.`,
        "dates",
      ),
  ],
  [
    /^(\w+) '(.*)' could be in thousands, or in a bond's 32nds/,
    (amount, cell) =>
      openChoice(
        `The ${amount} “${cell}” could be in thousands, or in a bond’s 32nds. For thousands, choose the point as the decimal mark. For 32nds, write them as decimals in the file.`,
        "decimal",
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
    /^day '?(.*?)'? has an offset or is a Unix time, but day '(.*?)' is a local time/,
    (instant, local) =>
      refusal(
        `The day “${instant}” has an offset or is a Unix time, but “${local}” is a local time, so their order is unknown. Mend the file: ${ASK_OFFSETS}.`,
        "day",
      ),
  ],
  [
    /^the file steps back to '(.*?)'/,
    (time) =>
      refusal(
        `The file steps back to ${time}, but too little to show that the clocks went back then. If they did, ${ASK_OFFSETS}. If not, sort the file by time.`,
        "day",
      ),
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
    () => openChoice(`These periods do not say how long they are. ${ASK_MINUTES}`, "minutes"),
  ],
  [
    /^the periods last (\d+) minutes, but day '(.*?)' has (\d+)/,
    (minutes, day, periods) =>
      openChoice(
        `The periods seem to last ${minutes} minutes, but ${day} has ${periods}, which do not fit in a date. ${ASK_MINUTES} If they differ in length, split the file.`,
        "minutes",
      ),
  ],
  [
    /^the prices from day '(.*?)' on are evenly spaced, with blank rows/,
    (day) =>
      openChoice(
        `The prices from ${day} on have blank rows evenly between them. If a price holds for those too, fill it down in the file. If the battery rests on them, type how many minutes a row lasts.`,
        "minutes",
      ),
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
    /^the rows from day '(.*?)' on are not evenly spaced/,
    (day) => openChoice(`The rows from ${day} on are not evenly spaced. ${ASK_MINUTES}`, "minutes"),
  ],
  [
    /^the rows last (\S+) minutes, but the one after day '(.*?)' comes (\S+) minutes later/,
    (length, day, gap) =>
      openChoice(
        `The rows last ${length} minutes, but the one after ${day} comes ${gap} minutes later. If it is a stray row, delete it. If the clocks changed, ${ASK_OFFSETS}. Otherwise, type how many minutes a row lasts.`,
        "minutes",
      ),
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

function sharedDay(day: string, advice: string, settings: Settings): Problem {
  const rowsUnder = (order: string) => {
    const read = `max_profit_day(${settings.day}, ${quoteValue(order)})`;
    const matches = `? IN (${settings.day}, '' || ${read}, ${read} || ' 00:00:00')`;
    return table(`SELECT rowid FROM ${source(settings, matches)}`, [day]).rows.map(Number);
  };
  const { dates } = settings.options;
  const rows = firstAccepted(dates ? [String(dates)] : DATE_ORDERS, rowsUnder) ?? [];
  const which = rows.length === 2 ? `Rows ${rows.join(" and ")}` : "Several rows";
  const clocks = advice.includes("pass 'zone'")
    ? ` If the clocks went back then, ${ASK_OFFSETS}.`
    : "";
  const ticks = advice.includes("for ticks")
    ? " For ticks of one series, number the rows in a new column, oldest first, and choose that as the time."
    : "";
  return new Problem(
    `${which} share the day ${day}, but differ. Choose the column that tells them apart: the symbol, or the time or period. If there is none, mend the file.${clocks}${ticks}`,
    { controls: ["symbols", "time"], rows, isQuestion: true },
  );
}

export function inOwnWords(error: unknown, settings?: Settings): Problem {
  if (error instanceof Problem) return error;
  const message = messageOf(error).replace(/^max_profit\w*: /, "");
  const shared = /^day '?(.*?)'? has two /.exec(message)?.[1];
  if (shared && settings) return sharedDay(shared, message, settings);
  for (const [pattern, word] of WORDINGS) {
    const found = pattern.exec(message);
    if (found) return word(...found.slice(1));
  }
  // What follows a semicolon is advice for SQL.
  return refusal(`The rows cannot be used: ${message.split(";")[0]}.`);
}
