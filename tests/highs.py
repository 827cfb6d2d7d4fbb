"""highs.py EXTENSION SEED: values batteries on random years of prices, loads and
solar, with the extension and with HiGHS, and prints a verdict for each form of query.
"""

import math
import random
import sqlite3
import sys

from battery_lp import best_saving, best_total, inverter_saving

TOLERANCE = 1e-9
MINUTES_A_YEAR = 365 * 24 * 60
NEW_YEAR = 1735689600  # 2025, as a Unix time

# The lengths of the rows, in minutes.
HOURLY = [60] * (MINUTES_A_YEAR // 60)
QUARTER_HOURLY = [15] * (MINUTES_A_YEAR // 15)
CHANGING = [60] * (273 * 24) + [15] * (92 * 96)

OPTIONAL = "ask commission fee efficiency discharge_power initial final".split()
HOUSE = ["ask", "load", "solar"]
LIMITS = ["import_limit", "export_limit"]
WORDS = {"charge_from": "solar", "discharge_to": "load"}
FARM = ["solar", "export_limit", "charge_from"]
EVERYTHING = OPTIONAL + HOUSE + LIMITS + [*WORDS, "max_cycles", "standby"]
INVERTER = HOUSE + ["control", "efficiency"]
SITE = {"load", "solar", "standby", *LIMITS}

# The hours that it takes to fill, at least and at most.
DAILY = (0.2, 12)
SEASONAL = (500, 3000)
NEVER_FULL = (9000, 20000)

QUERIES = {
    "max_profit": "SELECT max_profit(price, {} ORDER BY time) FROM power",
    "max_profit_by": "SELECT max_profit_by(price, datetime(time, 'unixepoch'), {})"
    " FROM power",
    "the plan's cash": "SELECT sum(cash) FROM max_profit_each("
    "(SELECT max_profit_plan(price, time, {}) FROM power))",
}


def draw_rows(rng, lengths):
    """Rows of (time, minutes, price, ask). Prices have a daily and a yearly shape,
    spikes, and spells below zero. One ask in ten is under its price."""
    rows, time, weather = [], NEW_YEAR, 0
    for minutes in lengths:
        days = (time - NEW_YEAR) / 86400
        weather = 0.97 * weather + rng.gauss(0, 8)
        price = 60 + weather + rng.gauss(0, 10)
        price += 35 * math.cos(math.tau * days / 365)
        price -= 30 * math.cos(math.tau * days * 2)
        if rng.random() < 0.003:
            price += rng.uniform(-500, 3000)
        ask = price + rng.uniform(-3, 27)
        # Some quotes are whole, so that costs tie.
        places = rng.choice([0, 2, 2])
        quotes = [
            None if rng.random() < 0.02 else round(q, places) for q in (price, ask)
        ]
        rows.append((time, minutes, *quotes))
        time += 60 * minutes
    return rows


def draw_readings(rng, times, minutes, mean_load, peak_solar):
    """Lists of loads and of solar, as a meter rounds them. The sizes are powers. One
    night in ten the panels use a little."""
    load, solar, clouds = [], [], 0.5
    for time, length in zip(times, minutes):
        days = (time - NEW_YEAR) / 86400
        clouds = min(max(clouds + rng.gauss(0, 0.1), 0), 0.9)
        height = -0.7 * math.cos(math.tau * days) - 0.3 * math.cos(
            math.tau * days / 365
        )
        made = height * (1 - clouds) if height > 0 else -0.005 * (int(days) % 10 == 0)
        used = rng.expovariate(1) * (1 - 0.5 * math.cos(math.tau * (days - 0.3) * 2))
        load.append(round(used * mean_load * length / 60, 3))
        solar.append(round(made * peak_solar * length / 60, 3))
    return load, solar


def draw_options(rng, hours_to_fill, names):
    power = round(10 ** rng.uniform(0, 2.5), 1)
    capacity = round(power * rng.uniform(*hours_to_fill), 1)
    optional = {
        "commission": round(rng.uniform(-0.01, 0.05), 4),
        "fee": round(rng.uniform(-3, 20), 2),
        "efficiency": round(rng.uniform(0.35, 0.99), 3),
        "discharge_power": round(power * rng.uniform(0.3, 3), 2),
        "initial": round(capacity * rng.random(), 1),
        "final": round(capacity * rng.random(), 1),
    }
    chosen = {name: value for name, value in optional.items() if name in names}
    return {"capacity": capacity, "power": power, **chosen}


def cases(rng):
    """Each is a name, the rows' lengths, the hours to fill, and the options to draw."""

    def some():
        return [name for name in OPTIONAL if rng.random() < 0.6]

    yield "hourly, no options", HOURLY, DAILY, []
    yield "hourly, every option", HOURLY, DAILY, OPTIONAL
    for _ in range(3):
        yield "hourly", HOURLY, DAILY, some()
    yield "hourly, seasonal, every option", HOURLY, SEASONAL, OPTIONAL
    yield "hourly, seasonal", HOURLY, SEASONAL, some()
    yield "hourly, never full", HOURLY, NEVER_FULL, ["efficiency", "fee", "final"]
    yield "hourly then quarter-hourly", CHANGING, DAILY, OPTIONAL
    yield "quarter-hourly, every option", QUARTER_HOURLY, DAILY, OPTIONAL
    yield "quarter-hourly", QUARTER_HOURLY, DAILY, some()
    yield "quarter-hourly, seasonal", QUARTER_HOURLY, SEASONAL, some()
    yield "a house", HOURLY, DAILY, HOUSE + ["efficiency"]
    yield "a house with limits", HOURLY, DAILY, HOUSE + LIMITS + OPTIONAL
    yield "a house, from solar", HOURLY, DAILY, HOUSE + ["charge_from"] + some()
    yield "a house, to load", HOURLY, DAILY, HOUSE + ["discharge_to"] + some()
    yield "a house, seasonal", HOURLY, SEASONAL, HOUSE + some()
    yield "a house, changing rows", CHANGING, DAILY, HOUSE + [*WORDS] + some()
    yield "a load alone", HOURLY, DAILY, ["load", "import_limit"] + some()
    yield "a solar farm", HOURLY, DAILY, ["solar", "export_limit"] + some()
    yield "a solar farm, from solar", HOURLY, DAILY, FARM + some()
    yield "limits alone", HOURLY, DAILY, LIMITS + OPTIONAL
    yield "cycles", HOURLY, DAILY, ["max_cycles", "efficiency"]
    yield "cycles, every option", HOURLY, DAILY, ["max_cycles"] + OPTIONAL
    yield "cycles, a solar farm", HOURLY, DAILY, ["max_cycles"] + FARM + some()
    yield "cycles, a house with everything", HOURLY, DAILY, EVERYTHING
    yield "standby alone", HOURLY, DAILY, ["standby"] + OPTIONAL
    yield "standby, a house", CHANGING, DAILY, ["standby"] + HOUSE + LIMITS + some()
    yield "an inverter", QUARTER_HOURLY, DAILY, INVERTER
    yield "an inverter, standby", HOURLY, SEASONAL, INVERTER + ["standby"] + some()
    yield "an inverter, limits", CHANGING, DAILY, INVERTER + [*SITE] + OPTIONAL


def answer(db, query, options):
    """A total, None if `final` is out of reach, or any other error's text."""
    try:
        return db.execute(query, options).fetchone()[0] or 0
    except sqlite3.Error as error:
        return None if "out of reach" in str(error) else str(error)


def agree(expected, actual):
    if expected is None or not isinstance(actual, (int, float)):
        return expected == actual
    return math.isclose(expected, actual, rel_tol=TOLERANCE)


def reference(price, control="best", **options):
    if control == "self_consumption":
        return inverter_saving(price, **options)
    return (best_saving if SITE & {*options} else best_total)(price, **options)


def compare(db, rng, name, times, price, by_row, options):
    expected = reference(price, **by_row, **options)

    rows = list(zip(times, price, *by_row.values()))
    rng.shuffle(rows)
    db.execute("DROP TABLE IF EXISTS power")
    db.execute(f"CREATE TABLE power(time, price, {', '.join(by_row)})")
    db.executemany(f"INSERT INTO power VALUES (?, ?{', ?' * len(by_row)})", rows)
    pairs = [f"'{column}', {column}" for column in by_row]
    pairs += [f"'{option}', :{option}" for option in options]
    for form, query in QUERIES.items():
        actual = answer(db, query.format(", ".join(pairs)), options)
        if agree(expected, actual):
            print(f"ok {name}: {form}")
        else:
            print(f"FAIL {name}: {form}, with {options} and {list(by_row)} by row")
            print(f"    expected: {expected}\n    actual:   {actual}")


def check(db, rng, name, lengths, hours_to_fill, names):
    times, minutes, price, ask = zip(*draw_rows(rng, lengths))
    options = draw_options(rng, hours_to_fill, names)
    by_row = {"minutes": minutes, **({"ask": ask} if "ask" in names else {})}
    power = options["power"]
    if "load" in names or "solar" in names:
        sizes = power * rng.uniform(0.1, 0.6), power * rng.uniform(1, 3)
        readings = zip(("load", "solar"), draw_readings(rng, times, minutes, *sizes))
        by_row.update(pair for pair in readings if pair[0] in names)
    # A row with a bill of its own has both quotes or neither.
    if "ask" in names and {"load", "solar", "standby"} & {*names}:
        both = [(None, None) if None in pair else pair for pair in zip(price, ask)]
        price, by_row["ask"] = zip(*both)
    if "standby" in names:
        options["standby"] = round(power * rng.uniform(0.002, 0.05), 3)
    if "control" in names:
        options["control"] = "self_consumption"
        options.pop("final", None)
    for limit in "import_limit", "export_limit":
        if limit in names:
            options[limit] = round(power * rng.uniform(0.2, 1.2), 1)
    if "max_cycles" in names:
        most = min(365, len(HOURLY) * power / options["capacity"] / 10)
        options["max_cycles"] = round(most * rng.uniform(0.1, 0.6), 2)
    options.update((word, WORDS[word]) for word in WORDS if word in names)
    compare(db, rng, name, times, price, by_row, options)


def main(extension, seed):
    db = sqlite3.connect(":memory:")
    db.enable_load_extension(True)
    db.load_extension(extension)
    rng = random.Random(int(seed))
    for number, (name, *case) in enumerate(cases(rng)):
        check(db, rng, f"seed {seed}, case {number} ({name})", *case)


if __name__ == "__main__":
    main(*sys.argv[1:])
