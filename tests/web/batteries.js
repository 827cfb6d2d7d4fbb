// Batteries: units, a home's tariffs, and limits, by hand or against the native extension.
"use strict";

const assert = require("node:assert/strict");
const { assertTotal, shell, write } = require("./native");

const hours = (...prices) =>
  `time,price\n${prices.map((price, hour) => `2023-03-01 0${hour}:00,${price}`).join("\n")}`;

/** Three days of half hours across a month's end, in kWh, with a price per kWh. */
const METER = Array.from({ length: 144 }, (_, row) => ({
  time: new Date(Date.UTC(2023, 4, 30, 0, 30 * row)).toISOString().slice(0, 16),
  used: (2 + ((row * 7) % 9)) / 10,
  made: Math.max(0, 10 - Math.abs((row % 48) - 24)) / 4,
  spot: (5 + ((row * 11) % 23)) / 100,
}));

const HOME = {
  question: "home",
  load: "used",
  solar: "made",
  meter_unit: "kWh",
  import_kind: "fixed",
  import_price: 30,
  export_kind: "fixed",
  export_price: 8,
  tariff_unit: "cents per kWh",
  size_unit: "kWh",
  capacity: "13,5",
  power: 3,
  efficiency: 90,
};

function meterFile(header, cells) {
  return write([header, ...METER.map((row) => cells(row).join(";"))].join("\n"));
}

const plainMeter = () => meterFile("time;used;made", ({ time, used, made }) => [time, used, made]);

/** The saving on METER itself, with no file and no conversion. */
function native({ sell = "0.08", buy = "0.3", more = "", capacity = 13.5, group = "NULL" } = {}) {
  const rows = METER.map(({ time, used, made, spot }) => `('${time}', ${used}, ${made}, ${spot})`);
  return shell(
    ".load ./build/max_profit",
    `WITH meter(time, used, made, spot) AS (VALUES ${rows.join()})
    SELECT sum(saving) FROM (SELECT max_profit_by(${sell}, time, 'ask', ${buy}, 'load', used, 'solar', made,
      'capacity', ${capacity}, 'power', 3, 'efficiency', 0.9, 'minutes', 30 ${more}) AS saving
    FROM meter GROUP BY ${group});`,
  );
}

function assertNear(actual, expected) {
  assert.ok(
    Math.abs(actual - expected) <= 1e-9 * Math.abs(expected),
    `${actual} is not ${expected}`,
  );
}

async function assertSaving(user, expected) {
  assertNear(await user.figure(), expected);
  await assertTotal(user, await user.figure());
}

function bars(page, id) {
  return page.$$eval(`#${id} tr`, (rows) =>
    rows.map((row) => [row.firstChild.textContent, Number(row.lastChild.title)]),
  );
}

const NIGHT = { import_kind: "night", import_day: 35, import_night: 12, night_from: "22:30" };
const AT_NIGHT = "CASE WHEN substr(time, 12) BETWEEN '06:00' AND '22:00' THEN 0.35 ELSE 0.12 END";

// The controls besides HOME, and the native call.
const HOMES = {
  "a night price": [NIGHT, { buy: AT_NIGHT }],
  "charging from solar only": [
    { ...NIGHT, charge_from: "solar" },
    { buy: AT_NIGHT, more: ", 'charge_from', 'solar'" },
  ],
  "grid limits": [
    { ...NIGHT, import_limit: 1, export_limit: 0.5, discharge_to: "load" },
    { buy: AT_NIGHT, more: ", 'import_limit', 1, 'export_limit', 0.5, 'discharge_to', 'load'" },
  ],
  "wear in cents": [{ wear: 4 }, { more: ", 'fee', 0.04" }],
  "cycles in all": [{ max_cycles: 1 }, { more: ", 'max_cycles', 1" }],
  "cycles on each day": [
    { max_cycles: 0.25, cycles_per: "day" },
    { more: ", 'max_cycles', 0.25", group: "date(time)" },
  ],
};

module.exports = (test) => {
  test("a battery has no total until its units are chosen, and they convert", async (user) => {
    await user.choose(write(hours(20, 120)));
    await user.change("question", "battery");
    await user.set({ capacity: 5, power: 5, efficiency: 100 });
    assert.deepEqual((await user.problem()).marked, ["price_unit"]);
    await user.set({ price_unit: "per MWh" });
    assert.deepEqual((await user.problem()).marked, ["size_unit"]);
    for (const [size_unit, price_unit, total] of [
      ["kWh", "per MWh", 0.5],
      ["kWh", "cents per kWh", 5],
      ["MWh", "cents per MWh", 5],
      ["MWh", "per kWh", 500000],
    ]) {
      await user.set({ size_unit, price_unit });
      await assertTotal(user, total);
    }
    await user.choose(write(hours(20, 120)));
    assert.deepEqual((await user.problem()).marked, ["price_unit"]);
  });

  test("minutes are asked for only where needed, and stay with their file", async (user) => {
    await user.choose(write("date,period,price\n2023-03-01,1,10\n2023-03-01,2,50\n"));
    await user.set({ question: "battery", efficiency: 100, minutes: 15 });
    await assertTotal(user, 10);
    assertNear(await user.figure("period"), 30 / 1440);
    await user.choose(write(hours(10, 50)));
    await user.set({ question: "battery" });
    await assertTotal(user, 40);
    assert.ok(await user.control("minutes").isHidden());
    assertNear(await user.figure("year"), (40 * 8760) / 2);
    assertNear(await user.figure("cycles"), 1 / 4);
  });

  test("whole dates of periods need no minutes, unless each is solved alone", async (user) => {
    const rows = [24, 24, 48, 48].flatMap((count, date) =>
      Array.from({ length: count }, (_, row) => `2023-03-1${date},${row + 1},10`),
    );
    await user.choose(write(["date,period,price", ...rows, "2023-03-14,1,50"].join("\n")));
    await user.set({ question: "battery", efficiency: 100 });
    await assertTotal(user, (50 - 10) / 2);
    assertNear(await user.figure("period"), 4 + 1 / 48);
    await user.set({ max_cycles: 1, cycles_per: "day" });
    assert.deepEqual((await user.problem()).marked, ["minutes"]);
  });

  test("blank prices do not lengthen the rows beside them", async (user) => {
    await user.choose(write(hours(10, "", 50, "", 50)));
    await user.set({ question: "battery", efficiency: 100 });
    await assertTotal(user, 40);
  });

  test("a home's result says what may mislead", async (user) => {
    const meter = (second) => write(`time,used (Wh),made\n2023-03-01 12:00,0,1\n${second},1,0\n`);
    const home = { ...HOME, load: "used (Wh)" };
    await user.choose(meter("2023-03-02 12:00"));
    await user.set(home);
    for (const warning of [/rows last over an hour/, /says Wh, but the unit chosen is kWh/])
      assert.match(await user.text("#basis"), warning);
    await user.choose(meter("2023-03-01 13:00"));
    await user.set({ ...home, meter_unit: "Wh" });
    const basis = await user.text("#basis");
    assert.doesNotMatch(basis, /⚠/);
    assert.match(basis, /has 13\.5 kWh, 3 kW and a round trip of 90%.*other seasons/);
  });

  test("a home's battery charges and discharges, in its own unit", async (user) => {
    await user.choose(write("time,used,made\n2023-03-01 12:00,0,1\n2023-03-01 13:00,1,0\n"));
    await user.set({ ...HOME, efficiency: 100 });
    assert.match(await user.readAt(0), /· charge 1 kWh · level 1 kWh · equity 0$/);
    assert.match(await user.readAt(1), /· discharge 1 kWh · level 0 kWh · equity 0\.22$/);
    assert.equal(
      (await user.cells("#details th")).join(),
      "day,export price,import price,charged,delivered,level,cash",
    );
    assert.equal(
      (await user.cells("#details tr:last-child td")).join(),
      "2023-03-01 13:00:00,0.08,0.3,0,1,0,0.3",
    );
  });

  test("a meter's file with no prices, by month and by size", async (user, page) => {
    await user.choose(plainMeter());
    for (const [name, value] of Object.entries(HOME).slice(0, 10)) {
      await user.problem();
      await user.set({ [name]: value });
    }
    await user.set(HOME);
    await assertSaving(user, native());
    assertNear(await user.figure("period"), 3);
    const [may, june] = await bars(page, "months");
    assert.deepEqual([may[0], june[0]], ["2023-05", "2023-06"]);
    assertNear(may[1] + june[1], native());
    const sizes = await bars(page, "sizes");
    assert.equal(sizes.length, 6);
    for (const [size, saving] of sizes) assertNear(saving, native({ capacity: parseFloat(size) }));
  });

  for (const [name, [controls, call]] of Object.entries(HOMES))
    test(`a home with ${name}`, async (user, page) => {
      await user.choose(plainMeter());
      for (const [control, value] of Object.entries({ ...HOME, ...controls }))
        if (await user.control(control).first().isVisible()) await user.change(control, value);
      await user.settle();
      await assertSaving(user, native(call));
      assertNear(
        (await bars(page, "months")).reduce((sum, [, saving]) => sum + saving, 0),
        native(call),
      );
      assert.equal((await user.download()).trim().split("\n").length, METER.length + 1);
    });

  test("watts, decimal commas, offsets, and a market's price with a surcharge", async (user) => {
    const comma = (number) => number.toFixed(1).replace(".", ",");
    const cells = ({ time, used, made, spot }) => [
      `${time}+02:00`,
      ...[2000 * used, 2000 * made, 1000 * spot].map(comma),
    ];
    await user.choose(meterFile("time;used;made;spot", cells));
    await user.set({ ...HOME, meter_unit: "W" });
    await user.set({ export_kind: "column", export_column: "spot", price_unit: "per MWh" });
    await user.set({ import_kind: "column", import_column: "spot", import_surcharge: 15 });
    await assertSaving(user, native({ sell: "spot", buy: "spot + 0.15" }));
    await user.set(NIGHT);
    await assertSaving(user, native({ sell: "spot", buy: AT_NIGHT }));
  });

  test("average power follows rows that change their length", async (user) => {
    const times = ["00:00", "01:00", "02:00", "03:00", "04:00", "04:15", "04:30", "04:45", "05:00"];
    const rows = times.map((time, row) => `2023-03-01 ${time},${row ? 1 : 0},${row ? 0 : 9}`);
    await user.choose(write(["time,used,made", ...rows].join("\n")));
    await user.set({ ...HOME, meter_unit: "kW", power: 9, efficiency: 100 });
    await assertSaving(user, (3 + 5 / 4) * (0.3 - 0.08));
  });

  test("a meter's bad and missing cells are named by their rows", async (user) => {
    const rows = ["0,2", "1,0", ",0", "1,err", "1,0", "0,0", "0,0", "0,0", "0,0"];
    await user.choose(
      write(
        `time,used,made\n${rows.map((row, hour) => `2023-03-01 0${hour}:00,${row}`).join("\n")}`,
      ),
    );
    await user.set({ ...HOME, efficiency: 100 });
    assert.match(
      (await user.problem()).text,
      /^Row 4, column “used”: the load is missing. 1 more row/,
    );
    await user.set({ leave_out: true });
    await assertSaving(user, 2 * (0.3 - 0.08));
  });

  test("a meter's running totals get a warning", async (user) => {
    await user.choose(
      meterFile("time;used;made", (row) => [row.time, 900 + METER.indexOf(row), row.made]),
    );
    await user.set(HOME);
    assert.match(await user.text("#basis"), /load never falls/);
  });

  test("periods with an ask, and under a limit for each day", async (user) => {
    const rows = [1, 2].flatMap((day) =>
      [10, 50, 20, 90].map(
        (price, period) => `2023-03-0${day},${period + 1},${price},${price + 1}`,
      ),
    );
    await user.choose(write(["date,period,price,offer", ...rows].join("\n")));
    await user.set({
      question: "battery",
      ask: "offer",
      capacity: 1,
      efficiency: 100,
      minutes: 60,
    });
    await assertTotal(user, 2 * (50 - 11 + (90 - 21)));
    await user.set({ max_cycles: 1, cycles_per: "day" });
    await assertTotal(user, 2 * (90 - 11));
    assert.match(await user.readAt(0), /ask 11/);
  });

  test("the made-up household has a saving in each month", async (user, page) => {
    await page.click("#sample-household");
    await user.settle();
    assertNear(await user.figure("year"), await user.figure());
    assert.equal((await bars(page, "months")).filter(([, saving]) => saving > 0).length, 12);
  });
};
