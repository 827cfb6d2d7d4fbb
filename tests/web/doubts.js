// A doubt takes the total's place until it is answered. The totals are sums of rises.
"use strict";

const assert = require("node:assert/strict");
const { assertTotal, write } = require("./native");

const days = (header, ...rows) =>
  [header, ...rows.map((row, day) => `2024-03-1${day},${row}`)].join("\n");
const TURNS = days("Date,Ticker Symbol,Close", "A,10", "3Z,100", "A,14", "3Z,107");
const SPLIT = days("Date,Close,Adj Close", "400,100", "412,103", "102,102", "104,104");
const ZERO = days("Date,Close", 30, "0.0", 30.5, 30.25);
const HEADED = days("Date,Symbol,Close", "AA,1", ",4", "BB,50", ",57");
const HOURS = "2024-03-04 00:00,10\n2024-03-04 01:00,14\n";
const BATTERY = { question: "battery", efficiency: 100 };

// The file, the controls, the question, the answer, and the total then.
const DOUBTS = {
  "a heading in another unit": [
    `time,Price EUR/MWh\n${HOURS}`,
    { ...BATTERY, price_unit: "per kWh" },
    /says MWh/,
    { price_unit: "per MWh" },
    4,
  ],
  "a heading in cents": [
    `time,Price ct/kWh\n${HOURS}`,
    { ...BATTERY, price_unit: "per kWh" },
    /says cents per kWh/,
    { price_unit: "cents per kWh" },
    40,
  ],
  "values that take turns": [TURNS, {}, /“A” and “3Z” take turns/, { symbols: "Ticker Symbol" }, 4],
  "a lone column of energy": [
    days("time,Consumption (kWh)", 1, 3),
    {},
    /a home/,
    { price: "Consumption (kWh)" },
    2,
  ],
  "a lone column of volume": [days("Date,Volume", 1, 3), {}, /price/, { price: "Volume" }, 2],
  "a 0 that is no price": [ZERO, {}, /Row 3: the price is 0/, { zeros: "missing" }, 0.5],
  "a 0 that is a price": [ZERO, {}, /what a 0 means/, { zeros: "prices" }, 30.5],
  "a split": [SPLIT, {}, /Row 4: “Close” jumps/, { price: "Adj Close" }, 5],
  "a symbol on its group's first row": [
    HEADED,
    {},
    /Row 3 has no symbol/,
    { blank_symbols: "above" },
    3,
  ],
  "a blank symbol that is another series": [HEADED, {}, /Row 3/, { blank_symbols: "own" }, 0],
};

module.exports = (test) => {
  for (const [name, [text, controls, question, answer, total]] of Object.entries(DOUBTS)) {
    test(name, async (user, page) => {
      await user.choose(write(text));
      await user.set(controls);
      const problem = await user.problem();
      assert.match(problem.text, question);
      assert.deepEqual(
        problem.marked.filter((one) => one in answer),
        Object.keys(answer),
      );
      assert.ok(await page.isVisible(".asks"));
      await user.set(answer);
      await assertTotal(user, total);
    });
  }

  test("a doubt that is waved away is named in the result", async (user) => {
    for (const [text, total] of [
      [SPLIT, 14],
      [TURNS, 183],
    ]) {
      await user.choose(write(text));
      await user.answer("It is right as it is");
      await assertTotal(user, total);
      assert.match(await user.text("#basis"), /You said that this is right/);
    }
  });

  test("a 0 among prices near it, and a dividend, raise no doubt", async (user) => {
    await user.choose(write(days("Date,Close", 0, 1, 50, 90)));
    await assertTotal(user, 90);
    await user.choose(write(days("Date,Close,Adj Close", "100,98", "103,103")));
    await assertTotal(user, 3);
  });

  test("blank symbols are read again when the answer changes", async (user) => {
    await user.choose(write(HEADED.replace("Symbol", "Desk")));
    assert.match((await user.problem()).text, /each head some rows/);
    await user.set({ symbols: "Desk", blank_symbols: "above" });
    assert.deepEqual(await user.cells("#totals td"), ["BB", "7", "AA", "3"]);
    await user.set({ blank_symbols: "own" });
    await assertTotal(user, 0);
  });

  test("two meters that take turns", async (user) => {
    const rows = ["0:00,East,1", "1:00,West,9", "2:00,East,1", "3:00,West,9"];
    await user.choose(
      write(`Time,Meter,Use\n${rows.map((row) => `2024-03-04 0${row}`).join("\n")}`),
    );
    await user.set({
      question: "home",
      columns: "load and solar",
      load: "Use",
      meter_unit: "kWh",
      import_price: 0.5,
      export_price: 0,
    });
    assert.match((await user.problem()).text, /take turns in “Meter”/);
    await user.answer("It is right as it is");
    assert.equal(await user.figure("bill"), 10);
  });

  test("another symbol's doubt keeps its total out of the table", async (user) => {
    await user.choose(write(days("Date,Symbol,Close", "A,1", "A,4", "B,30", "B,0", "B,31")));
    assert.match((await user.cells("#totals td")).join(), /^B,No total. Row 5.*,A,3$/);
  });
};
