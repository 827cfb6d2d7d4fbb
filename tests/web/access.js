// The page as it opens: by keyboard, by a screen reader's names, and on a phone.
"use strict";

const assert = require("node:assert/strict");
const { write } = require("./native");

const QUESTIONS = ["money", "return", "battery", "home"];

module.exports = (test) => {
  test("it opens on a result and a chart", async (user, page) => {
    assert.ok((await user.figure()) > 0);
    assert.ok(await page.locator("#chart canvas").first().isVisible());
    assert.match(await user.text("#source"), /made-up/);
  });

  test("each question has its own options, and all have names", async (user, page) => {
    await page.click("#reading summary");
    for (const question of QUESTIONS) {
      await user.set({ question });
      for (const [name, owner] of Object.entries({
        fee: "money",
        measure: "return",
        load: "home",
      }))
        assert.equal(await user.control(name).isVisible(), owner === question, name);
      for (const role of ["button", "combobox", "checkbox", "radio", "textbox", "region"]) {
        const named = await page.getByRole(role, { name: /\w/ }).count();
        assert.equal(named, await page.getByRole(role).count(), `a ${role} has no name`);
      }
    }
  });

  test("Tab reaches every control", async (user, page) => {
    await user.visit();
    const stops = await page.$$eval(
      "button, select, textarea, summary, #chart, .table, input:not([type=radio]), input:checked",
      (all) =>
        all.filter((one) => one.checkVisibility()).map((one) => (one.dataset.missed = "yes"))
          .length,
    );
    for (let press = 0; press < stops + 5; press++) {
      await page.keyboard.press("Tab");
      await page.evaluate(() => delete globalThis.document.activeElement.dataset.missed);
    }
    assert.deepEqual(
      await page.$$eval("[data-missed]", (all) => all.map((one) => one.outerHTML)),
      [],
    );
  });

  test("keys change the question, and step through the chart", async (user, page) => {
    await user.choose(write("day,price\n2023-03-01,10\n2023-03-02,15\n2023-03-03,12\n"));
    await page.press("[name=question]:checked", "ArrowDown");
    await user.settle();
    assert.equal(await user.text("#total"), "50%");
    await page.press("#chart", "ArrowRight");
    const before = await user.text("#readout");
    await page.press("#chart", "ArrowRight");
    assert.match(await user.text("#readout"), /2023-03-0/);
    assert.notEqual(await user.text("#readout"), before);
  });

  test("Copy copies the SQL, and says whether it could", async (user, page) => {
    const paste = async () => {
      await page.fill("#own-sql", "");
      await page.press("#own-sql", "ControlOrMeta+v");
      return page.inputValue("#own-sql");
    };
    await user.choose(write("day,price\n1,10\n2,15\n"));
    await user.set({ fee: 2 });
    await page.click("#copy");
    await page.waitForSelector("#copied:text-is('Copied.')");
    assert.equal(
      await paste(),
      `SELECT max_profit_by("price", "day", 'fee', 2, 'file_order', rowid)\nFROM prices;`,
    );
    await user.set({ fee: 3 });
    assert.equal(await user.text("#copied"), "");

    await page.evaluate(() => {
      globalThis.navigator.clipboard.writeText = () => Promise.reject(new Error("refused"));
    });
    await page.click("#copy");
    await page.waitForSelector("#copied:has-text('Selected')");
    await page.keyboard.press("ControlOrMeta+c");
    assert.match(await paste(), /^SELECT .*'fee', 3, 'file_order', rowid\)\nFROM prices;$/);
  });

  test("on a phone the total is in sight of a field, which stays put as one types", async (user, page) => {
    await page.setViewportSize({ width: 360, height: 740 });
    await page.click("#sample-household");
    await user.settle();
    await user.set({ final: 1 });
    for (const name of ["import_price", "final"]) {
      await user.control(name).focus();
      const before = await user.control(name).boundingBox();
      for (const typed of ["x", "", "-", "2"]) {
        await user.set({ [name]: typed });
        assert.deepEqual(await user.control(name).boundingBox(), before, `${name}: ${typed}`);
      }
      const { y } = await page.locator("#glance").boundingBox();
      assert.ok(y >= 0 && y < before.y);
      assert.equal(await user.text("#glance b"), await user.text("#plain"));
    }
  });

  test("nothing scrolls sideways on a phone", async (user, page) => {
    const assertFits = async (what) =>
      assert.equal(await page.$eval("html", (all) => all.scrollWidth - all.clientWidth), 0, what);
    await page.setViewportSize({ width: 360, height: 740 });
    await user.visit();
    for (const question of QUESTIONS) {
      await user.set({ question });
      await assertFits(question);
    }
    await user.set({ question: "money" });
    const long = "w".repeat(120);
    await user.choose(write(`symbol,day,${long}\n${long},1,2\n${long},2,3\n`, `${long}.csv`));
    await assertFits("long names");
    await user.set({ price: "symbol" });
    await assertFits("an error");
  });
};
