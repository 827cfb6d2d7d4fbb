// Files as people save them: workbooks, other kinds, and CSV with a flaw. Each cure is followed.
"use strict";

const assert = require("node:assert/strict");
const { madeUpPrices } = require("./browser");
const { assertNear, assertTotal, write } = require("./native");
const { workbook } = require("./workbook");

const MARCH_4 = 45355;
const sheet = (header, step, ...rows) => [
  header,
  ...rows.map((row, n) => [{ date: MARCH_4 + n * step }, row].flat()),
];

async function assertProblem(user, message, marked) {
  const problem = await user.problem();
  assert.match(problem.text, message);
  assert.deepEqual(problem.marked, marked);
}

module.exports = (test) => {
  test("a workbook has a choice of sheet, and its dates stay dates", async (user) => {
    const sheets = {
      Notes: [["Made up"]],
      Daily: sheet(["Date", "Close"], 1, 12.125, 15.625),
      Long: sheet(["Time", "Price"], 1 / 144, ...Array.from({ length: 9000 }, (_, n) => n + 1)),
    };
    await user.choose(write(workbook(sheets), "book.xlsx"));
    assert.equal(await user.figure(), 8999);
    assert.match(await user.text("#source"), /sheet “Long”: 9,000 rows/);
    assert.deepEqual(await user.runSql("SELECT count(*) FROM prices WHERE Time LIKE '%0:00'"), [
      "9,000",
    ]);
    await user.set({ sheet: "Notes" });
    await assertProblem(user, /another sheet/, ["sheet"]);
    await user.set({ sheet: "Daily" });
    assert.equal(await user.figure(), 3.5);
    assert.deepEqual(await user.runSql("SELECT Date FROM prices"), ["2024-03-04", "2024-03-05"]);
    assert.match(await user.text("#import-sql"), /no workbooks/);
  });

  test("a home from two workbooks, whose market has a doubtful 0", async (user) => {
    const meter = sheet(["Time", "Load"], 1 / 24, 1, 1, 1, 1);
    const market = sheet(["Time", "Price"], 1 / 24, 0.25, 0, 0.5, 0.5);
    await user.choose([
      write(workbook({ Meter: meter }), "meter.xlsx"),
      write(workbook({ Spot: market }), "spot.xlsx"),
    ]);
    await user.set({
      columns: "load and solar",
      load: "Load",
      meter_unit: "kWh",
      zone: "UTC",
      home_zone: "UTC",
    });
    await user.set({
      import_surcharge: 0.1,
      export_price: 0,
      market_unit: "kWh",
      market_zone: "UTC",
    });
    await assertProblem(user, /market’s file: Row 3: the price is 0/, ["market_zeros"]);
    await user.set({ market_zeros: "prices" });
    assertNear(await user.figure("bill"), 1.65);
  });

  test("what is no CSV is told so, as is a workbook that unpacks to too much", async (user) => {
    for (const [content, message] of [
      ["%PDF-1.7\n1,2", /is a PDF/],
      [Buffer.from("d0cf11e0a1b11ae1", "hex"), /old .xls/],
      ['[{"day":1,"price":2}]', /is JSON/],
      ["<!DOCTYPE html><table>", /is HTML/],
      [workbook({}, { "xl/large.xml": new Uint8Array(101e6) }), /unpacks to 102 MB/],
    ]) {
      await user.choose(write(content));
      await assertProblem(user, message, ["file"]);
    }
  });

  test("the encoding just tried is not advised, and a changed file is chosen again", async (user) => {
    const utf16 = (price) => write(Buffer.from(`\ufeffday\tprice\n1\t2\n2\t${price}`, "utf16le"));
    await user.choose(utf16(5));
    await user.set({ encoding: "Windows-1252" });
    await assertProblem(user, /encoding: UTF-8, UTF-16 (?!.*1252)/, ["encoding"]);
    const changed = utf16(12);
    await user.set({ encoding: "UTF-16LE" });
    await assertProblem(user, /has changed/, ["file"]);
    await user.choose(changed);
    await user.set({ encoding: "UTF-16LE" });
    assert.equal(await user.figure(), 10);
  });

  test("a bad symbol is named, and the others keep their totals", async (user) => {
    await user.choose(
      write("symbol,day,price\nA,1,1\nA,2,4\nB,1,2\nB,2,?\nB,3,7\nB,4,1,1\nSUM,1,1\nSUM,2,9"),
    );
    await user.answer("Leave them out");
    assert.doesNotMatch(await user.text("#basis"), /Left out/);
    await user.set({ symbol: "B" });
    assert.match(await user.text("#basis"), /Left out: 2 unreadable/);
    await user.choose(write("symbol,day,price\nA,1,1\nA,2,4\nB,1,2\nB,2,?\nSUM,1,1\nSUM,2,9"));
    assert.match((await user.cells("#totals td")).join(), /^B,No total. Row 5.*“\?”.*,SUM,8,A,3$/);
  });

  test("a bad symbol that is the chosen one leads on to the others", async (user) => {
    await user.choose(write("symbol,day,price\nA,1,1\nA,2,?\nA,3,4\nB,1,2\nB,2,7"));
    assert.match((await user.problem()).text, /^Row 3.*of “A”: choose another symbol/);
    await user.answer("Go to “Symbol”");
    await user.set({ symbol: "B" });
    assert.equal(await user.figure(), 5);
  });

  test("one symbol's dates settle the order for all", async (user) => {
    await user.choose(write("symbol,day,price\nA,02/01/2024,1\nA,01/02/2024,4\nB,13/02/2024,2"));
    await assertTotal(user, 3);
  });

  test("months with years of two digits", async (user) => {
    for (const months of [
      ["Dec-23", "Jan-24"],
      ["23-Dec", "24-Jan"],
    ]) {
      await user.choose(write(`Month,Price\n${months[1]},9\n${months[0]},4`));
      await assertProblem(user, /a year or a day/, ["dates"]);
      await user.set({ dates: "months" });
      await assertTotal(user, 5);
    }
  });

  test("dates of six digits", async (user) => {
    await user.choose(write("day,price\n311223,3\n010124,5"));
    await user.set({ dates: "dmy" });
    await assertProblem(user, /is a number.*slashes/, ["dates"]);
    await user.choose(write("day,price\n31/12/23,3\n01/01/24,5"));
    await user.set({ dates: "dmy" });
    await assertTotal(user, 2);
  });

  test("a title that starts with a quote", async (user) => {
    for (const title of ['"Best" prices', '"Prices']) {
      await user.choose(write(`${title}\nDate;Close\n"2024-03-04";"2"\n"2024-03-05";"5"`));
      assert.equal(await user.figure(), 3);
    }
  });

  test("unquoted decimal commas, and one odd decimal mark", async (user) => {
    await user.choose(write("Date,Close\n2024-03-04,12,5\n2024-03-05,13\n2024-03-06,14,5"));
    await assertProblem(user, /“12,5” may be one number.*semicolons/, ["file"]);
    await user.choose(write("Date;Close\n2024-03-03;1.5\n2024-03-04;12,5\n2024-03-06;14,5"));
    await assertProblem(user, /Row 2.*“1.5” does not fit a decimal comma\. Mend/, [
      "decimal",
      "leave_out",
    ]);
    await user.answer("Leave them out");
    await assertTotal(user, 2);
  });

  test("each wrong field has its error beside it, and a total is rounded", async (user) => {
    await user.choose(write("day,price\n1,1\n2,2.23456789012"));
    assert.equal(await user.text("#total"), "1.23457");
    await user.set({ fee: "x", cooldown: -1 });
    await assertProblem(user, /plain number.*whole number/, ["fee", "cooldown"]);
    assert.deepEqual(await user.cells("[name=cooldown] + .error"), [
      "This must be a whole number from 0.",
    ]);
    await user.set({ fee: "", cooldown: "" });
    assert.deepEqual(await user.cells("label .error"), []);
  });

  test("cancelling the bars keeps the result", async (user, page) => {
    await user.choose(write(madeUpPrices(20000)));
    await user.set({ question: "battery", efficiency: 100 });
    await page.$eval("#stage", (stage) => {
      const watch = new globalThis.MutationObserver(() => {
        if (!stage.textContent.includes("other sizes")) return;
        watch.disconnect();
        stage.ownerDocument.getElementById("cancel").click();
      });
      watch.observe(stage, { childList: true });
    });
    await user.set({ capacity: 2 });
    assert.match(await user.text("#sizes"), /Cancelled/);
    assert.ok((await user.figure()) > 0);
  });

  test("a sample can be saved, and then its commands run", async (user, page) => {
    await page.click("#sample-prices");
    await user.settle();
    await page.click("text=Make its tables");
    const [saved] = await Promise.all([
      page.waitForEvent("download"),
      page.click("text=Save sample.csv"),
    ]);
    await saved.saveAs(write("", saved.suggestedFilename()));
    await assertTotal(user, await user.figure());
  });
};
