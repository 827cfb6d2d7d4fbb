// Each error stands beside the control that cures it, and a bad file gets a clear message.
"use strict";

const assert = require("node:assert/strict");
const fs = require("node:fs");
const { assertTotal, write } = require("./native");

const RISE = "day,price\n1,10\n2,14\n";
const HALF_HOURS = "time,price\n2023-03-01 00:00,10\n2023-03-01 00:30,14\n2023-03-01 01:00,12\n";
const HOURS = ["01:00,9", "02:00,8", "02:30,7", "02:00,2", "02:30,1", "03:00,4"];
const REPEATED = HOURS.map((row) => `2022-10-30 ${row}`);
const ZONES = `period,price
30/10/2022 01:00:00 - 30/10/2022 02:00:00 (CEST),1
30/10/2022 02:00:00 (CEST) - 30/10/2022 02:00:00 (CET),7
30/10/2022 02:00:00 (CET) - 30/10/2022 03:00:00,4
`;
const HUBS = `time,hub,price
2023-03-01 10:00,E,1
2023-03-01 10:00,W,50
2023-03-01 11:00,E,2
2023-03-01 11:00,W,57
`;
const BATTERY = { question: "battery", minutes: 60, efficiency: 100 };

// The file, the settings that go wrong, the control that cures it, its value, and the total then.
const CURES = {
  "a decimal mark": ["day;price\n1;1,250\n2;1,750\n", {}, "decimal", ",", 0.5],
  "an order of dates": ["day,price\n01/02/2023,5\n02/01/2023,3\n", {}, "dates", "mdy", 0],
  "Unix time": [
    "unix,close\n1700000000000,8\n1700000060,2\n1700000120000,5\n",
    {},
    "dates",
    "unix",
    3,
  ],
  "two hubs": [HUBS, {}, "symbols", "hub", 1],
  "other minutes": [HALF_HOURS, BATTERY, "minutes", "", 2],
  "no minutes": [RISE, { ...BATTERY, minutes: "" }, "minutes", 30, 2],
  "no capacity": [RISE, { ...BATTERY, capacity: "" }, "capacity", 0.5, 2],
  "no power": [RISE, { ...BATTERY, power: "" }, "power", 2, 8],
  "a level above the capacity": [RISE, { ...BATTERY, initial: 9 }, "initial", 0, 4],
  "huge wear": [RISE, { ...BATTERY, wear: 1e20 }, "wear", 1, 3],
  "a huge fee": [RISE, { fee: 1e20 }, "fee", 1, 3],
  "half a trade": [RISE, { max_trades: 0.5 }, "max_trades", 1, 4],
  "holds that clash": [RISE, { max_hold: 1, min_hold: 2 }, /m.._hold/, "", 4],
  "words as prices": ["day,price,note\n1,1,up\n2,3,on\n", { price: "note" }, "price", "price", 2],
  "words as days": ["day,price,note\n1,1,up\n2,3,on\n", { day: "note" }, "day", "day", 2],
};

async function assertProblem(user, message) {
  assert.match(await user.text("#problem:not([hidden]) #problem-text"), message);
  assert.ok(await user.page.isHidden("#answer"));
}

module.exports = (test) => {
  for (const [name, [text, wrong, cure, value, total]] of Object.entries(CURES)) {
    test(name, async (user, page) => {
      await user.choose(write(text));
      await user.set(wrong);
      await assertProblem(user, /^Change “/);
      const marked = "label:has(+ #cure:visible) [aria-invalid][aria-describedby=cure]";
      const control = await page.getAttribute(marked, "name");
      assert.match(control, new RegExp(cure));
      await user.set({ [control]: value });
      await assertTotal(user, total);
      assert.equal(await page.locator("#cure, [aria-invalid]").count(), 0);
    });
  }

  test("the hour that repeats needs no control", async (user) => {
    await user.choose(write(`time,price\n${REPEATED.join("\n")}`));
    await assertTotal(user, 3);
    await user.choose(write(`time,price\n${[...REPEATED].reverse().join("\n")}`));
    await assertTotal(user, 3);
    await user.choose(write(ZONES));
    await assertTotal(user, 6);
  });

  test("ticks that share a time go in the order that is chosen", async (user) => {
    await user.choose(write("time,price\n2023-03-01 10:00,1\n2023-03-01 10:00,5\n"));
    await assertProblem(user, /two prices/);
    await user.set({ tiebreak: "rowid" });
    await assertTotal(user, 4);
    await user.set({ tiebreak: "-rowid" });
    await assertTotal(user, 0);
  });

  test("a percentage is refused in percent", async (user) => {
    await user.choose(write(RISE));
    await user.set({ question: "battery", efficiency: 120 });
    assert.match(await user.text("#cure"), /100%/);
    await user.set({ efficiency: 90, commission: 150 });
    assert.match(await user.text("#cure"), /100%/);
  });

  test("files that cannot be read, and then one that can", async (user, page) => {
    const limit = Number(await user.text("#size-limit"));
    const oversized = write("", "oversized.csv");
    fs.truncateSync(oversized, limit * 1e6 + 1);
    await user.choose(oversized);
    await assertProblem(user, new RegExp(`the limit is ${limit} MB`));
    for (const [content, message] of [
      ["", /is empty/],
      [" \n\n", /is empty/],
      [Buffer.from([0x50, 0x4b, 3, 4, 0, 0, 0xff]), /is binary/],
      [Buffer.from(RISE, "utf16le"), /UTF-8/],
      ["day,price\n", /No column of days/],
      ["Dear reader,\nthis is a letter.\n", /No column of days/],
      ["day,price,note\n2023-03-01,998.5,\n2023-03-02,1,001.5,\n2023-03-03,997,\n", /Row 3 has/],
      ['day,price\n1,2\n2,3\n3,"4\n4,5\n', /quotes are broken in row 4/],
    ]) {
      await user.choose(write(content));
      await assertProblem(user, message);
      assert.ok(await page.isHidden("#preview-card"));
      assert.deepEqual(await user.cells("[name=price] option"), [], "the last file's columns");
    }
    await user.choose(write(RISE));
    await assertTotal(user, 4);
  });
};
