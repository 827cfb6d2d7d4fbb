// What the chart draws: the stake's ticks, and a battery's year.
"use strict";

const assert = require("node:assert/strict");
const { write } = require("./native");

/** Runs in the page: from now on, keeps what is written on each canvas since it was cleared. */
function recordLabels() {
  const pen = globalThis.CanvasRenderingContext2D.prototype;
  const { clearRect, fillText } = pen;
  pen.clearRect = function (...box) {
    this.canvas.labels = [];
    clearRect.apply(this, box);
  };
  pen.fillText = function (text, x, y) {
    this.canvas.labels.push({ text, y, left: x - this.measureText(text).width });
    fillText.call(this, text, x, y);
  };
}

async function assertStakeTicks(page, least, most) {
  const labels = await page.$eval("#chart .uplot + .uplot canvas", (canvas) => canvas.labels);
  const ticks = labels.filter(({ text }) => text.startsWith("×"));
  const stakes = ticks.map(({ text }) => Number(text.replace(/[×,]/g, "")));
  const said = `${least} to ${most}: ${JSON.stringify(ticks)}`;
  assert.ok(ticks.length >= 2, said);
  for (const [i, { y, left }] of ticks.entries()) {
    assert.ok(left >= 16, `clear of the axis's name, ${said}`);
    assert.ok(!i || (stakes[i] > stakes[i - 1] && ticks[i - 1].y - y >= 12), said);
  }
  const slack = 1.002 * (most / least) ** 0.06;
  assert.ok(stakes[0] >= least / slack && stakes.at(-1) <= most * slack, said);
}

/** Cheap until noon and dear after, so that a battery fills and empties daily. */
function year(minutes, isKept = () => true) {
  const rows = Array.from({ length: (365 * 24 * 60) / minutes }, (_, row) => {
    const time = new Date(Date.UTC(2023, 0, 1, 0, row * minutes));
    const hour = time.getUTCHours();
    return `${time.toISOString().slice(0, 16)},${hour < 12 ? 10 + hour : 100 + hour}`;
  });
  return write(["time,price", ...rows.filter(isKept)].join("\n"));
}

/** Runs in the page: the share of a canvas that is strongly inked, but for its top and bottom. */
function inkedShare(canvas) {
  const { width, height } = canvas;
  const { data } = canvas.getContext("2d").getImageData(80, height / 5, width - 120, height / 3);
  const isGrid = (at) => Math.min(data[at], data[at + 1], data[at + 2]) > 200;
  let inked = 0;
  for (let at = 0; at < data.length; at += 4) if (data[at + 3] > 100 && !isGrid(at)) inked++;
  return inked / (data.length / 4);
}

module.exports = (test) => {
  test("the stake's ticks are distinct and fit, whatever the return", async (user, page) => {
    await page.evaluate(recordLabels);
    for (const stake of [1, 1.005, 1.05, 1.5, 2.5, 4, 4.6, 9, 60, 150, 2e3, 1e7, 1e20]) {
      await user.choose(write(`day,price\n1,0.001\n2,${stake / 1000}\n`));
      await user.set({ question: "return" });
      await assertStakeTicks(page, 1, stake);
    }
    const late = Array.from({ length: 9 }, (_, row) => `${row + 2},${1e14 + row * 1e11}`);
    await user.choose(write(["day,price", "1,0.000001", ...late].join("\n")));
    await user.set({ question: "return" });
    for (const key of ["+", "PageDown"]) await page.press("#chart", key);
    await assertStakeTicks(page, 1.003e20, 1.008e20);
  });

  test("the energy bars keep their height where hours turn into quarter-hours", async (user, page) => {
    await user.choose(year(15, (row) => row >= "2023-07" || row.includes(":00,")));
    const heights = await page.evaluateHandle(() => {
      const pen = globalThis.CanvasRenderingContext2D.prototype;
      const [{ rect }, drawn] = [pen, []];
      pen.rect = function (...box) {
        if (this.globalAlpha < 1) drawn.push(box[3]);
        rect.apply(this, box);
      };
      return drawn;
    });
    await user.set({ question: "battery" });
    const drawn = await heights.jsonValue();
    assert.ok(drawn.length > 100 && Math.min(...drawn) > 0.99 * Math.max(...drawn), `${drawn}`);
  });

  for (const minutes of [60, 15]) {
    test(`a year by ${minutes} minutes is no solid block, and zooms to rows`, async (user, page) => {
      await user.choose(year(minutes));
      await user.set({ question: "battery" });
      for (const chart of [0, 1]) {
        const share = await page.locator("#chart canvas").nth(chart).evaluate(inkedShare);
        assert.ok(share > 0 && share < 0.1, `${share} of a chart is inked`);
      }
      assert.match(await user.text("#chart > .note"), /the mean of a (day|week)/);
      await page.hover("h1");
      for (const key of ["ArrowRight", ..."+".repeat(14), "ArrowRight"])
        await page.press("#chart", key);
      assert.equal(await user.text("#chart > .note"), "");
      const second = minutes === 60 ? "01:00" : "00:15";
      assert.match(await user.text("#readout"), new RegExp(`^2023-01-01 ${second}:00 `));
    });
  }
};
