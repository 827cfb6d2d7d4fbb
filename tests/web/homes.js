// A home: its tariffs, limits, questions and views, by hand or against the native extension.
"use strict";

const assert = require("node:assert/strict");
const { assertNear, changeAll, shell, write } = require("./native");

/** Three days of half hours across a month's end, in kWh, with a price per kWh. */
const METER = Array.from({ length: 144 }, (_, row) => ({
  time: new Date(Date.UTC(2023, 4, 30, 0, 30 * row)).toISOString().slice(0, 16),
  used: (2 + ((row * 7) % 9)) / 10,
  made: Math.max(0, 10 - Math.abs((row % 48) - 24)) / 4,
  spot: (5 + ((row * 11) % 23)) / 100,
}));

const HOME = {
  question: "home",
  columns: "load and solar",
  load: "used",
  solar: "made",
  meter_unit: "kWh",
  import_price: 0.3,
  export_price: 0.08,
  kwh: "13,5",
  kw: 3,
  standby: 0,
  efficiency: 90,
};

function meterFile(header, cells) {
  return write([header, ...METER.map((row) => cells(row).join(";"))].join("\n"));
}

const plainMeter = () => meterFile("time;used;made", ({ time, used, made }) => [time, used, made]);

/** The saving on METER itself, with no file and no conversion. */
function native({ sell = "0.08", buy = "0.3", more = "", capacity = 13.5, meter = METER } = {}) {
  const rows = meter.map(({ time, used, made, spot }) => `('${time}', ${used}, ${made}, ${spot})`);
  return shell(
    ".load ./build/max_profit",
    `WITH meter(time, used, made, spot) AS (VALUES ${rows.join()})
    SELECT max_profit_by(${sell}, time, 'ask', ${buy}, 'load', used, 'solar', made,
      'capacity', ${capacity}, 'power', 3, 'efficiency', 0.9, 'minutes', 30 ${more})
    FROM meter;`,
  );
}

const spotFile = (rows = METER) =>
  write(
    [
      "time,Price (EUR/MWh)",
      ...rows.map(({ time, spot }) => `${time}+02:00,${Math.round(1000 * spot)}`),
    ].join("\n"),
    "market.csv",
  );

const NIGHT = {
  import_kind: "night",
  import_day: 0.35,
  import_night: 0.12,
  night_from: "22:30",
  zone: "Europe/Berlin",
};
const AT_NIGHT = "CASE WHEN substr(time, 12) BETWEEN '06:00' AND '22:00' THEN 0.35 ELSE 0.12 END";

// The controls besides HOME, and the native call.
const HOMES = {
  "a night price": [NIGHT, { buy: AT_NIGHT }],
  "charging from solar only": [
    { ...NIGHT, charge_from: "solar" },
    { buy: AT_NIGHT, more: ", 'charge_from', 'solar'" },
  ],
  wear: [{ wear: 0.04 }, { more: ", 'fee', 0.04" }],
  "cycles by the day": [{ cycles_a_day: 0.25 }, { more: ", 'max_cycles', 0.75" }],
};

async function openHome(user, file = plainMeter(), more = {}) {
  await user.choose(file);
  await changeAll(user, { ...HOME, ...more });
}

async function assertAsks(user, text, control) {
  const problem = await user.problem();
  assert.match(problem.text, text);
  assert.ok(problem.marked.includes(control), `${problem.marked} lacks ${control}`);
}

module.exports = (test) => {
  for (const [name, [controls, call]] of Object.entries(HOMES))
    test(`a home with ${name}`, async (user) => {
      await openHome(user, plainMeter(), controls);
      assertNear(await user.figure(), native(call));
    });

  test("a home with grid limits, which its meter's exports pass", async (user) => {
    const limits = { import_limit: 1, export_limit: 0.5, discharge_to: "load" };
    await openHome(user, plainMeter(), { ...NIGHT, ...limits });
    await assertAsks(user, /^The bill counts exports/, "export_limit");
    await user.answer(/It is right/);
    const more = ", 'import_limit', 1, 'export_limit', 0.5, 'discharge_to', 'load'";
    assertNear(await user.figure(), native({ buy: AT_NIGHT, more }));
  });

  test("daily totals that read 0 at midnight are asked about", async (user) => {
    const file = meterFile("time;used;made", (row) => [row.time, METER.indexOf(row) % 48, 0]);
    await openHome(user, file, { readings: "daily totals" });
    await assertAsks(user, /row 50: the totals read 0 as a day ends/, "file");
    await user.answer(/It is right/);
    assertNear(await user.figure("bill"), 3 * 47 * 0.3);
  });

  test("a limit in W, or wear in cents, is asked about", async (user) => {
    await openHome(user, plainMeter(), { wear: 4 });
    await assertAsks(user, /0.05 for 5 cents/, "wear");
    await user.change("wear", "");
    for (const limit of ["discharge_power", "import_limit", "export_limit"]) {
      await user.set({ [limit]: 5000 });
      await assertAsks(user, /a limit is too large.*limits in kW/, limit);
      await user.set({ [limit]: "" });
    }
    assertNear(await user.figure(), native());
  });

  test("one wild reading is named, with a cure that works", async (user) => {
    const lines = METER.map(({ time, used, made }, row) => [time, row === 70 ? 90 : used, made]);
    const file = (rows) => write(["time,used,made", ...rows].join("\n"));
    await openHome(user, file(lines));
    await assertAsks(user, /row 72: a reading is over 100 kW.*delete the two hours/, "file");
    const isKept = (_, row) => row < 68 || row > 72;
    await openHome(user, file(lines.filter(isKept)));
    assertNear(await user.figure(), native({ meter: METER.filter(isKept) }));
  });

  test("by month, by size, and scaled up to a year", async (user) => {
    await openHome(user, plainMeter(), { cost: 6000 });
    assertNear(await user.figure("total-year"), (native() * 365.25) / 3);
    assert.match(await user.text("#figures"), /in 3 days.*a year, scaled up.*needs a year/);
    assert.match(await user.text("#settings"), /Power, kW: 3 · Standby, W: 0 · Round trip, %: 90 /);
    const [may, june] = await user.bars("months");
    assert.deepEqual([may[0], june[0]], ["2023-05", "2023-06"]);
    assertNear(may[2] + june[2], native());
    const sizes = await user.bars("sizes");
    assert.equal(sizes.length, 6);
    for (const [size, , saving] of sizes)
      assertNear(saving, (native({ capacity: parseFloat(size) }) * 365.25) / 3);
  });

  test("the average day and the download", async (user, page) => {
    const rows = ["01 12:00,0.5,2.5", "01 13:00,1.5,0.5", "01 14:00,1,0"].map(
      (row) => `2023-03-${row}`,
    );
    await openHome(user, write(["time,used,made", ...rows].join("\n")), { efficiency: 100 });
    const hour = (number) => user.cells(`#details tbody tr:nth-child(${number + 1}) td`);
    assert.deepEqual(await hour(12), ["12:00", "0.50", "2.50", "2.00", "0.00", "2.00"]);
    assert.deepEqual(await hour(13), ["13:00", "1.50", "0.50", "0.00", "1.00", "1.00"]);
    assert.ok(await page.isVisible("#day-chart canvas"));
    const [headings, , second] = (await user.download()).split("\r\n");
    assert.match(
      headings,
      /Start,Minutes,Load \(kWh\),Solar \(kWh\),Import price,Export price,Bill/,
    );
    assert.equal(second, "2023-03-01 13:00:00,60,1.5,0.5,0.3,0.08,0.3,0,1,1,0.3,0,1,1,0.3");
  });

  test("the made-up household pays back, at each size, with the defaults", async (user, page) => {
    await page.click("#sample-household");
    await user.settle();
    assert.match(await user.text("#sql"), /\(10, 0.88, 5, 5000, 0.025\)/);
    const years = (5000 / (await user.figure("plain-year"))).toFixed(1);
    assert.match(await user.text("#figures div"), new RegExp(`pays back in ${years} years`));
    assert.equal(await user.text("#sizes [aria-current] small"), `${years} years`);
    const noon = () => user.text("#details tbody tr:nth-child(13) td:nth-child(3)");
    const mean = Number(await noon());
    await page.selectOption("#day-month", "2025-06");
    assert.ok(Number(await noon()) > mean);
    await page.selectOption("#day-month", "");
    await user.choose(plainMeter());
    assert.equal(await user.control("import_price").inputValue(), "");
    assert.equal(await user.text("#market_source"), "");
  });

  test("the market's file has its own dialog and its own problems", async (user, page) => {
    await openHome(user, plainMeter(), { import_kind: "spot" });
    await assertAsks(user, /needs the market’s prices/, "market_file");
    const lines = METER.map(({ time, spot }) => `${time};${`${spot}`.replace(".", ",")}`);
    await user.choose(
      write(
        Buffer.from(["Börse", "Zeit;Preis", ...lines, "2023-06-02T00:00;x1"].join("\n"), "latin1"),
        "b.csv",
      ),
      "#market_file",
    );
    await assertAsks(user, /^The market’s file: .*encoding/, "market_encoding");
    await user.set({ market_encoding: "Windows-1252", import_surcharge: 0.15, market_unit: "kWh" });
    await assertAsks(user, /^The market’s file: Row 147/, "market_leave_out");
    assert.ok(await page.isVisible("#market_grid .fault"));
    for (const cure of [/Leave them out/, /Berlin/, /Berlin/]) await user.answer(cure);
    assertNear(await user.figure(), native({ buy: "spot + 0.15" }));
    await user.runSql("UPDATE market SET Preis = '0,15'");
    assertNear(await user.figure(), native());
    await user.choose(spotFile(METER.slice(0, 100)), "#market_file");
    await user.set({ market_unit: "MWh" });
    await assertAsks(user, /row 102: .*no price at 2023-06-01 02:00/, "market_file");
    await user.set({ import_kind: "fixed" });
    assert.match(await user.text("#dropped"), /“market.csv” is used only/);
  });

  test("a meter's file that holds the spot prices serves as the market's too", async (user) => {
    const file = meterFile("time;used;made;price", Object.values);
    await openHome(user, file, { import_kind: "spot", import_surcharge: 0.15 });
    await user.choose(file, "#market_file");
    await user.set({ market_unit: "kWh", zone: "Europe/Berlin", market_zone: "Europe/Berlin" });
    assertNear(await user.figure(), native({ buy: "spot + 0.15" }));
  });

  test("files dropped together are told apart, and none is ignored", async (user, page) => {
    await page.setInputFiles("#file", [spotFile(), plainMeter(), write("x", "third.csv")]);
    await page.waitForSelector("#dropped:has-text('did not open “third.csv”')");
    await user.settle();
    assert.match(await user.text("#market_source"), /^market.csv/);
    await page.click("#swap");
    await user.settle();
    assert.match(await user.text("#source"), /^market.csv/);
  });

  test("a doubt is asked, and its answer lasts until its control changes", async (user) => {
    await openHome(user, plainMeter(), { import_price: 30 });
    await assertAsks(user, /0.30 for 30 cents/, "import_price");
    await user.answer(/It is right/);
    assertNear(await user.figure(), native({ buy: "30" }));
    assert.match(await user.text("#basis"), /You said that this is right/);
    await user.set({ import_price: 31 });
    await assertAsks(user, /0.30 for 30 cents/, "import_price");
    await openHome(
      user,
      meterFile("time;used;made", (row) => [row.time, 900 + METER.indexOf(row), 0]),
    );
    await assertAsks(user, /running totals/, "readings");
    await user.choose(meterFile("time;used;PV (Wh)", ({ time, used, made }) => [time, used, made]));
    await changeAll(user, { ...HOME, solar: "PV (Wh)" });
    await assertAsks(user, /says Wh, but the unit chosen is kWh/, "meter_unit");
  });

  test("a level out of reach, and a missing load, name their controls", async (user) => {
    await openHome(user, plainMeter(), { kw: 0.1, final: 13 });
    await assertAsks(user, /cannot get/, "final");
    await user.choose(
      meterFile("time;used;made", (row) => [row.time, row === METER[2] ? "" : row.used, row.made]),
    );
    await changeAll(user, { final: "", ...HOME });
    await assertAsks(user, /^Row 4, column “used”: the load is missing/, "leave_out");
    await user.answer(/Leave them out/);
    assert.match(await user.text("#basis"), /Left out: 1 unreadable row/);
  });

  test("rows that do not say how long they are ask for it", async (user) => {
    const rows = ["12:00,0.5,1.5", "12:30,1,0", "13:30,1,0"].map((row) => `2023-03-01 ${row}`);
    await openHome(user, write(["time,used,made", ...rows].join("\n")), { efficiency: 100 });
    await assertAsks(user, /how many minutes/, "minutes");
    await user.set({ minutes: 30 });
    assertNear(await user.figure(), 0.3 - 0.08);
  });

  test("a date and a period, under names that stay text", async (user) => {
    const load = `a') OR 1 --"`;
    const cells = (row) => [
      row.time.slice(0, 10),
      (METER.indexOf(row) % 48) + 1,
      row.used,
      row.made,
    ];
    await user.choose(meterFile(`date;period;${load};made`, cells));
    await changeAll(user, { ...HOME, load });
    await user.answer(/Berlin/);
    assertNear(await user.figure(), native());
  });
};
