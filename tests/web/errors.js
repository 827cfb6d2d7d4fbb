// Each problem marks the control that cures it, and a bad file gets a clear message.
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
const BATTERY = { question: "battery", efficiency: 100 };
const days = (...prices) =>
  `day,price\n${prices.map((price, day) => `2023-03-1${day},${price}`).join("\n")}`;
const hours = (...prices) =>
  `time,price\n${prices.map((price, hour) => `2023-03-01 0${hour}:00,${price}`).join("\n")}`;
const times = (date, ...clocks) =>
  `time,price\n${clocks.map((clock, row) => `${date} ${clock},${row}`).join("\n")}`;
const periods = (...counts) => {
  const rowsOf = (count, date) =>
    Array.from({ length: count }, (_, row) => `2023-03-1${date},${row + 1},${date + 1}`);
  return ["date,period,price", ...counts.flatMap(rowsOf)].join("\n");
};

// The file, the settings that go wrong, what is said, the cure, and the total then.
const CURES = {
  "a thousands comma": ["day;price\n1;1,250\n2;1,750\n", {}, /“1,250”/, { decimal: "," }, 0.5],
  "a thousands point": [days(970, "1.020"), {}, /“1.020”/, { decimal: "," }, 50],
  "an order of dates": [
    "day,price\n01/02/2023,5\n02/01/2023,3\n",
    {},
    /order/,
    { dates: "mdy" },
    0,
  ],
  "dates in digits": ["day,price\n31012023,3\n01022023,5\n", {}, /order/, { dates: "dmy" }, 2],
  "dates in digits, with times": [
    "day,time,price\n31012023,10:00,3\n31012023,11:00,4\n01022023,10:00,6\n",
    {},
    /“31012023”/,
    { dates: "dmy" },
    3,
  ],
  "dates in digits, and a bad price": [
    "day,price\n31012023,3\n01022023,?\n02022023,5\n",
    { dates: "dmy" },
    /Row 3.*not a number\. Mend/,
    { leave_out: true },
    2,
  ],
  "thousands points on every row": [days("18.250", "18.310"), {}, /“18.250”/, { decimal: "," }, 60],
  "thousands or 32nds": [days("110'165", "111'005"), {}, /“110'165”.*32nds/, { decimal: "." }, 840],
  "Unix time": [
    "unix,close\n1700000000000,8\n1700000060000,2\n1700000120,5\n",
    {},
    /Unix/,
    { dates: "unix" },
    3,
  ],
  "no sure price": ["day,open,volume\n1,1,10\n2,3,90\n", {}, /price/, { price: "open" }, 2],
  "two closes": ["day,close,close\n1,1,10\n2,3,90\n", {}, /price/, { price: "close" }, 2],
  "no header": ["2023-03-01,1,10\n2023-03-02,3,90\n", {}, /price/, { price: "column_2" }, 2],
  "days that disagree": [
    "a,b,price\n2023-03-01,2023-05-02,1\n2023-03-02,2023-05-01,4\n",
    {},
    /day/,
    { day: "a" },
    3,
  ],
  "a date in parts": [
    "Month,Year,n,Price\n11,2023,1,1\n12,2023,2,4\n1,2024,3,9\n",
    {},
    /day/,
    { day: "n" },
    8,
  ],
  "an unreadable close": [
    "day,close,n\n1,1 oz,5\n2,2 oz,9\n",
    {},
    /Row 2.*“1 oz”/,
    { price: "n" },
    4,
  ],
  "two places": [HUBS.replace("hub", "at"), {}, /Rows 2 and 3 share/, { symbols: "at" }, 1],
  ticks: ["time,k,price\n10:00,2,5\n10:00,1,1\n", {}, /share/, { time: "k" }, 4],
  "a bad price": [days(1, 4, "#REF!", 6), {}, /Row 4.*“#REF!”/, { leave_out: true }, 5],
  "bad prices": [days("x", 4, "y", 6, "z"), {}, /Row 2.*2 more rows/, { leave_out: true }, 2],
  "a bad first day": [
    "day,price\nsoon,0\n2023-03-01,1\n2023-03-02,3\n",
    {},
    /Row 2.*“soon”/,
    { leave_out: true },
    2,
  ],
  "a bad last day": [
    `${days(1, 3)}\n2023-02-30,9`,
    {},
    /Row 4.*“2023-02-30”/,
    { leave_out: true },
    2,
  ],
  "a missing day": [`${days(1, 3)}\n,9`, {}, /Row 4.*missing/, { leave_out: true }, 2],
  "another separator": [
    `${days(1, 3)}\n2023-03-20;9`,
    {},
    /Row 4 has 1 cell/,
    { leave_out: true },
    2,
  ],
  "a stray separator": [
    "day,price,note\n1,998.5,\n2,1,001.5,\n3,999,\n",
    {},
    /Row 3 has 4/,
    { leave_out: true },
    0.5,
  ],
  "a return from 0": [
    days(0, 2, 3),
    { question: "return" },
    /Row 2.*above 0/,
    { leave_out: true },
    0.5,
  ],
  "no minutes": [RISE, BATTERY, /minutes/, { minutes: 30 }, 2],
  "blank rows between all prices": [
    hours(1, "", 1, "", 1, "", 1, "", 5),
    BATTERY,
    /fill it down/,
    { minutes: 60 },
    4,
  ],
  "periods that do not fit a date": [
    periods(24, 24, 30),
    BATTERY,
    /2023-03-12 has 30/,
    { minutes: 30 },
    8,
  ],
  "no capacity": [HALF_HOURS, { ...BATTERY, capacity: "" }, /is empty/, { capacity: 0.25 }, 1],
  "no power": [HALF_HOURS, { ...BATTERY, power: "" }, /is empty/, { power: 2 }, 4],
  "no round trip": [HALF_HOURS, { ...BATTERY, efficiency: "" }, /is empty/, { efficiency: 100 }, 2],
  "a fraction for a percentage": [
    HALF_HOURS,
    { ...BATTERY, efficiency: 0.9 },
    /type 90/,
    { efficiency: 100 },
    2,
  ],
  "over 100%": [HALF_HOURS, { ...BATTERY, efficiency: 120 }, /100%/, { efficiency: 100 }, 2],
  "a level above the capacity": [
    HALF_HOURS,
    { ...BATTERY, initial: 9 },
    /above/,
    { initial: 0 },
    2,
  ],
  "a level out of reach": [HALF_HOURS, { ...BATTERY, final: 4 }, /cannot get/, { final: "" }, 2],
  "negative wear": [HALF_HOURS, { ...BATTERY, wear: -1 }, /negative/, { wear: "1,5" }, 1.25],
  "a huge fee": [RISE, { fee: 1e20 }, /too large/, { fee: 1 }, 3],
  "a fee of two readings": [RISE, { fee: "1,250" }, /1250 or 1.25/, { fee: "1,25" }, 2.75],
  "a fee in words": [RISE, { fee: "1 3" }, /plain number/, { fee: 1 }, 3],
  "a huge commission": [RISE, { commission: 150 }, /100%/, { commission: "" }, 4],
  "half a trade": [RISE, { max_trades: 0.5 }, /whole/, { max_trades: 1 }, 4],
  "holds that clash": [RISE, { max_hold: 1, min_hold: 2 }, /hold/, { min_hold: "" }, 4],
  "words as days": ["day,price,note\n1,1,up\n2,3,on\n", { day: "note" }, /“up”/, { day: "day" }, 2],
};

async function assertProblem(user, message) {
  const { text, marked } = await user.problem();
  assert.match(text, message);
  assert.doesNotMatch(text, /GROUP BY|WHERE|rowid|max_|'\w+'/, "SQL's words");
  return marked;
}

module.exports = (test) => {
  for (const [name, [text, wrong, message, cure, total]] of Object.entries(CURES)) {
    test(name, async (user, page) => {
      await user.choose(write(text));
      await user.set(wrong);
      const marked = await assertProblem(user, message);
      assert.ok(marked.includes(Object.keys(cure)[0]), `it marks ${marked}`);
      await user.set(cure);
      await assertTotal(user, total);
      assert.equal(await page.locator("[aria-invalid]").count(), 0);
    });
  }

  test("a bad cell deep in a file is shown, and then left out", async (user, page) => {
    const rows = Array.from({ length: 3000 }, (_, day) => `${day},${day === 1998 ? "?" : day}`);
    await user.choose(write(`day,price\n${rows.join("\n")}`));
    assert.deepEqual(await user.cells("#grid .fault :is(th, .bad)"), ["2000 ⚠", "?"]);
    await page.click("text=Leave them out");
    await user.settle();
    await assertTotal(user, 2999);
    assert.deepEqual(await user.cells("#grid .left-out th"), ["2000 left out: unreadable"]);
    await user.choose(write(days(1, "?")));
    await assertProblem(user, /Row 3/);
  });

  test("text that does not decode points to the encoding", async (user) => {
    const text = "Tag;Stück;Kurs\n2023-03-01;900;3 £\n2023-03-02;100;5 £\n";
    for (const [encoding, written] of [
      ["Windows-1252", "latin1"],
      ["UTF-16LE", "utf16le"],
    ]) {
      await user.choose(write(Buffer.from(text, written)));
      assert.deepEqual(await assertProblem(user, /encoding/), ["encoding"]);
      await user.set({ encoding });
      assert.equal(await user.figure(), 2);
      assert.match(await user.text("#import-sql"), /cannot/);
    }
  });

  test("digits that are in order either way need no control, and stay numbers", async (user) => {
    await user.choose(write("day,price\n01012023,3\n02012023,5\n"));
    await assertTotal(user, 2);
    assert.deepEqual(await user.cells("#details td:nth-child(4)"), ["2012023"]);
  });

  test("what only the file can cure says how, and that cures it", async (user) => {
    const ticks = ["10:00:00,10", "10:00:00,11", "10:00:01,10.5"].map((row) => `2024-03-04,${row}`);
    await user.choose(write(`date,time,price\n${ticks.join("\n")}`));
    await assertProblem(user, /Rows 2 and 3 share.*number the rows in a new column/);
    await user.choose(
      write(`date,time,price,n\n${ticks.map((row, n) => `${row},${n}`).join("\n")}`),
    );
    await user.set({ time: "n", price: "price" });
    await assertTotal(user, 1);

    await user.choose(write(HUBS.replace("hub", "at")));
    assert.doesNotMatch((await user.problem()).text, /ticks/);

    await user.choose(write("date,price\n113/02/27,3\n113/02/29,5\n"));
    await assertProblem(user, /“113\/02\/27” needs its year in full/);
    await user.choose(write("date,price\n2024/02/27,3\n2024/02/29,5\n"));
    await assertTotal(user, 2);
  });

  test("the hour that repeats needs no control", async (user) => {
    await user.choose(write(`time,price\n${REPEATED.join("\n")}`));
    await assertTotal(user, 3);
    await user.choose(write(`time,price\n${[...REPEATED].reverse().join("\n")}`));
    await assertTotal(user, 3);
    await user.choose(write(ZONES));
    await assertTotal(user, 6);
  });

  test("where the extension asks for a zone, the page asks for offsets", async (user) => {
    const night = (...clocks) => times("2022-10-30", ...clocks);
    for (const [text, controls, message] of [
      [night("00:00Z", "01:00"), {}, /is a local time/],
      [night("01:50", "02:10", "02:20", "02:15", "02:25", "03:10"), {}, /steps back to .* 02:15/],
      [night("01:45", "02:00", "02:15", "02:15", "02:30", "03:15"), {}, /Rows 4 and 5 share/],
      [night("05:00", "06:00", "07:00", "08:00", "09:00", "09:30"), BATTERY, /30 minutes later/],
    ]) {
      await user.choose(write(text));
      await user.set(controls);
      await assertProblem(user, message);
      await assertProblem(user, /give every time its offset/);
    }
  });

  test("files that cannot be read, and then one that can", async (user) => {
    const limit = Number(await user.text("#size-limit"));
    const oversized = write("", "oversized.csv");
    fs.truncateSync(oversized, limit * 1e6 + 1);
    await user.choose(oversized);
    await assertProblem(user, new RegExp(`the limit is ${limit} MB`));
    for (const [content, message] of [
      ["", /is empty/],
      [" \n\n", /is empty/],
      [Buffer.from([0x50, 0x4b, 3, 4, 0, 0, 0xff]), /save it as CSV/],
      ["day,price\n", /No row below the header/],
      ["Dear reader,\nthis is a letter.\n", /No row below the header/],
      ['day,price\n1,2\n2,3\n3,"4\n4,5\n', /quotes are broken in row 4/],
    ]) {
      await user.choose(write(content));
      await assertProblem(user, message);
    }
    await user.choose(write(RISE));
    await assertTotal(user, 4);
  });
};
