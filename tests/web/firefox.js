// The page's main paths in Firefox. Playwright drives only its own build, so this uses Puppeteer.
"use strict";

const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { setTimeout: sleep } = require("node:timers/promises");
const puppeteer = require("puppeteer-core");
const { ADDRESS, findProgram, SETTLED } = require("./browser");
const { assertSame, write } = require("./native");
const { workbook } = require("./workbook");

const DOWNLOADS = path.resolve(process.env.SCRATCH, "downloads");

const PREFERENCES = {
  "browser.download.folderList": 2,
  "browser.download.dir": DOWNLOADS,
  // Puppeteer's profile already turns off updates and telemetry. These stop what remains.
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "dom.push.connection.enabled": false,
  "browser.region.network.url": "",
  "media.gmp-manager.updateEnabled": false,
};

async function settle(page) {
  await page.waitForSelector(SETTLED);
  assert.equal(await page.$eval("#problem", (one) => (one.hidden ? "" : one.textContent)), "");
}

async function choose(page, content) {
  await (await page.$("#file")).uploadFile(path.resolve(write(content)));
  await settle(page);
}

/** Sets the controls by name. */
async function set(page, controls) {
  for (const [name, value] of Object.entries(controls)) {
    if (name === "question") await page.click(`[name=question][value=${value}]`);
    else await page.locator(`#controls [name=${name}]`).fill(`${value}`);
    await settle(page);
  }
}

async function total(page) {
  return Number(await page.$eval("#total", (figure) => figure.title));
}

async function download(page) {
  const file = path.join(DOWNLOADS, "plan.csv");
  await page.click("#download");
  // Firefox makes the file empty, and then moves the whole download onto it.
  for (let tries = 0; tries < 200 && !fs.statSync(file, { throwIfNoEntry: false })?.size; tries++)
    await sleep(50);
  return fs.readFileSync(file, "utf8");
}

const PRICES = `time,symbol,price
2023-03-01 00:00,Nestlé,10
2023-03-01 01:00,Nestlé,15
2023-03-01 02:00,Nestlé,12
2023-03-01 03:00,Nestlé,24
`;

/** In order, on one page. */
const STEPS = {
  async "the sample has a total and a chart"(page) {
    await page.goto(ADDRESS);
    await settle(page);
    assert.ok((await total(page)) > 0);
    await page.hover("#chart .u-over");
    await page.waitForFunction(() =>
      globalThis.document.getElementById("readout").textContent.includes(" · price "),
    );
  },
  async "a workbook opens that is large enough to be unpacked in another worker"(page) {
    const rows = Array.from({ length: 9000 }, (_, day) => [{ date: 36526 + day }, day + 1]);
    await choose(page, workbook({ Prices: [["Date", "Close"], ...rows] }));
    assert.equal(await total(page), 8999);
  },
  async "a file opens"(page) {
    await choose(page, PRICES);
    assert.equal(await total(page), 15 - 10 + (24 - 12));
  },
  async "a return compounds"(page) {
    await set(page, { question: "return" });
    assertSame(await total(page), (15 / 10) * (24 / 12) - 1);
  },
  async "a battery earns"(page) {
    await page.click("[name=question][value=battery]");
    await page.select("[name=price_unit]", "per MWh");
    await page.select("[name=size_unit]", "MWh");
    await page.click(".side [data-when] > details:has([name=wear]) summary");
    await set(page, { capacity: 2, power: 2, efficiency: 100 });
    assertSame(await total(page), 2 * (15 - 10 + (24 - 12)));
  },
  async "the plan downloads"(page) {
    assert.match(await download(page), /^\uFEFFsymbol,.*\r\n(Nestlé,.*\r\n){4}$/);
  },
  async "a home saves"(page) {
    await page.click("#sample-household");
    await settle(page);
    assert.ok((await total(page)) > 0);
    assert.ok(await page.$("#day-chart canvas"));
  },
  async "no request is made, and no error is left uncaught"(page, strays) {
    assert.deepEqual([...strays, ...(await page.evaluate(() => globalThis.refused))], []);
  },
};

async function watch(page) {
  const strays = [];
  page.on("request", (request) => {
    if (request.url() !== ADDRESS && !/^(blob|data):/.test(request.url()))
      strays.push(request.url());
  });
  page.on("pageerror", (error) => strays.push(error.message));
  // A request that the page's policy refuses shows only here.
  await page.evaluateOnNewDocument(() => {
    globalThis.refused = [];
    globalThis.addEventListener("securitypolicyviolation", ({ blockedURI }) =>
      globalThis.refused.push(blockedURI),
    );
  });
  return strays;
}

async function main() {
  fs.mkdirSync(DOWNLOADS);
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: findProgram("firefox-esr", "FIREFOX"),
    extraPrefsFirefox: PREFERENCES,
    defaultViewport: { width: 1280, height: 900 },
  });
  try {
    assert.equal(new URL(browser.wsEndpoint()).hostname, "127.0.0.1");
    const page = await browser.newPage();
    const strays = await watch(page);
    for (const [name, step] of Object.entries(STEPS)) {
      try {
        await step(page, strays);
        console.log(`ok web/firefox: ${name}`);
      } catch (error) {
        console.log(`FAIL web/firefox: ${name}\n${error.message.replace(/^/gm, "    ")}`);
      }
    }
  } finally {
    await browser.close();
  }
}

main();
