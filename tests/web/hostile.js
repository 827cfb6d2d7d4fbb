// Text from a file stays text: in the page, in the SQL, and in the download.
"use strict";

const assert = require("node:assert/strict");
const Papa = require("papaparse");
const { assertTotal, write } = require("./native");

const MARKUP = "<img src=x onerror=alert(1)>";
const FORMULAS = ["=1+1", "+1+1", "-1+1", "@SUM(1)", "\t=1+1", "=1\n+1"];

async function assertNoMarkup(page) {
  assert.equal(await page.locator("img").count(), 0);
}

module.exports = (test) => {
  test("names of columns", async (user, page) => {
    const names = [
      MARKUP,
      'a" TEXT); DROP TABLE prices; --',
      "it's",
      "rowid",
      "x",
      "X",
      "?1",
      "a\n.exit",
    ];
    const rows = [1, 2].map((day) =>
      names.map((_, place) => (place ? day * place : `2023-03-0${day}`)),
    );
    await user.choose(write(Papa.unparse([names, ...rows])));
    const shown = (await user.cells("[name=price] option")).slice(1);
    assert.deepEqual(shown, [...names.slice(0, 3), "rowid_2", "x", "X_2", "?1", "a .exit"]);
    for (let place = 1; place < shown.length; place++) {
      await user.set({ price: shown[place] });
      await assertTotal(user, place);
    }
    await assertNoMarkup(page);
  });

  test("symbols", async (user, page) => {
    const symbols = [MARKUP, "' OR 1 --", 'a,"b', "a\n.exit\n", "a\nb", "", ...FORMULAS];
    const rows = symbols.flatMap((symbol, place) => [
      [symbol, 1, -1],
      [symbol, 2, place],
    ]);
    await user.choose(
      write(Papa.unparse([["symbol", "day", "price"], ...rows], { newline: "\n" })),
    );
    await user.set({ blank_symbols: "own" });
    assert.deepEqual((await user.cells("#totals td:first-child")).reverse(), symbols);
    for (const [place, symbol] of symbols.entries()) {
      await user.set({ symbol });
      await assertTotal(user, place + 1);
      // Chromium drops downloads that come faster than ten a second.
      await page.waitForTimeout(100);
      const [first] = Papa.parse(await user.download(), { header: true, newline: "\r\n" }).data;
      assert.equal(first.symbol, FORMULAS.includes(symbol) ? `'${symbol}` : symbol);
      assert.equal(first.price, "-1");
      await assertNoMarkup(page);
    }
  });

  test("names of files", async (user, page) => {
    for (const name of [
      `${MARKUP}.csv`,
      "|echo 9",
      "-v",
      "a\"b'c\\n.csv",
      "a\n.exit\n.csv",
      "€ ø.csv",
    ]) {
      await user.choose(write("day,price\n1,2\n2,5\n", name));
      assert.equal(await user.text("#source"), `${name}: 2 rows.`);
      await assertTotal(user, 3);
      await assertNoMarkup(page);
    }
  });

  test("a cell that an error quotes", async (user, page) => {
    for (const cell of [MARKUP, "'dates', 'unix'"]) {
      await user.choose(write(`day,price\n1,2\n2,3\n3,"${cell}"\n`));
      assert.match(await user.text("#problem-text"), /<img|dates/);
      assert.equal(await page.getAttribute("[aria-invalid]", "name"), "leave_out");
      await assertNoMarkup(page);
    }
  });
};
