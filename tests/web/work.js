// Work in progress: stale results, cancelling, and the user's own SQL.
"use strict";

const assert = require("node:assert/strict");
const { madeUpPrices } = require("./browser");
const { assertSame, shell, write } = require("./native");

const TWO_SYMBOLS = "symbol,day,price\nA,1,10\nA,2,14\nB,1,1\nB,2,8\n";
const ENDLESS = "WITH n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT count(*) FROM n";

module.exports = (test) => {
  test("a stale result is marked, and gone after a cancel", async (user, page) => {
    await user.choose(write(TWO_SYMBOLS));
    await user.startSql(ENDLESS);
    await user.change("symbol", "B");
    await page.waitForSelector("#answer[aria-busy][inert]");
    await page.waitForFunction(
      () =>
        globalThis.getComputedStyle(globalThis.document.querySelector("#answer > *")).opacity < 1,
    );
    await page.click("#cancel");
    await user.settle();
    assert.ok(await page.isHidden("#answer"));
    assert.equal(await user.text("#own-result"), "Cancelled.");
    await page.click("#retry");
    await user.settle();
    assert.equal(await user.figure(), 7);
  });

  test("the tables stay marked until they follow the chart", async (user, page) => {
    await user.choose(write(TWO_SYMBOLS));
    const marked = await page.evaluateHandle(() => {
      const { document, MutationObserver } = globalThis;
      const ids = [];
      new MutationObserver((_, observer) => {
        ids.push(...Array.from(document.querySelectorAll("[aria-busy][inert]"), ({ id }) => id));
        observer.disconnect();
      }).observe(document.getElementById("figures"), { childList: true });
      return ids;
    });
    await user.set({ fee: 1 });
    assert.deepEqual(await marked.jsonValue(), ["details-card", "totals-card"]);
    assert.equal(await page.locator("[aria-busy], [inert]").count(), 0);
    assert.deepEqual(await user.cells("#totals td"), ["B", "6", "A", "3"]);
  });

  test("the days follow all that changes them", async (user) => {
    const assertDay = async (day) => {
      assert.match(await user.readAt(0), new RegExp(`^${day} ·`));
      assert.match(await user.text("#basis"), new RegExp(`from ${day} to`));
    };
    const file = (year) =>
      write(
        `symbol,day,price,n\nA,01.02.${year},1,7\nA,03.04.${year},2,8\nB,05.06.2000,1,3\nB,07.08.2000,2,4`,
      );
    await user.choose(file(2023));
    await assertDay("2023-02-01");
    await user.set({ fee: 0.5 });
    await assertDay("2023-02-01");
    await user.choose(file(2024));
    await assertDay("2024-02-01");
    await user.set({ dates: "mdy" });
    await assertDay("2024-01-02");
    await user.set({ symbol: "B" });
    await assertDay("2000-05-06");
    await user.set({ day: "n" });
    await assertDay("3");
    await user.runSql("UPDATE prices SET n = n + 10");
    await assertDay("13");
  });

  test("only the last of many changes is shown", async (user) => {
    await user.choose(write(TWO_SYMBOLS));
    await user.change("fee", 1);
    await user.change("question", "return");
    await user.change("symbol", "B");
    await user.set({ question: "money" });
    assert.equal(await user.figure(), 6);
  });

  test("cancelling a long file by keyboard, and running again", async (user, page) => {
    await page.setInputFiles("#file", write(madeUpPrices(200000)));
    await page.press("#cancel", "Enter");
    await user.settle();
    assert.equal(await user.text("#problem-text"), "Cancelled.");
    assert.equal(await page.locator("#retry:focus").count(), 1, "the focus is lost");
    await page.keyboard.press("Enter");
    await user.settle();
    const commands = [".load ./build/max_profit", ".import --csv prices.csv t"];
    assertSame(await user.figure(), shell(...commands, "SELECT max_profit(price) FROM t;"));
  });

  test("own SQL gives rows, or its error", async (user) => {
    await user.choose(write(TWO_SYMBOLS));
    assert.deepEqual(await user.runSql(await user.text("#sql")), ["4"]);
    assert.deepEqual(await user.runSql("SELECT 9007199254740993, NULL, x'00ff', '<b>'"), [
      "9,007,199,254,740,993",
      "",
      "BLOB of 2 bytes",
      "<b>",
    ]);
    assert.match((await user.runSql("SELEC 1"))[0], /syntax error/);
    assert.match((await user.runSql("SELECT max_profit('5%')"))[0], /is not a number/);
    assert.equal(await user.figure(), 4);
  });

  test("own SQL that changes the table keeps the symbol", async (user) => {
    await user.choose(write(TWO_SYMBOLS));
    await user.set({ symbol: "B" });
    await user.runSql("UPDATE prices SET price = price * 2");
    assert.equal(await user.figure(), 14);
  });

  test("own SQL that changes the table is said, and can be undone", async (user, page) => {
    await user.choose(write("date,h1,h2,h3\n2023-03-01,4,1,6\n2023-03-02,2,9,3\n"));
    assert.match(await user.text("#own"), /text.*\s+max_profit_price/);
    await user.runSql("CREATE TABLE other AS SELECT * FROM prices");
    assert.ok(await page.isHidden("#edited"));
    await user.runSql(`DROP TABLE prices; CREATE TABLE prices AS
      SELECT date, key AS hour, value AS price FROM other, json_each(json_array(h1, h2, h3))`);
    assert.equal(await user.figure(), 6 - 1 + (9 - 2));
    assert.ok(await page.isVisible("#edited"));
    assert.match(await user.text("#source"), /changed it: 6 rows/);
    assert.equal((await user.cells("#grid tbody tr")).length, 6);
    assert.match(await user.text("#import-sql"), /cannot/);
    await user.runSql("DROP TABLE prices");
    assert.match((await user.problem()).text, /no rows/);
    await page.click("#reread");
    await user.settle();
    await user.set({ price: "h2" });
    assert.equal(await user.figure(), 8);
    assert.ok(await page.isHidden("#edited"));
  });

  test("cancelling a download keeps the result", async (user, page) => {
    await user.choose(write(madeUpPrices(100000)));
    const total = await user.figure();
    await page.click("#download");
    await page.click("#cancel");
    await user.settle();
    assert.equal(await user.figure(), total);
  });

  test("the result follows a rollback, and a view in the table's place", async (user) => {
    await user.choose(write(TWO_SYMBOLS));
    await user.runSql("BEGIN; UPDATE prices SET price = price * 2");
    assert.equal(await user.figure(), 8);
    await user.runSql("ROLLBACK");
    assert.equal(await user.figure(), 4);
    await user.runSql(
      "CREATE TEMP VIEW prices AS SELECT rowid, * FROM main.prices WHERE day = '1'",
    );
    assert.equal(await user.figure(), 0);
  });

  test("a cancel loses changes to the table, and so their result", async (user, page) => {
    await user.choose(write(TWO_SYMBOLS));
    await user.runSql("UPDATE prices SET price = price * 2, symbol = lower(symbol)");
    await user.startSql(ENDLESS);
    await page.click("#cancel");
    await user.settle();
    assert.ok(await page.isHidden("#answer"));
    await page.click("#retry");
    await user.settle();
    assert.equal(await user.figure(), 4);
  });
};
