// The built page in Chromium, and what a user can do with it.
"use strict";

const fs = require("node:fs");
const path = require("node:path");
const { pathToFileURL } = require("node:url");
const { chromium } = require("playwright-core");

const ADDRESS = pathToFileURL(path.join(process.env.BUILD, "web/index.html")).href;

const SETTLED =
  ".results:has(#working[hidden]):has(#answer:not([hidden], [aria-busy]), #problem:not([hidden]))";

/** From the environment variable, or else from PATH. */
function findProgram(name, variable) {
  const found =
    process.env[variable] ??
    process.env.PATH.split(path.delimiter)
      .map((directory) => path.join(directory, name))
      .find((file) => fs.existsSync(file));
  if (!found) throw new Error(`install ${name}, or set ${variable} to its path`);
  return found;
}

function launch() {
  const executablePath = findProgram("chromium", "CHROMIUM");
  // Playwright's own flags already turn off background requests, updates and sync.
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

class User {
  constructor(page) {
    this.page = page;
  }

  async visit() {
    await this.page.goto(ADDRESS);
    await this.settle();
  }

  /** Waits for a current answer, or for a problem that has taken its place. */
  async settle() {
    // Playwright's own waits poll too seldom for a benchmark.
    await this.page.evaluate(async (selector) => {
      for (const start = Date.now(); !globalThis.document.querySelector(selector);) {
        if (Date.now() - start > 60000) throw new Error("the page is still working");
        await new Promise((wake) => setTimeout(wake, 5));
      }
    }, SETTLED);
  }

  async choose(file, input = "#file") {
    await this.page.setInputFiles(input, file);
    await this.settle();
  }

  control(name) {
    return this.page.locator(`#controls [name=${name}]`);
  }

  /** Changes a control, and does not wait for the result. */
  async change(name, value) {
    const control = this.control(name);
    if (name === "question") return this.page.check(`[name=question][value=${value}]`);
    const type = await control.evaluate((input) => {
      input.closest("details")?.toggleAttribute("open", true);
      return input.type;
    });
    if (type === "text") await control.fill(`${value}`);
    else if (type === "checkbox") await control.setChecked(value);
    else await control.selectOption({ value: `${value}` });
  }

  /** A battery that trades gets a market's units, unless others are given. */
  async set(controls) {
    const units = { question: "battery", price_unit: "per MWh", size_unit: "MWh" };
    const all = controls.question === "battery" ? { ...units, ...controls } : controls;
    for (const [name, value] of Object.entries(all)) {
      await this.change(name, value);
      await this.settle();
    }
  }

  /** Presses one of the buttons beside a problem. */
  async answer(name) {
    await this.page.locator("#cures").getByRole("button", { name }).click();
    await this.settle();
  }

  text(selector) {
    return this.page.textContent(selector);
  }

  cells(selector) {
    return this.page.locator(selector).allTextContents();
  }

  /** The exact value of a current figure. */
  async figure(id = "total") {
    if (await this.page.isVisible("#problem")) throw new Error(await this.text("#problem-text"));
    return Number(await this.page.getAttribute(`#answer:not([aria-busy]) #${id}`, "title"));
  }

  /** The problem that stands in the total's place, and the names of the controls that it marks. */
  async problem() {
    if (await this.page.isVisible("#answer")) throw new Error(`a total: ${await this.figure()}`);
    const marked = await this.page.$$eval("[aria-invalid]", (all) => all.map(({ name }) => name));
    return { text: await this.text("#problem-text"), marked };
  }

  /** Each bar's label, and its exact amounts. */
  bars(id) {
    return this.page.$$eval(`#${id} tbody tr`, (rows) =>
      rows.map((row) => [
        row.firstChild.textContent,
        ...Array.from(row.querySelectorAll(".number"), ({ title }) => Number(title)),
      ]),
    );
  }

  /** Moves the mouse to a share of a chart's width; the lower chart is 1. */
  async point(share, chart = 0) {
    const plot = this.page.locator("#chart .u-over").nth(chart);
    await plot.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await plot.boundingBox();
    await this.page.mouse.move(x + Math.max(2, Math.min(width - 2, share * width)), y + height / 2);
  }

  async readAt(share, chart = 0) {
    await this.point(share, chart);
    return this.text("#readout");
  }

  async startSql(sql) {
    await this.page.fill("#own-sql", sql);
    await this.page.click("#run");
  }

  async runSql(sql) {
    await this.startSql(sql);
    await this.page.waitForSelector("#own-result > *");
    await this.settle();
    return this.cells("#own-result :is(td, .error)");
  }

  async download() {
    const [download] = await Promise.all([
      this.page.waitForEvent("download"),
      this.page.click("#download"),
    ]);
    return fs.readFileSync(await download.path(), "utf8");
  }
}

/** A random walk by the minute, the same each time. */
function madeUpPrices(rows) {
  const lines = ["time,price"];
  for (let row = 0, seed = 1, price = 100; row < rows; row++) {
    seed = (seed * 48271) % 2147483647;
    price *= 1 + (seed / 2147483647 - 0.5) / 500;
    const time = new Date(Date.UTC(2020, 0, 1, 0, row)).toISOString();
    lines.push(`${time.slice(0, 10)} ${time.slice(11, 16)},${price.toFixed(2)}`);
  }
  return lines.join("\n");
}

module.exports = { ADDRESS, findProgram, launch, madeUpPrices, SETTLED, User };
