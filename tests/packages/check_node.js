// Run with the package installed; prints what tests/packages.sh compares.
"use strict";

const assert = require("node:assert");
const path = require("node:path");
const Database = require("better-sqlite3");

import("max_profit").then(({ load, getLoadablePath }) => {
  const db = new Database(":memory:");
  load(db);
  const query = "SELECT max_profit_by(value, key, ?, ?) FROM json_each('[1,3,2,8,4,9]')";
  assert.strictEqual(db.prepare(query).pluck().get("fee", 2), 8);
  assert.ok(path.isAbsolute(getLoadablePath()));
  const version = db.prepare("SELECT max_profit_version()").pluck().get();
  console.log(require("max_profit/package.json").version, version);
});
