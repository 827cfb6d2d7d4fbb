// Checks one of a home's two files, and says how the recipe is to read its times.
import type { HomeFile, Row, TableName } from "../../choices";
import { cureOf, messageOf, openChoice, Problem, problemIn } from "../../problem";
import { call, quoteValue, type Rows, source, symbolIn } from "../../sql";
import { DATE_ORDERS, firstAccepted, value } from "../database";
import { refuseBadCells, refuseUnevenRows } from "../faults";
import { remembered } from "../memory";
import { type Notation, notationOf } from "../notation";
import { isEdited } from "../own_sql";
import { notesOf, rowsOf } from "../settings";
import { countLeftOut } from "../symbols";
import { inOwnWords } from "../wording";

export const ASK_ZONE =
  "Choose the zone of the file’s times. It is the home’s, unless the file says UTC.";

export interface Checked {
  rows: Rows;
  /** What follows FROM, and the SQL for a row's time in it. */
  from: string;
  time: string;
  /** The whole row of `formats`. */
  format: Row;
  /** Whether the times are instants. */
  hasZone: boolean;
  notes: string[];
  unreadable: number;
}

function selectTimes(
  { format, direction }: HomeFile,
  { day, period, dates }: Notation,
  rows: Rows,
): string {
  const times = call("max_profit_times", {
    price: "rowid",
    day,
    ask: "",
    options: {
      ...(dates && { dates }),
      ...(format.minutes && { minutes: format.minutes }),
      ...(format.zone && { zone: format.zone }),
      ...(format.stamps && { stamps: format.stamps }),
    },
    rowOptions: period ? { tiebreak: period } : { file_order: "rowid" },
  });
  // All directions together would go through the repeated hour more than twice.
  const one =
    direction && !period ? [`${symbolIn(direction.column)} = ${quoteValue(direction.first)}`] : [];
  return `SELECT ${times} FROM ${source(rows, ...one)}`;
}

/** A home has a control for the zone, and its market none for the length of a row. */
export function timeProblem(error: unknown, table: TableName = "prices"): Problem {
  if (error instanceof Problem) return error;
  const message = messageOf(error).replace(/^max_profit\w*: /, "");
  const [fact] = message.split(";");
  if (message.includes("do not go through that hour"))
    return openChoice(
      `The times are unclear: ${fact}. Check the zone. If several rows share a time, choose the column that tells them apart.`,
      "zone",
      "direction",
      "symbols",
    );
  if (/\bzone\b|skipped/.test(message))
    return openChoice(`The times are unclear: ${fact}. ${ASK_ZONE}`, "zone", "stamps");
  const worded = inOwnWords(error);
  if (table === "prices" || !cureOf(worded).controls.includes("minutes")) return worded;
  return new Problem(
    `The rows do not say how long they last: ${fact}. Check the columns of the day and the time, or mend the file.`,
    { controls: ["day", "time", "dates", "symbols"] },
  );
}

/** The order that the whole file settles on, which one row may not show. */
function dateOrder({ day, dates }: Notation, rows: Rows): string | null {
  const readsAll = (order: string | null) => {
    value(`SELECT count(max_profit_day(${day}, ?)) FROM ${source(rows)}`, order);
    return order;
  };
  return dates || (firstAccepted([null, ...DATE_ORDERS], readsAll) ?? null);
}

function check(file: HomeFile): Checked {
  const { series } = file;
  const reading = { series, question: "home" } as const;
  if (!series.leaveOut && !isEdited(series.table)) refuseUnevenRows(series.table);
  const notation = notationOf(series);
  if (!series.leaveOut) refuseBadCells(reading, notation);
  const rows = rowsOf(reading, notation);
  if (notation.period && !file.format.zone) throw openChoice(ASK_ZONE, "zone");
  const times = selectTimes(file, notation, rows);
  const hasZone = value(`SELECT instr((${times}), '"start":null') = 0`) === 1n;
  const format = { ...file.format, decimal: notation.decimal || null };
  const common = {
    rows,
    hasZone,
    notes: notesOf(series, rows, notation),
    unreadable: countLeftOut(series, rows),
  };
  if (!notation.period)
    return {
      ...common,
      from: source(rows),
      time: notation.day,
      format: { ...format, dates: dateOrder(notation, rows) },
    };
  // The recipe takes one column of times, so a date and a period become their start.
  const starts = `SELECT json_extract(value, '$.id') AS "row ", json_extract(value, '$.start') AS "start "
  FROM json_each((${times}))`;
  return {
    ...common,
    from: `(${starts}) CROSS JOIN ${source(rows, `${series.table}.rowid = "row "`)}`,
    time: '"start "',
    format: { ...format, dates: "unix" },
  };
}

export function checked(file: HomeFile): Checked {
  const { table } = file.series;
  try {
    return remembered(`checked ${table}`, file, () => check(file));
  } catch (error) {
    throw problemIn(table, timeProblem(error, table));
  }
}
