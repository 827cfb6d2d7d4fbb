// One home's meter in nine kinds of export, read by the controls alone. The figures are those of
// ../shared/cases/README.md, from a simulation and from HiGHS.
"use strict";

const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { assertNear, changeAll, printed } = require("./native");

const FOLDER = path.resolve("../shared/cases/meters");
const BERLIN = "Europe/Berlin";

/** The controls; the bill; and both savings with no standby, and with 25 W. */
const TARIFFS = [
  [
    { import_kind: "fixed", import_price: 0.3, export_kind: "fixed", export_price: 0.08 },
    11.5329,
    [3.3047, 3.3047],
    [2.5957, 2.5957],
  ],
  [
    {
      import_kind: "night",
      import_day: 0.33,
      import_night: 0.18,
      night_from: "23",
      night_to: "7",
      weekends: "night",
      export_kind: "fixed",
      export_price: 0.08,
    },
    8.5632,
    [2.394, 3.5755],
    [1.8538, 3.1425],
  ],
  [
    {
      import_kind: "spot",
      import_factor: 1.2,
      import_surcharge: 0.17,
      export_kind: "spot",
      market_unit: "MWh",
    },
    12.2989,
    [4.0666, 5.7906],
    [3.367, 5.1879],
  ],
];

const pair = (load, solar, meter_unit = "kWh", columns = "load and solar") => ({
  columns,
  load,
  solar,
  meter_unit,
});

/** What a user would choose at once, and then what the page must ask for, in turn. */
const FILES = {
  local: [pair("load kWh", "solar kWh"), { zone: BERLIN }],
  utc: [pair("load kWh", "solar kWh"), { home_zone: BERLIN }],
  utc_unmarked: [{ ...pair("Load (Wh)", "Solar (Wh)", "Wh"), home_zone: BERLIN }, { zone: "UTC" }],
  late_stamps: [pair("load_w", "solar_w", "W"), { home_zone: BERLIN }],
  end_stamped_newest_first: [
    { ...pair("Verbrauch kWh", "Erzeugung kWh"), zone: BERLIN },
    { stamps: "end" },
  ],
  running_totals: [
    pair("load total kWh", "solar total kWh"),
    { home_zone: BERLIN, readings: "totals" },
  ],
  watts_blank_at_night: [
    { ...pair("Load (W)", "PV (W)", "W"), zone: BERLIN, leave_out: true },
    { blanks: "zero" },
  ],
  two_registers: [
    pair("Import T1 kWh", "Export T1 kWh", "kWh", "import and export"),
    { load_2: "Import T2 kWh", solar_2: "Export T2 kWh", home_zone: BERLIN },
  ],
  row_per_direction: [
    {
      direction: "register",
      energy: "kWh",
      ...pair("Import", "Export", "kWh", "import and export"),
    },
    { zone: BERLIN },
  ],
};

async function assertFigures(user, expected) {
  for (const [place, id] of ["bill", "plain", "total"].entries())
    assertNear(await user.figure(id), expected[place], 5.1e-5);
  const commands = (await user.text("#import-sql")).replaceAll(
    '.import "./',
    `.import "${FOLDER}/`,
  );
  const lines = printed(commands, await user.text("#sql"))
    .trim()
    .split("\n");
  assert.equal(lines.length, 1, lines.join("\n"));
  const figures = lines[0].split(/[,;]/).slice(4, 7);
  for (const [place, figure] of figures.entries())
    assertNear(Number(figure), expected[place], 0.00506);
}

async function check(user, page, name) {
  const [first, later] = FILES[name];
  await page.setInputFiles(
    "#file",
    ["spot", name].map((file) => `${FOLDER}/${file}.csv`),
  );
  await page.waitForSelector(`#dropped:has-text("“${name}.csv” is taken as the meter")`);
  await user.settle();
  await changeAll(user, { ...first, efficiency: 90 });
  const asked = Object.entries(later);
  // One file gives all the figures. The others need only show the same local times and instants.
  for (const [controls, bill, ...savings] of name === "local" ? TARIFFS : TARIFFS.slice(1)) {
    await changeAll(user, { ...controls, standby: 0 });
    while (await page.isVisible("#problem")) {
      const { text, marked } = await user.problem();
      const [control, value] = asked.shift() ?? [];
      assert.ok(marked.includes(control), text);
      await user.set({ [control]: value });
    }
    await assertFigures(user, [bill, ...savings[0]]);
    if (name !== "local") continue;
    await user.set({ standby: 25 });
    await assertFigures(user, [bill, ...savings[1]]);
  }
  assert.deepEqual(asked, []);
}

module.exports = (test) => {
  const skip = fs.existsSync(FOLDER) ? undefined : "the meters, since ../shared is not here";
  for (const name of Object.keys(FILES)) test(name, (user, page) => check(user, page, name), skip);
};
