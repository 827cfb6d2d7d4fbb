// The worker: it holds the database, and answers one request at a time.
import { buffersOf } from "../plan";
import { cureOf, messageOf } from "../problem";
import type { Analysis, Reply, Report, Requests } from "../protocol";
import { fillDown } from "../sql";
import { analyse, tables, total } from "./analyse";
import { db } from "./database";
import { planAsCsv } from "./download";
import { analyseHome, homeAsCsv, homeSizes } from "./home/analyse";
import { grid } from "./import/grid";
import { load } from "./import/load";
import { forget } from "./memory";
import { forgetEdits, isEdited, runSql } from "./own_sql";
import { symbols } from "./symbols";

const reply = (message: Reply, transfer: Transferable[] = []) => postMessage(message, { transfer });
const report: Report = (stage, fraction) => reply({ stage, fraction });

const requests: Requests = {
  load({ table, file, format }) {
    forget();
    forgetEdits(table);
    return load(table, file, format, report);
  },
  // Once the table is edited, the file's other rows no longer lie between its own.
  grid: ({ table, around }) => grid(table, around, !isEdited(table)),
  symbols,
  fillDown({ table, column }) {
    forget();
    db.run(fillDown(table, column));
  },
  analyse: ({ choices, withDays }) => analyse(choices, withDays, report),
  tables: ({ choices, settings }) => tables(choices, settings, report),
  total(settings) {
    report("Trying other sizes");
    return total(settings);
  },
  planAsCsv: (settings) => planAsCsv(settings, report),
  home: (home) => analyseHome(home, report),
  homeSizes: (home) => homeSizes(home, report),
  homeAsCsv: (home) => homeAsCsv(home, report),
  runSql(sql) {
    report("Running your SQL");
    return runSql(sql);
  },
};

onmessage = async ({ data }: MessageEvent<{ name: keyof Requests; argument: never }>) => {
  try {
    const result = await requests[data.name](data.argument);
    reply({ result }, data.name === "analyse" ? buffersOf((result as Analysis).plan) : []);
  } catch (error) {
    reply({ error: messageOf(error), cure: cureOf(error) });
  }
};
