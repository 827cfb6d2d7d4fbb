// Light and dark, by the contrast ratios of WCAG 2.
"use strict";

const assert = require("node:assert/strict");
const { write } = require("./native");

const LEAST_CONTRAST = 4.5;

function luminance(colour) {
  const [red, green, blue] = colour
    .match(/[\d.]+/g)
    .map((byte) => (byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function assertContrast(what, ...colours) {
  const [darker, lighter] = colours.map(luminance).sort((a, b) => a - b);
  const ratio = (lighter + 0.05) / (darker + 0.05);
  assert.ok(ratio >= LEAST_CONTRAST, `${what} has a contrast of ${ratio.toFixed(1)}`);
}

/** Runs in the page: each text, its colour, and the colour behind it. */
function textColours(elements) {
  const style = globalThis.getComputedStyle;
  const behind = (one) =>
    style(one).backgroundColor.endsWith(", 0)")
      ? behind(one.parentElement)
      : style(one).backgroundColor;
  return elements
    .filter((one) => one.checkVisibility())
    .map((one) => [
      one.outerHTML.slice(0, 60),
      style(one, one.placeholder ? "::placeholder" : null).color,
      behind(one),
    ]);
}

/** Runs in the page: the colour of a level line, just to the right of the point that marks a row. */
function lineColour(plot) {
  const canvas = plot.querySelector("canvas");
  const [frame, point] = [canvas, plot.querySelector(".u-cursor-pt")].map((one) =>
    one.getBoundingClientRect(),
  );
  const { data } = canvas
    .getContext("2d")
    .getImageData(point.right - frame.left + 5, point.top - frame.top - 1, 1, point.height + 2);
  const pixels = Array.from({ length: data.length / 4 }, (_, y) => data.slice(4 * y, 4 * y + 4));
  return pixels.sort((a, b) => b[3] - a[3])[0].join();
}

module.exports = (test) => {
  test("text and the price line follow the colour scheme", async (user, page) => {
    await user.choose(write("day,price\n1,100\n2,47\n3,47\n4,47\n5,1\n"));
    await user.runSql("SELEC");
    for (const colorScheme of ["dark", "light"]) {
      await page.emulateMedia({ colorScheme });
      await page.evaluate(() => new Promise(globalThis.requestAnimationFrame));
      const background = (selector) =>
        page.$eval(selector, (one) => globalThis.getComputedStyle(one).backgroundColor);
      assert.equal(luminance(await background("body")) < 0.5, colorScheme === "dark");
      const texts = "h1, h2, p, dt, dd, th, td, pre, label, summary, button, select, [placeholder]";
      for (const [what, ...colours] of await page.$$eval(texts, textColours))
        assertContrast(`${colorScheme}: ${what}`, ...colours);
      await user.point(0.5);
      const line = await page.$eval("#chart .uplot", lineColour);
      assertContrast(`${colorScheme}: the price line`, line, await background(".card"));
    }
  });
};
