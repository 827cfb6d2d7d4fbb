// Files for the page, and the native extension's word on them.
"use strict";

const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");

const { EXTENSION, SCRATCH, SQLITE3 } = process.env;

// Where the page's commands look for it.
fs.mkdirSync(path.join(SCRATCH, "build"));
fs.copyFileSync(EXTENSION, path.join(SCRATCH, "build", path.basename(EXTENSION)));

function write(content, name = "prices.csv") {
  const file = path.join(SCRATCH, name);
  fs.writeFileSync(file, content);
  return file;
}

function printed(...lines) {
  const program = SQLITE3.includes("/") ? path.resolve(SQLITE3) : SQLITE3;
  const options = { cwd: SCRATCH, input: `${lines.join("\n")}\n`, encoding: "utf8", stdio: "pipe" };
  return execFileSync(program, ["-batch", "-bail", "-init", "init"], options);
}

/** The number that these lines print in the shell. */
function shell(...lines) {
  return parseFloat(printed(...lines));
}

function assertNear(actual, expected, slack = 1e-9 * Math.abs(expected)) {
  assert.ok(Math.abs(actual - expected) <= slack, `${actual} is not ${expected}`);
}

/** The shell prints 15 digits. */
function assertSame(actual, expected) {
  assert.ok(
    Math.abs(actual - expected) <= 1e-14 * Math.abs(expected),
    `${actual} is not ${expected}`,
  );
}

/** Both the page and its SQL, pasted into the shell, must give this total. */
async function assertTotal(user, expected) {
  assertSame(await user.figure(), expected);
  assertSame(shell(await user.text("#import-sql"), await user.text("#sql")), expected);
}

/** Waits only for the last answer, and so for one pause in typing. */
async function changeAll(user, controls) {
  for (const [name, value] of Object.entries(controls)) await user.change(name, value);
  await user.settle();
}

module.exports = { assertNear, assertSame, assertTotal, changeAll, printed, shell, write };
