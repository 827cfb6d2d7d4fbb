// The worker: it holds the database, and answers one request at a time.
import { buffersOf } from "../plan";
import {
  type Analysis,
  messageOf,
  type Reply,
  type Report,
  type Requests,
  type Table,
} from "../protocol";
import { analyse, symbols, tables } from "./analyse";
import { countedTableOf, db, value } from "./database";
import { planAsCsv } from "./download";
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
      result = countedTableOf(statement);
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
    reply({ result }, data.name === "analyse" ? buffersOf((result as Analysis).plan) : []);
  } catch (error) {
    reply({ error: messageOf(error) });
  }
};
