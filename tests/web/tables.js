// The tables under the chart, and the download.
"use strict";

const assert = require("node:assert/strict");
const { write } = require("./native");

const twoRows = (first, second) => write(`time,price\n${first},10\n${second},15\n`);

// 1,700,000,000 seconds are 19,675 days and 22:13:20.
const UNIX = ["2023-11-14 22:13:20", "2023-11-14 23:13:20"];
const LOCAL = ["2023-03-14 00:30:00", "2023-03-14 01:30:00"];
const SHIFTED = ["2023-03-13 23:30:00", "2023-03-14 00:30:00"];
const TIMES = [
  [["2023-03-14T00:30+01:00", "2023-03-14T01:30+01:00"], SHIFTED, true],
  [["20230314T003000+0100", "20230314T013000+0100"], SHIFTED, true],
  [["2023-03-14T00:30:00Z", "2023-03-14T01:30:00Z"], LOCAL, true],
  [["14.03.2023 00:30", "14.03.2023 01:30"], LOCAL, false],
  [["20230314-00:30:00", "20230314-01:30:00"], LOCAL, false],
  [["1700000000", "1700003600"], UNIX, true],
  [["1700000000000", "1700003600000"], UNIX, true],
  [["2023031400", "2023031401"], ["2023031400", "2023031401"], false],
];

module.exports = (test) => {
  test("the chart and the trades name the same time, and say when it is UTC", async (user) => {
    for (const [written, shown, isUtc] of TIMES) {
      await user.choose(twoRows(...written));
      assert.deepEqual(await user.cells("#details td"), [
        "long",
        shown[0],
        "10",
        shown[1],
        "15",
        "5",
      ]);
      assert.equal((await user.cells("#details th"))[1], isUtc ? "buy day (UTC)" : "buy day");
      assert.equal((await user.readAt(1)).split(" · ")[0], shown[1] + (isUtc ? " UTC" : ""));
      assert.equal(/UTC/.test(await user.text("#chart > .note")), isUtc);
    }
  });

  test("so does a battery's dispatch", async (user) => {
    await user.choose(twoRows(...TIMES[0][0]));
    await user.set({ question: "battery" });
    assert.deepEqual(await user.cells("#details td:first-child"), SHIFTED);
    assert.match((await user.cells("#details th"))[0], /UTC/);
  });

  test("trades that reverse on a row both name it", async (user) => {
    await user.choose(write("day,price\n4,20\n3,12\n2,15\n1,10\n"));
    await user.set({ side: "reverse" });
    assert.deepEqual(await user.cells("#details td:nth-child(2)"), ["1", "3", "3"]);
    assert.deepEqual(await user.cells("#details td:nth-child(4)"), ["2", "2", "4"]);
  });

  test("a long table says at its top how many rows it has", async (user, page) => {
    const rows = Array.from({ length: 2400 }, (_, day) => `${day},${1 + (day % 2)}`);
    await user.choose(write(["day,price", ...rows].join("\n")));
    assert.equal(await user.text("#details caption"), "Showing the first 500 of 1,200 rows.");
    const top = async (part) => (await page.locator(`#details ${part}`).boundingBox()).y;
    assert.ok((await top("caption")) < (await top("thead")));
    await user.runSql("SELECT * FROM prices");
    assert.equal(await user.text("#own-result caption"), "Showing the first 500 of 2,400 rows.");
    await user.runSql("WITH n(i) AS (SELECT 1 UNION ALL SELECT i FROM n) SELECT i FROM n");
    assert.match(await user.text("#own-result caption"), /500 of many more rows/);
  });

  test("the download is marked as UTF-8, and its text stays one cell", async (user) => {
    await user.choose(write('day,symbol,price\n1,"Nestlé;=1",10\n2,"Nestlé;=1",15\n'));
    assert.match(await user.download(), /^\uFEFFsymbol,.*\r\n"Nestlé;=1",0,/);
  });
};
