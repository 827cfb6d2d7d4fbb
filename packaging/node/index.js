// Loads the max_profit SQLite extension.
"use strict";

const fs = require("node:fs");
const path = require("node:path");

/** @type {Partial<Record<NodeJS.Platform, string>>} */
const SUFFIXES = { darwin: "dylib", win32: "dll" };

/** @returns {string} */
function getLoadablePath() {
  const name = `max_profit.${SUFFIXES[process.platform] ?? "so"}`;
  const file = path.join(__dirname, "..", "..", "build", name);
  if (!fs.existsSync(file)) {
    throw new Error(
      `max_profit: ${file} is missing; install the package on this platform, with its scripts allowed`,
    );
  }
  return file;
}

/**
 * @param {import("./index").Database} db
 * @returns {void}
 */
function load(db) {
  db.loadExtension(getLoadablePath());
}

module.exports = { getLoadablePath, load };
