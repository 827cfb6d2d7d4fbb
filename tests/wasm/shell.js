// shell.js MODULE [-batch] [-init FILE] [DATABASE]: as much of the sqlite3 shell as the SQL tests
// use, on the WebAssembly build. Anything else is an error. DATABASE is read, and never written.
"use strict";

const fs = require("node:fs");
const path = require("node:path");
const Papa = require("papaparse");

const STDIN = 0;
const QUOTED_OR_COMMENT = /'[^']*'?|"[^"]*"?|--.*|\/\*[^]*?(?:\*\/|$)/g;

/** The SQL without its comments, and with a letter for each quoted text, even an unfinished one. */
function outline(sql) {
  return sql.replace(QUOTED_OR_COMMENT, (text) => (/^['"]/.test(text) ? "x" : " ")).trim();
}

/** sql.js does not expose sqlite3_complete. */
function isComplete(sql) {
  const statements = outline(sql).replace(
    /\bCREATE\s+(TEMP\s+)?TRIGGER\b[^]*?(;\s*END\b|$)/gi,
    "x",
  );
  return statements.endsWith(";");
}

function choose(choices, name) {
  if (!Object.hasOwn(choices, name)) throw new Error(`the stand-in shell has no ${name}`);
  return choices[name];
}

class Shell {
  separator = "|";
  nullValue = "";
  headers = false;
  failed = false;

  commands = {
    ".headers": (state) => (this.headers = choose({ on: true, off: false }, state)),
    ".import": (file, table) => this.importRows(file, table),
    ".mode": (mode) => (this.separator = choose({ csv: ",", list: "|" }, mode)),
    ".nullvalue": (text) => (this.nullValue = text),
    ".print": (...words) => console.log(words.join(" ")),
    ".read": (file) => this.read(file),
    ".separator": (text) => (this.separator = text),
  };

  constructor(SQL, file) {
    this.db = new SQL.Database(file && fs.readFileSync(file));
    // SQLite spells the reals, on a connection of its own so that the scripts see nothing of it.
    this.realAsText = new SQL.Database().prepare("SELECT CAST(CAST(? AS REAL) AS TEXT)");
  }

  read(file) {
    let sql = "";
    for (const [index, line] of fs.readFileSync(file, "utf8").split("\n").entries()) {
      try {
        if (line.startsWith(".") && outline(sql) === "") {
          this.runCommand(line);
        } else {
          sql += `${line}\n`;
          if (!isComplete(sql)) continue;
          this.runSql(sql);
        }
      } catch (error) {
        // A trap is a crash, and must not pass for an error of SQL.
        if (error instanceof WebAssembly.RuntimeError) throw error;
        console.log(`Error near line ${index + 1}: ${error.message ?? error}`);
        this.failed = true;
      }
      sql = "";
    }
    if (outline(sql) !== "") throw new Error(`unfinished SQL: ${sql}`);
  }

  runCommand(line) {
    const [name, ...words] = line.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ""));
    choose(this.commands, name)(...words);
  }

  runSql(sql) {
    for (const statement of this.db.iterateStatements(sql)) {
      for (let row = 0; statement.step(); row++) {
        if (this.headers && row === 0) this.print(statement.getColumnNames());
        this.print(statement.get(null, { useBigInt: true }));
      }
    }
  }

  print(values) {
    console.log(values.map((value) => this.asText(value)).join(this.separator));
  }

  asText(value) {
    if (typeof value === "number") return this.realAsText.get([value])[0];
    if (value instanceof Uint8Array) return Buffer.from(value).toString();
    return String(value ?? this.nullValue);
  }

  /** Into a table that exists, so the header is a row like any other. */
  importRows(file, table) {
    const options = { delimiter: this.separator, skipEmptyLines: true };
    const { data, errors } = Papa.parse(fs.readFileSync(file, "utf8"), options);
    if (errors.length > 0) throw new Error(`${file}: ${errors[0].message}`);
    const insert = this.db.prepare(`INSERT INTO ${table} VALUES (${data[0].map(() => "?")})`);
    this.db.run("SAVEPOINT import");
    for (const row of data) insert.run(row);
    this.db.run("RELEASE import");
    insert.free();
  }
}

async function main([modulePath, ...words]) {
  const SQL = await require(path.resolve(modulePath))();
  const database = words.find((word, i) => !word.startsWith("-") && words[i - 1] !== "-init");
  const shell = new Shell(SQL, database);
  shell.read(STDIN);
  return shell.failed ? 1 : 0;
}

main(process.argv.slice(2)).then(
  (status) => (process.exitCode = status),
  (error) => {
    console.error(error);
    process.exitCode = 2; // 1 would pass for an expected error
  },
);
