// screenshot.js CHROMIUM PAGE OUTPUT: the README's picture of the page.
"use strict";

const { pathToFileURL } = require("node:url");
const { chromium } = require("playwright-core");

const [executablePath, file, path] = process.argv.slice(2);

async function main() {
  const browser = await chromium.launch({ executablePath });
  try {
    const page = await browser.newPage({ viewport: { width: 1200, height: 790 } });
    await page.goto(pathToFileURL(file).href);
    await page.selectOption("[name=side]", "both");
    await page.fill("[name=fee]", "1");
    await page.waitForSelector(".results:has(#working[hidden]) #answer:not([aria-busy]) #total");
    await page.locator("[name=fee]").blur();
    await page.hover("#chart");
    await page.screenshot({ path });
  } finally {
    await browser.close();
  }
}

main();
