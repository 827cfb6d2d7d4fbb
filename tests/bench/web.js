// How long the page takes over a file of 1M rows, and the longest that it does not respond.
"use strict";

const fs = require("node:fs");
const { launch, madeUpPrices, User } = require("../web/browser");

const ROWS = 1e6;
const FILE = `${process.env.BUILD}/web/bench.csv`;

/** Runs in the page. */
function startWatch(first) {
  const { document, MutationObserver, requestAnimationFrame } = globalThis;
  const watch = { start: performance.now(), last: performance.now(), pause: 0 };
  setInterval(() => {
    watch.pause = Math.max(watch.pause, performance.now() - watch.last);
    watch.last = performance.now();
  }, 5);
  // What has changed is painted in the next frame.
  const painted = (id) =>
    new Promise((done) =>
      new MutationObserver(() =>
        requestAnimationFrame(() => setTimeout(() => done(performance.now() - watch.start), 10)),
      ).observe(document.getElementById(id), { childList: true }),
    );
  const times = Promise.all([painted(first), painted("details")]);
  return async () => [...(await times), watch.pause];
}

async function time(user, name, action, first = "chart") {
  const watch = await user.page.evaluateHandle(startWatch, first);
  await action();
  await user.figure();
  const [chart, tables, pause] = await watch.evaluate((read) => read());
  const seconds = (ms) => `${(ms / 1000).toFixed(1)} s`;
  console.log(`| ${name} | ${seconds(chart)} | ${seconds(tables)} | ${Math.round(pause)} ms |`);
}

async function main() {
  fs.writeFileSync(FILE, madeUpPrices(ROWS));
  const browser = await launch();
  const user = new User(await browser.newPage());
  await user.visit();
  const size = Math.round(fs.statSync(FILE).size / 1e6);
  console.log(`${ROWS.toLocaleString("en")} rows, ${size} MB, Chromium ${browser.version()}\n`);
  console.log("| step | until charted | with the tables | longest pause |\n|---|---|---|---|");
  await time(user, "choose the file", () => user.choose(FILE));
  await time(user, "set a fee", () => user.set({ fee: 0.5 }));
  await time(user, "ask for the return", () => user.set({ question: "return" }));
  await user.set({ question: "battery", size_unit: "" }); // no total, until it has the unit
  await time(user, "ask for a battery", () => user.set({ size_unit: "MWh" }));
  await user.page.click("#sample-household");
  await user.settle();
  await time(user, "change a year's home", () => user.set({ efficiency: 92 }), "figures");
  await browser.close();
  fs.rmSync(FILE);
}

main();
