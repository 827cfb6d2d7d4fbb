// Small files in the layouts of real exports. The totals are sums of rises, plain to see.
"use strict";

const assert = require("node:assert/strict");
const { assertTotal, write } = require("./native");

const LAYOUTS = {
  "no header": ["20230301 090000;2.50;9\n20230301 090100;2.75;1\n", 0.25],
  "three header rows": [
    "Price,Open,Close\nTicker,QQ,QQ\nDate,,\n2023-03-01,1,20\n2023-03-02,1,26\n2023-03-03,1,21\n",
    6,
  ],
  "a row of units": ["hour,price\n,NOK/MWh\n2023-03-01 05:00,31\n2023-03-01 06:00,40\n", 9],
  "an unnamed index": [",Close\n2023-03-01,7\n2023-03-02,10\n", 3],
  "a title above": ["My prices, 2023\n\nday;price\n2023-03-01;1,5\n2023-03-02;4,25\n", 2.75],
  "tabs, CRLF and a BOM": ["\ufeffday\tprice\r\n2023-03-02\t8\r\n2023-03-01\t3\r\n", 5],
  "blank lines and a gap": ["day,price\n2023-03-01,3\n\n2023-03-02,\n2023-03-03,7\n\n", 4],
  "quoted amounts": ['Date,Close\n03/13/2023,"$1,000.50"\n03/14/2023,"$1,002.00"\n', 1.5],
  "letters of several bytes": [
    `note,day,price\n${"ø€𝄞,2023-03-01,€3\n,2023-03-02,€7.5\n".repeat(200)}`,
    4.5,
  ],
  "one row": ["day,price\n2023-03-01,3", 0],
};

module.exports = (test) => {
  for (const [name, [text, total]] of Object.entries(LAYOUTS)) {
    test(name, async (user) => {
      await user.choose(write(text));
      await assertTotal(user, total);
    });
  }

  test("the first row shows how a point was read", async (user) => {
    await user.choose(write('"day","price"\n"14.03.2022","205.000"\n"15.03.2022","207.500"\n'));
    assert.match(await user.text("#first-row"), /205\.000.*2022-03-14.* 205\.$/);
    await assertTotal(user, 2.5);
    await user.set({ decimal: "," });
    assert.match(await user.text("#first-row"), / 205000\.$/);
    await assertTotal(user, 2500);
  });

  test("a row of one cell is NULL in the others, in any batch", async (user) => {
    await user.choose(write(`day,price\n${"1,2\n2,\n3,5\n4\n".repeat(200)}`));
    const counts = await user.runSql("SELECT sum(price IS NULL), sum(price = '') FROM prices");
    assert.deepEqual(counts, ["200", "200"]);
  });

  test("other columns can be chosen", async (user) => {
    await user.choose(write("day,close,bid,offer\n1,5,10,11\n2,6,20,21\n"));
    assert.deepEqual(await user.cells("#preview th"), ["day", "close", "bid", "offer"]);
    await assertTotal(user, 1);
    await user.set({ price: "bid", ask: "offer" });
    await assertTotal(user, 9);
  });

  test("buy and hold, the trades, and all symbols", async (user) => {
    await user.choose(write("symbol,day,price\nA,1,10\nA,2,15\nA,3,8\nB,1,2\nB,2,9\n"));
    assert.equal(await user.figure("held"), -2);
    assert.deepEqual(await user.cells("#details td"), ["long", "1", "10", "2", "15", "5"]);
    assert.deepEqual(await user.cells("#totals td"), ["B", "7", "A", "5"]);
    await user.set({ question: "return" });
    assert.equal(await user.text("#total"), "50%");
    assert.equal(await user.text("#held"), "-20%");
  });

  test("a dropped file", async (user, page) => {
    const dataTransfer = await page.evaluateHandle(() => {
      const transfer = new globalThis.DataTransfer();
      transfer.items.add(new globalThis.File(["day,price\n1,2\n2,9\n"], "dropped.csv"));
      return transfer;
    });
    await page.dispatchEvent("h1", "drop", { dataTransfer });
    await user.settle();
    assert.equal(await user.text("#source"), "dropped.csv: 2 rows.");
    assert.equal(await user.figure(), 7);
  });
};
