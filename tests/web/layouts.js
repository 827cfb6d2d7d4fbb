// Small files in the layouts of real exports. The totals are sums of rises, plain to see.
"use strict";

const assert = require("node:assert/strict");
const { assertTotal, write } = require("./native");

const QUOTES = "2023-03-01,50,23\n2023-03-02,1,30\n2023-03-03,100,26\n";
const CLOSES = [
  "Schlusskurs",
  "Clôture",
  "Precio de cierre",
  "Chiusura",
  "Fechamento",
  "Slotkoers",
];

const LAYOUTS = {
  "no header": ["20230301 090000;2.50\n20230301 090100;2.75\n", 0.25],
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
  "the previous close first": [`Date,Prev Close,Close Price\n${QUOTES}`, 7],
  "the close after the adjusted close": [
    "Date,Adj Close,Close\n2023-03-01,22,23\n2023-03-02,30,30\n",
    7,
  ],
  "a change in percent": [`Date,Close %,Price (EUR)\n${QUOTES}`, 7],
  "a symbol in each heading": [`QQ.Date,QQ.Open,QQ.Close\n${QUOTES}`, 7],
  ...Object.fromEntries(CLOSES.map((name) => [name, [`Datum,Volume,${name}\n${QUOTES}`, 7]])),
  "details above the header": [`Fund,Example plc,LSE\nDate,Open,Close\n${QUOTES}`, 7],
  "details that look like data": [`2023-04-01,5,900\nDate,Open,Close\n${QUOTES}`, 7],
  "a period as the title": [`01.03.2023 - 31.03.2023,,\nDate,Open,Close\n${QUOTES}`, 7],
  "a closing line": ["Tag;Kurs\n2023-03-01;3\n2023-03-02;5\nOhne Gewähr\n", 2],
  "a row of sums": [`Date,Open,Close\n${QUOTES}Total,151,79\n`, 7],
  "a spare separator": ["day,price\n2023-03-01,3\n2023-03-02,5,\n2023-03-03,6\n", 3],
  "an index and a symbol": [",firm,on,worth\n0,Acme,2023-03-01,3\n1,Acme,2023-03-02,8\n", 5],
  "symbols that share no day": [
    "Company Name,Date,Close\nAa,2023-03-01,1\nAa,2023-03-02,3\nBb,2023-03-03,70\n",
    2,
  ],
  "a space beside a symbol": ["symbol,day,price\n A ,1,2\nA,2,5\n", 3],
  "a colon in a symbol": ["ticker,day,price\nLSE: A,2023-03-01,2\nLSE: A,2023-03-02,5\n", 3],
  "a column of times": ["date,at,price\n2023-03-01,10:00,9\n2023-03-01,9:00,4\n", 5],
  "spans of time": ["date,at,price\n2023-03-01,23:00-00:00,9\n2023-03-01,22:00-23:00,4\n", 5],
  "a column of periods": ["date,period,price\n2023-03-01,10,9\n2023-03-01,9,4\n", 5],
  "three decimals that must be so": [
    "day,price\n2023-03-01,1.250\n2023-03-02,0.750\n2023-03-03,1.000\n",
    0.25,
  ],
  "a comma that another cell explains": ["day;price\n2023-03-01;1,250\n2023-03-02;2,5\n", 1.25],
  "months in Spanish": ["Mes;Precio\nene.2023;1,5\nfeb.2023;4\n", 2.5],
  "one row": ["day,price\n2023-03-01,3", 0],
};

module.exports = (test) => {
  for (const [name, [text, total]] of Object.entries(LAYOUTS)) {
    test(name, async (user) => {
      await user.choose(write(text));
      await assertTotal(user, total);
    });
  }

  test("the grid has the file's rows, and marks what is left out", async (user) => {
    await user.choose(write("Export\nday,n,close\n1,a,2\n\n2,b,\n3,c,5\nThe end\n"));
    assert.deepEqual(await user.cells("#grid tbody th"), [
      "1 left out: title",
      "2 header",
      "3",
      "4 left out: empty row",
      "5",
      "6",
      "7 left out: closing line",
    ]);
    assert.deepEqual(await user.cells("#grid thead th"), ["Row", "day", "", "price"]);
    assert.equal(await user.text("#source"), "prices.csv: 3 rows.");
    assert.equal(await user.text("#left-out"), "Left out: 1 title, 1 empty row, 1 closing line.");
    assert.match(await user.text("#basis"), /Skipped: 1 row with no price/);
    assert.deepEqual(await user.runSql("SELECT rowid FROM prices"), ["3", "5", "6"]);
    await assertTotal(user, 3);
  });

  test("the header and the separator can be chosen", async (user) => {
    await user.choose(write("a b\n1 2\n2 7\n3 8\n"));
    assert.deepEqual((await user.problem()).marked, ["separator"]);
    await user.set({ separator: " " });
    await assertTotal(user, 6);
    await user.set({ header: 2 });
    await assertTotal(user, 1);
  });

  test("any line ends give the total, and the shell gives it or says that it cannot", async (user) => {
    const lines = ["day,price", "1,2", "2,9", "3,4", "4,16"];
    for (const ends of [["\r\n", "\n"], ["\n", "\r\n"], ["\r"], ["\r\r\n"], ["\r\n", "\r", "\n"]]) {
      await user.choose(write(lines.map((line, row) => line + ends[row % ends.length]).join("")));
      assert.equal(await user.figure(), 19);
      if (ends.some((end) => /\r(?!\n)/.test(end)))
        assert.match(await user.text("#import-sql"), /^-- The shell cannot[^\n]*$/);
      else await assertTotal(user, 19);
    }
  });

  test("a row of only a day has no price, in any batch", async (user) => {
    await user.choose(write(`day,price\n${"2023-03-01,2\n2023-03-02,\n2023-03-03\n".repeat(200)}`));
    const counts = await user.runSql("SELECT sum(price IS NULL), sum(price = '') FROM prices");
    assert.deepEqual(counts, ["200", "200"]);
  });

  test("other columns can be chosen", async (user) => {
    await user.choose(write("day,close,bid,offer\n1,5,10,11\n2,6,20,21\n"));
    await assertTotal(user, 1);
    await user.set({ price: "bid", ask: "offer" });
    await assertTotal(user, 9);
    assert.match(await user.text("#basis"), /price from “bid” and the ask from “offer”, by “day”/);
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
