// Each question on each real file, against the native extension on SQL that is written here.
"use strict";

const assert = require("node:assert/strict");
const fs = require("node:fs");
const { assertSame, assertTotal, shell, write } = require("./native");

const FILES = [
  { name: "eia_wti_daily.csv", series: "Price, Date", negative: true },
  { name: "binance_shib.csv", series: "Close, Date" },
  {
    name: "vega_stocks.csv",
    series: "price, date",
    controls: { symbol: "AAPL" },
    where: "WHERE symbol = 'AAPL'",
  },
  {
    name: "elspot_dk.csv",
    series: "SpotPriceDKK, HourDK, 'file_order', rowid",
    separator: ";",
    minutes: 60,
    negative: true,
  },
];

const QUESTIONS = [
  [{ question: "money" }, "'fee', 0"],
  [{ side: "both", max_trades: 5 }, "'side', 'both', 'max_trades', 5"],
  [
    { question: "return", commission: 0.07 },
    "'side', 'both', 'max_trades', 5, 'measure', 'return', 'commission', 0.0007",
  ],
  [
    { question: "battery" },
    "'capacity', 4, 'power', 1, 'minutes', MINUTES, 'efficiency', 0.88, 'commission', 0.0007",
  ],
];

function reasonToSkip() {
  if (!fs.existsSync("../shared")) return "the real files, since ../shared is not here";
  return fs.existsSync("../shared/prices") ? undefined : "../shared has no prices";
}

async function check(
  user,
  { name, series, separator = ",", controls = {}, where = "", negative, minutes = 1440 },
) {
  const native = (expression) =>
    shell(
      ".load ./build/max_profit",
      ".mode csv",
      `.separator "${separator}"`,
      `.import ${name} t`,
      `SELECT ${expression} FROM t ${where};`,
    );
  await user.choose(write(fs.readFileSync(`../shared/prices/${name}`), name));
  await user.set(controls);
  for (const [changes, written] of QUESTIONS) {
    const options = written.replace("MINUTES", minutes);
    await user.set(changes);
    if (await user.control("minutes").isVisible()) await user.set({ minutes });
    if (negative && changes.question === "return") {
      assert.throws(() => native(`max_profit_by(${series}, ${options})`), /is not above 0/);
      assert.match(await user.text("#problem-text"), /is not above 0/);
      continue;
    }
    await assertTotal(user, native(`max_profit_by(${series}, ${options})`));
    if (changes.question === "battery") continue;
    const trades = native(`json_array_length(max_profit_trades(${series}, ${options}))`);
    assertSame(await user.figure("trades"), trades);
  }
}

const CASES = "../shared/cases";
/** The answers that the page must ask for, and the total then. */
const PAGE_CASES = {
  suspended_days: [{ zeros: "missing" }, 0.5],
  "page/symbols_take_turns": [{ symbols: "Ticker Symbol" }, 6],
  "page/unadjusted_split": [{ price: "Adj Close" }, 5],
  "page/meter_alone": [{ price: "" }],
  "page/previous_close": [{}, 9],
  "page/german_headings": [{}, 9],
  "page/period_as_title": [{}, 9],
  "page/closing_line": [{}, 9],
  "page/details_above": [{}, 9],
  "page/windows_1252": [{ encoding: "Windows-1252" }, 9],
  "page/symbols_under_name": [{}, 9],
  "page/crossing_a_thousand": [{ decimal: "," }, 45],
  "page/one_other_separator": [{ leave_out: true }, 8],
  "page/bad_cell": [{ leave_out: true }, 8],
};

async function checkCases(user) {
  for (const [name, [answers, total]] of Object.entries(PAGE_CASES)) {
    await user.choose(`${CASES}/${name}.csv`);
    for (const control of Object.keys(answers))
      assert.ok((await user.problem()).marked.includes(control), name);
    await user.set(answers);
    if (total) assert.equal(await user.figure(), total, name);
  }
}

module.exports = (test) => {
  test(
    "small files that went wrong",
    checkCases,
    fs.existsSync(CASES) ? undefined : `${CASES} is not here`,
  );
  test(
    "cycles on elspot_dk.csv, as HiGHS solves them",
    async (user) => {
      await user.choose("../shared/prices/elspot_dk.csv");
      await user.set({ question: "battery" });
      await user.set({ cycles_a_day: 300 / (await user.figure("period")) });
      assert.equal((await user.figure()).toFixed(3), "820621.505");
    },
    reasonToSkip(),
  );
  for (const file of FILES) test(file.name, (user) => check(user, file), reasonToSkip());
};
