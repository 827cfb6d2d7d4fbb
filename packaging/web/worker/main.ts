// The worker: it holds the database, and answers one request at a time.
import {
  type Analysis,
  messageOf,
  type Reply,
  type Report,
  type Requests,
  type Table,
} from "../protocol";
import { analyse, planAsCsv, symbols, tables } from "./analyse";
import { db, tableOf, value } from "./database";
import { load } from "./load";

const reply = (message: Reply, transfer: Transferable[] = []) => postMessage(message, { transfer });
const report: Report = (stage, fraction) => reply({ stage, fraction });

function runSql(sql: string): ReturnType<Requests["runSql"]> {
  report("Running your SQL");
  const state = () =>
    value("SELECT total_changes() || ' ' || schema_version FROM pragma_schema_version");
  const before = state();
  let result: Table | string = { columns: [], rows: [], cut: false };
  let commanded = false; // a rollback or a temporary view leaves the state as it was
  try {
    for (const statement of db.iterateStatements(sql)) {
      result = tableOf(statement);
      commanded ||= result.columns.length === 0;
    }
  } catch (error) {
    result = messageOf(error);
  }
  return { result, changed: commanded || state() !== before };
}

const requests: Requests = {
  load: (file) => load(file, report),
  symbols,
  analyse: ({ settings, withDays }) => analyse(settings, withDays, report),
  tables: (settings) => tables(settings, report),
  planAsCsv: (settings) => planAsCsv(settings, report),
  runSql,
};

onmessage = async ({ data }: MessageEvent<{ name: keyof Requests; argument: never }>) => {
  try {
    const result = await requests[data.name](data.argument);
    const columns = data.name === "analyse" ? Object.values((result as Analysis).plan) : [];
    reply(
      { result },
      columns.map((column) => column.buffer),
    );
  } catch (error) {
    reply({ error: messageOf(error) });
  }
};
