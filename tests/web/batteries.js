// A battery that trades: units, row lengths and cycles, by hand.
"use strict";

const assert = require("node:assert/strict");
const { assertNear, assertTotal, write } = require("./native");

const hours = (...prices) =>
  `time,price\n${prices.map((price, hour) => `2023-03-01 0${hour}:00,${price}`).join("\n")}`;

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

  test("whole dates of periods need no minutes", async (user) => {
    const rows = [24, 24, 48, 48].flatMap((count, date) =>
      Array.from({ length: count }, (_, row) => `2023-03-1${date},${row + 1},10`),
    );
    await user.choose(write(["date,period,price", ...rows, "2023-03-14,1,50"].join("\n")));
    await user.set({ question: "battery", efficiency: 100 });
    await assertTotal(user, (50 - 10) / 2);
    assertNear(await user.figure("period"), 4 + 1 / 48);
    await user.set({ cycles_a_day: 0.01 });
    assertNear(await user.figure(), 0.01 * (4 + 1 / 48) * 4 * (50 - 10));
  });

  test("blank prices do not lengthen the rows beside them", async (user) => {
    await user.choose(write(hours(10, "", 50, "", 50)));
    await user.set({ question: "battery", efficiency: 100 });
    await assertTotal(user, 40);
  });

  test("neither they nor copies count towards the cycles", async (user) => {
    await user.choose(write(`${hours(10, "", 50, 50)}\n2023-03-01 03:00,50`));
    await user.set({ question: "battery", efficiency: 100, cycles_a_day: 1 });
    await assertTotal(user, (3 / 24) * 4 * 40);
  });

  test("periods that change length count for their own time", async (user) => {
    const rows = [24, 24, 96, 96].flatMap((count, date) =>
      Array.from(
        { length: count },
        (_, row) => `2023-03-1${date},${row + 1},${row < count / 2 ? 10 : 30}`,
      ),
    );
    await user.choose(write(["date,period,Price (EUR/MWh)", ...rows].join("\n")));
    await user.set({ question: "battery", efficiency: 100, wear: 1 });
    await assertTotal(user, 4 * 4 * 19);
    assertNear(await user.figure("period"), 4);
    assertNear(await user.figure("year"), 365 * 4 * 19);
    assert.equal(await user.text("#total"), "304.00 EUR");
    assert.match(await user.text("#settings"), /Round trip, %: 100 · Wear, per MWh: 1$/);
  });

  test("Unix times are passed as such, and typed minutes go when they are not needed", async (user) => {
    await user.choose(write("n,time,price\n1,1700000000,10\n2,1700001800,50\n"));
    await user.set({ day: "n", price: "price", question: "battery", efficiency: 100, minutes: 15 });
    await assertTotal(user, 10);
    await user.set({ day: "time" });
    await assertTotal(user, 20);
    assert.match(await user.text("#sql"), /'dates', 'unix'/);
    assert.ok(await user.control("minutes").isHidden());
  });

  test("cycles are an average, so unequal levels make no free energy", async (user) => {
    const rows = [1, 2, 3].map((day) => `2023-03-0${day},10`);
    await user.choose(write(["day,price", ...rows].join("\n")));
    await user.set({ question: "battery", efficiency: 100, initial: 4, final: 0, cycles_a_day: 1 });
    await assertTotal(user, 4 * 10);
    assert.match(await user.text("#sql"), /'max_cycles', 3,/);
  });

  test("own SQL solves each date alone", async (user) => {
    const rows = ["01 22:00,10", "01 23:00,20", "02 00:00,50", "02 01:00,90"];
    await user.choose(write(["time,price", ...rows.map((row) => `2023-03-${row}`)].join("\n")));
    const gains =
      await user.runSql(`SELECT round(max_profit_by(price, time, 'capacity', 1, 'power', 1,
      'max_cycles', 1)) FROM prices GROUP BY date(time)`);
    assert.deepEqual(gains.map(Number), [20 - 10, 90 - 50]);
  });

  test("periods with an ask, and under a limit on cycles", async (user) => {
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
    await user.set({ cycles_a_day: 6 });
    await assertTotal(user, 2 * (90 - 11));
    assert.match(await user.readAt(0), /ask 11/);
  });
};
