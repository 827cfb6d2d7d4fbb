// Reading and zooming the chart.
"use strict";

const assert = require("node:assert/strict");
const { write } = require("./native");

/** Days 0 to `last`, so that a row's day is its place. */
function ramp(last) {
  const rows = Array.from({ length: last + 1 }, (_, day) => `${day},${100 + day}`);
  return write(["day,price", ...rows].join("\n"));
}

/** Both charts must have these days at their edges. */
async function assertRange(user, first, last) {
  for (const chart of [0, 1]) {
    const edges = [await user.readAt(0, chart), await user.readAt(1, chart)];
    assert.deepEqual(edges.map(parseFloat), [first, last], `chart ${chart}`);
  }
}

async function assertRows(user, rows) {
  for (const [row, expected] of rows.entries())
    assert.equal(await user.readAt(row / (rows.length - 1), row % 2), expected);
}

module.exports = (test) => {
  test("pointing reads a row's trade", async (user, page) => {
    await user.choose(write("day,price\n15 Mar 2023,12\n13 Mar 2023,10\n14 Mar 2023,15\n"));
    await user.set({ side: "reverse", fee: 1 });
    await assertRows(user, [
      "2023-03-13 · price 10 · buy · long · equity -1",
      "2023-03-14 · price 15 · sell 2 · short · equity 3",
      "2023-03-15 · price 12 · buy · flat · equity 6",
    ]);
    await user.set({ question: "return", side: "" });
    assert.equal(await user.readAt(0.5), "2023-03-14 · price 15 · sell · flat · return so far 50%");
    await page.hover("h1");
    assert.match(await user.text("#readout"), /^Point at the chart/);
  });

  test("pointing reads a battery's row", async (user) => {
    await user.choose(write("time,price\n2023-03-01 00:00,10\n2023-03-01 01:00,40\n"));
    await user.set({ question: "battery", power: 2, efficiency: 50 });
    await assertRows(user, [
      "2023-03-01 00:00:00 · price 10 · buy 2 MWh · level 1 MWh · equity -10.00",
      "2023-03-01 01:00:00 · price 40 · sell 1 MWh · level 0 MWh · equity 20.00",
    ]);
  });

  test("a missing price is not 0, and the longest day is whole", async (user) => {
    const day = (second) => `2023-03-01 00:00:0${second}.123456789`;
    await user.choose(write(`day,price,ask\n${day(1)},,3\n${day(2)},5,6\n`));
    await user.set({ ask: "ask" });
    await assertRows(user, [
      `${day(1)} · price none · ask 3 · buy · long · equity none`,
      `${day(2)} · price 5 · ask 6 · sell · flat · equity 2`,
    ]);
  });

  test("the buttons and the keys zoom and move, within the rows", async (user, page) => {
    const steps = [
      ["Zoom in", "+", 20, 60],
      ["Later", "PageDown", 40, 80],
      ["Later", "PageDown", 40, 80],
      ["Zoom in", "+", 50, 70],
      ["Earlier", "PageUp", 40, 60],
      ["Zoom out", "-", 30, 70],
      ["All", "0", 0, 80],
      ["Zoom out", "-", 0, 80],
    ];
    await user.choose(ramp(80));
    for (const [name, , first, last] of steps) {
      await page.getByRole("button", { name, exact: true }).click();
      await assertRange(user, first, last);
    }
    for (const [, key, first, last] of steps) {
      await page.hover("h1");
      await page.press("#chart", key);
      await assertRange(user, first, last);
    }
  });

  test("the keys keep the row being read, and step past the edge", async (user, page) => {
    const dayAfter = async (keys) => {
      for (const key of keys) await page.press("#chart", key);
      return parseFloat(await user.text("#readout"));
    };
    await user.choose(ramp(20000));
    await page.hover("h1");
    assert.equal(await dayAfter(Array(4).fill("ArrowRight")), 3);
    for (const key of "+++-0+++++++++++++") assert.equal(await dayAfter([key]), 3, key);
    assert.equal(await dayAfter(Array(7).fill("ArrowRight")), 10);
    assert.equal(await dayAfter(["0"]), 10);
  });

  test("dragging zooms, and a double click shows all", async (user, page) => {
    await user.choose(ramp(80));
    for (const chart of [0, 1]) {
      await user.point(0.25, chart);
      await page.mouse.down();
      await user.point(0.5, chart);
      await page.mouse.up();
      await assertRange(user, 20, 40);
      await page.locator("#chart .u-over").nth(chart).dblclick();
      await assertRange(user, 0, 80);
    }
  });

  test("the zoom outlasts other rules, but not other rows", async (user, page) => {
    await user.choose(ramp(80));
    await page.hover("h1");
    await page.press("#chart", "+");
    await user.set({ fee: 1 });
    await assertRange(user, 20, 60);
    await user.choose(ramp(100));
    await assertRange(user, 0, 100);
  });
};
