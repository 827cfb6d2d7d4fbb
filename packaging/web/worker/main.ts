// The worker: it holds the database, and answers one request at a time.
import { messageOf, type Reply, type Report, type Requests, type Table } from "../protocol";
import { analyse, planAsCsv, symbols } from "./analyse";
import { db, tableOf, value } from "./database";
import { load } from "./load";

const reply = (message: Reply) => postMessage(message);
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
  analyse: (settings) => analyse(settings, report),
  planAsCsv: (settings) => planAsCsv(settings, report),
  runSql,
};

onmessage = async ({ data }: MessageEvent<{ name: keyof Requests; argument: never }>) => {
  try {
    reply({ result: await requests[data.name](data.argument) });
  } catch (error) {
    reply({ error: messageOf(error) });
  }
};
