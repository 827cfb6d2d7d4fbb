// How long the page takes over a file of 1M rows, and the longest that it does not respond.
"use strict";

const fs = require("node:fs");
const { launch, madeUpPrices, User } = require("../web/browser");

const ROWS = 1e6;
const FILE = `${process.env.BUILD}/web/bench.csv`;

async function time(user, name, action) {
  const watch = await user.page.evaluateHandle(() => {
    const watch = { start: performance.now(), last: performance.now(), pause: 0 };
    setInterval(() => {
      watch.pause = Math.max(watch.pause, performance.now() - watch.last);
      watch.last = performance.now();
    }, 5);
    return watch;
  });
  await action();
  await user.figure();
  // The chart is painted in the next frame.
  const { start, last, pause } = await watch.evaluate(
    (watch) =>
      new Promise((done) => globalThis.requestAnimationFrame(() => setTimeout(done, 10, watch))),
  );
  console.log(`| ${name} | ${((last - start) / 1000).toFixed(1)} s | ${Math.round(pause)} ms |`);
}

async function main() {
  fs.writeFileSync(FILE, madeUpPrices(ROWS));
  const browser = await launch();
  const user = new User(await browser.newPage());
  await user.visit();
  const size = Math.round(fs.statSync(FILE).size / 1e6);
  console.log(`${ROWS.toLocaleString("en")} rows, ${size} MB, Chromium ${browser.version()}\n`);
  console.log("| step | until charted | longest pause |\n|---|---|---|");
  await time(user, "choose the file", () => user.choose(FILE));
  await time(user, "set a fee", () => user.set({ fee: 0.5 }));
  await user.set({ question: "battery" }); // refused, until it has the minutes
  await time(user, "ask for a battery", () => user.set({ minutes: 1 }));
  await browser.close();
  fs.rmSync(FILE);
}

main();
